// A page for each child's family. It shows counts of sums, never a rating.
#import "style.typ": *
#show: printed

#let mark(how) = box(circle(
  radius: 1.25mm,
  stroke: 0.6pt + ink,
  fill: if how == "unaided" { ink },
  inset: 0pt,
  if how == "picture" { place(center + horizon, circle(radius: 0.5mm, fill: ink)) },
))

// Ten marks fill the column. More, from a whole sheet, become one bar in the same three shades.
#let marks(hows) = if hows.len() <= 10 {
  stack(dir: ltr, spacing: 0.5mm, ..hows.map(mark))
} else {
  let part(how, fill) = rect(width: hows.filter(one => one == how).len() / hows.len() * 29.5mm, height: 2.5mm, fill: fill)
  let dotted = tiling(size: (2.5mm, 2.5mm), place(dx: 0.75mm, dy: 0.75mm, circle(radius: 0.5mm, fill: ink)))
  box(width: 29.5mm, radius: 1.25mm, clip: true, stroke: 0.6pt + ink, stack(dir: ltr, part("unaided", ink), part("picture", dotted)))
}

#let title(body) = heading(level: 2, text(size: 12pt, body))

#let skills(rows) = {
  set text(size: 8.5pt)
  table(
    columns: (45mm, 33mm, auto, 1fr),
    align: horizon,
    inset: (y: 1.55mm, left: 0mm, right: 3mm),
    stroke: (x: none, y: 0.3pt + luma(170)),
    ..for row in rows {
      (
        text(weight: 500, row.title + if row.stretch { " *" }),
        marks(row.latest),
        text(fill: if row.count == "" { soft } else { ink }, row.standing),
        layout(size => fitted(text(fill: soft, row.count), size.width)),
      )
    },
  )
  v(2mm)
  let legend = ("unaided", "picture", "missed").map(how => box(baseline: 0.2mm, mark(how)) + " " + words.at(how))
  text(size: 7.5pt, fill: soft, legend.join(h(3mm)) + h(1fr) + words.stretch)
}

#let report(one) = {
  let corner = text(size: 9pt, fill: soft, align(right, stack(spacing: 2mm, data.date, one.done)))
  masthead(data.title, face: one.animal, corner: corner)
  block(height: 11mm, align(bottom, blank(words.name, body: typed(one.name, 16pt, 162mm, weight: 500))))
  v(4mm)
  // A very long name comes three times here, and must not push the report onto a second page.
  let long = one.well.text.len() + one.hard.text.len() + one.next.text.len() > 480
  block(radius: 4mm, stroke: firm, inset: 4mm, width: 100%, grid(
    columns: (28mm, 1fr),
    row-gutter: 3.5mm,
    ..for (label, said) in ((words.going_well, one.well), (words.finding_hard, one.hard), (words.do_next, one.next)) {
      (text(size: 10.5pt, weight: 600, label), text(size: if long { 8pt } else { 10.5pt }, breaking(said.text)))
    },
  ))
  v(6mm)
  title(words.skills)
  v(2.5mm)
  skills(one.skills)
  v(6mm)
  title(words.at_home + ": " + lower(one.home.title.first()) + one.home.title.slice(1))
  for line in one.home.lines { v(3mm) + par(text(size: 10pt, line)) }
  v(5mm)
  block(height: 1fr, layout(room => if room.height > 12mm {
    rect(width: 100%, height: 100%, radius: 4mm, stroke: thin, inset: 3mm, text(size: 8.5pt, fill: soft, words.notes))
  }))
}

#for one in data.reports {
  page(footer: footer(data.note, words.brand), report(one))
  if data.fresh_leaves { page[] }
}
