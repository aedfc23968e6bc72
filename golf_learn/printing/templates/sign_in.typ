// Sign-in cards, eight to a page, to be cut apart.
#import "style.typ": *
#show: printed

#let card(one) = block(width: 90mm, height: 61mm, inset: 5mm, {
  grid(
    columns: (16mm, 1fr),
    rows: 15mm,
    align: horizon,
    picture(one.animal, width: 14mm),
    if one.name.text == "" { align(bottom, line(length: 100%, stroke: plain)) } else {
      typed(one.name, 17pt, 64mm, least: 10pt, lines: 4, weight: 600)
    },
  )
  v(2mm)
  text(size: 9pt, words.sign_in_how)
  v(2mm)
  grid(
    columns: (1fr, 1fr, 1fr),
    align: center,
    row-gutter: 1mm,
    ..one.pictures.map(key => picture(key.picture, width: 19mm)),
    ..one.pictures.enumerate(start: 1).map(((number, key)) => text(size: 9pt, [*#number* #key.name])),
  )
  place(bottom, dy: 2mm, text(size: 7pt, fill: soft, grid(
    columns: (1fr, auto),
    align: bottom,
    words.brand, typed(data.class, 7pt, 60mm, least: 5pt),
  )))
})

#for some in data.cards.chunks(8) {
  page(grid(columns: (90mm, 90mm), stroke: dashed, ..some.map(card)))
}
