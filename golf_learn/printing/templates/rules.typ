// One game's rules, on one page.
#import "style.typ": *
#import "cells.typ": badge, cards
#show: printed
#set page(footer: footer(words.brand, data.wins))

#let title(body) = heading(level: 2, text(size: 14pt, body)) + v(3.5mm)

#let square-of-cards = {
  let back(turned) = box(width: 14mm, height: 14mm, align(center + horizon, rotate(
    if turned { 90deg } else { 0deg },
    rect(width: 9.5mm, height: 13.3mm, radius: 1.3mm, stroke: plain, inset: 1.2mm,
      rect(width: 100%, height: 100%, radius: 0.6mm, stroke: dashed)),
  )))
  let note(body) = pad(left: 3mm, text(size: 10pt, fill: soft, body))
  pad(left: 6mm, top: 4mm, grid(
    columns: 3, row-gutter: 1mm, align: horizon,
    back(data.sideways), back(false), note(words.far),
    back(false), back(false), note(words.near),
  ))
}

#let part(index, one) = {
  title(one.title)
  grid(
    columns: (7.5mm, 1fr),
    row-gutter: 4mm,
    ..for (number, line) in one.lines.enumerate(start: 1) { (move(dy: -1.1mm, badge(number)), line) },
  )
  if index == 0 { square-of-cards }
}

#let scoring = block(radius: 4mm, stroke: firm, inset: 4mm, width: 100%, {
  title(words.scoring)
  grid(
    columns: (1fr, auto),
    align: (left + horizon, right + horizon),
    inset: (y: 2.2mm),
    stroke: (top: thin),
    ..for line in data.scoring {
      let shown = stack(dir: ltr, spacing: 0.6mm, ..line.cards.map(card => picture(card, width: 9.5mm)))
      (
        grid(columns: (auto, 1fr), column-gutter: 2.5mm, shown, text(size: 9.5pt, line.what)),
        pad(left: 2mm, text(size: 17pt, weight: 600, line.points)),
      )
    },
  )
})

#set text(size: 11.5pt)
#masthead(data.title)
#v(4mm)
#text(weight: 500, data.about)
#v(8mm)
#grid(
  columns: (1fr, 80mm),
  column-gutter: 8mm,
  stack(spacing: 8mm, ..data.parts.enumerate().map(pair => part(..pair))),
  {
    scoring
    v(5mm)
    block(radius: 4mm, stroke: firm, inset: 4mm, width: 100%, {
      title(words.a_hand)
      align(center, cards(data.hand.groups, 15mm) + v(4mm) + text(size: 15pt, weight: 600, data.hand.sum))
    })
  },
)
