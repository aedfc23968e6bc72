// One function for each way of setting a question. `printing/cells.py` supplies the values.
#import "style.typ": *

#let gutter = 7.5mm // for the question's number

// Small and ringed, so that nobody takes it for part of the sum.
#let badge(number) = box(
  width: if number < 100 { 5mm } else { 6.6mm },
  height: 5mm,
  radius: 2.5mm,
  stroke: thin,
  align(center + horizon, text(size: if number < 1000 { 7.5pt } else { 6.5pt }, fill: soft, str(number))),
)

#let numbered(cell, drop: 4mm, body) = grid(
  columns: (gutter, 1fr),
  pad(top: drop, badge(cell.number)), body,
)

// Each kind of question names its own template.
#let in-own-layout(ask, width) = {
  import "questions/" + ask.layout + ".typ": draw
  fitted(draw(ask), width)
}

#let asked(ask, width) = block(height: 13mm, align(horizon, in-own-layout(ask, width)))

#let dots(heap) = {
  let dot(..style) = circle(radius: 1.15mm, stroke: 0.6pt + ink, ..style)
  let crossed = box({
    dot()
    place(center + horizon, line(angle: -45deg, length: 4mm, stroke: plain))
  })
  let all = (dot(fill: ink),) * heap.full + (crossed,) * heap.crossed + (dot(),) * heap.empty
  grid(columns: calc.min(5, all.len()), gutter: 0.7mm, ..all)
}

#let row(cell, width) = numbered(cell, {
  asked(cell.ask, width - gutter - 5mm)
  if cell.dots.len() > 0 {
    v(1.8mm)
    stack(dir: ltr, spacing: 5mm, ..cell.dots.map(dots))
  } else if cell.hint != "" {
    v(2mm)
    let size = if cell.hint.len() * 1.8mm < width - gutter { 10pt } else { 8.5pt }
    block(width: width - gutter - 3mm, par(leading: 0.35em, text(size: size, fill: soft, cell.hint)))
  } else if cell.jottings and cell.ask.choices.len() == 0 {
    v(7mm)
    line(length: width - gutter - 5mm, stroke: dotted)
  }
})

#let frames(cell, width) = numbered(cell, {
  move(dx: -1.5mm, align(left, picture(cell.picture, width: if cell.wide { 77mm } else { 43mm })))
  v(1mm)
  asked(cell.ask, width - gutter - 3mm)
})

#let blocks(cell, width) = numbered(cell, {
  picture(cell.picture, width: 49mm, height: 30mm)
  v(1mm)
  asked(cell.ask, width - gutter - 3mm)
})

#let number-line(cell) = grid(
  columns: (gutter, 58mm, 1fr),
  align: horizon,
  badge(cell.number), asked(cell.ask, 56mm), picture(cell.picture, width: 114mm),
)

#let cards(groups, size) = stack(dir: ltr, spacing: 0.9mm, ..groups.map(group => {
  let count = group.cards.len()
  let width = count * size + (count - 1) * 0.9mm
  block(width: width, {
    stack(dir: ltr, spacing: 0.9mm, ..group.cards.map(card => picture(card, width: size)))
    if group.under == "" {
      v(1mm)
      align(center, rect(width: width - 2mm, height: 8.5mm, radius: 1.5mm, stroke: dashed))
    } else if group.under != none {
      let tie = if count > 1 { (bottom: plain, x: plain) }
      v(0.5mm)
      rect(width: width, height: 1.5mm, radius: (bottom: 1.5mm), stroke: tie)
      v(1.3mm)
      align(center, text(size: 13pt, weight: 500, group.under))
    }
  })
}))

#let hands(cell) = numbered(cell, drop: 7.5mm, stack(
  dir: ltr,
  spacing: 2.5mm,
  cards(cell.groups, 14.3mm),
  pad(top: 3.5mm, answer-box),
))

// Four rows of squares: carries, the two numbers, and the answer.
#let squared(cell, side: 10mm, corner: none) = block(width: 4 * side, height: 4 * side, {
  let at(place-value, row, body) = place(
    dx: (3 - place-value) * side,
    dy: row * side,
    box(width: side, height: side, align(center + horizon, body)),
  )
  let digit(body) = text(size: side * 0.68, weight: 500, body)
  for n in range(5) {
    place(dy: n * side, line(length: 4 * side, stroke: 0.4pt + luma(150)))
    place(dx: n * side, line(angle: 90deg, length: 4 * side, stroke: 0.4pt + luma(150)))
  }
  at(3, 0, corner)
  let write(row, digits) = for (index, one) in digits.clusters().enumerate() {
    at(digits.len() - 1 - index, row, if one == "_" { square(size: side - 1.6mm, radius: 1.2mm, stroke: plain) } else { digit(one) })
  }
  write(1, cell.top)
  at(calc.max(cell.top.len(), cell.bottom.len(), 2), 2, digit(cell.sign))
  write(2, cell.bottom)
  for place-value in cell.boxes {
    at(place-value, 0, square(size: side - 2.4mm, radius: 1.2mm, stroke: dashed))
  }
  for (place-value, note) in cell.above.enumerate().filter(pair => pair.last() != none) {
    at(place-value, 0, text(size: side * 0.48, weight: 600, str(note)))
    if cell.sign != "+" { at(place-value, 1, line(angle: -50deg, length: side * 0.9, stroke: plain)) }
  }
  write(3, cell.digits.filter(one => one != none).rev().map(str).join(default: ""))
  for row in (3, 4) { place(dy: row * side, line(length: 4 * side, stroke: firm)) }
})

#let column-sum(cell) = stack(
  dir: ltr,
  spacing: 2mm,
  squared(cell, corner: badge(cell.number)),
  if cell.picture != none { picture(cell.picture, width: 43mm, height: 40mm) },
)

#let score-table(cell) = {
  let label(body) = text(size: 9pt, weight: 500, body)
  let total(hole) = if hole.total == "" {
    place(top + left, dx: 0.8mm, dy: 0.8mm, text(size: 6.5pt, fill: soft, str(hole.number)))
  } else { big(hole.total) }
  let columns = (14mm, 17mm) + (18mm,) * cell.holes.len()
  block(radius: 2.5mm, stroke: firm, clip: true, grid(
    columns: columns,
    rows: (6.5mm, 10mm, 14mm),
    align: center + horizon,
    stroke: (x, y) => (left: if x > 0 { thin }, top: if y == 1 { thin } else if y == 2 { plain }),
    label(words.hole), label(words.so_far), ..cell.holes.map(hole => label(hole.hole)),
    label(words.score), none, ..cell.holes.map(hole => big(hole.score)),
    label(words.total), big(cell.start), ..cell.holes.map(hole => block(width: 100%, height: 100%, total(hole))),
  ))
}

#let scorecard(cell) = {
  score-table(cell)
  if cell.jottings {
    v(1.5mm)
    rect(width: 85mm, height: 13mm, radius: 2.5mm, stroke: dashed, text(size: 7.5pt, fill: soft, words.jottings))
  }
}

#let mistake(cell) = numbered(cell, drop: 6mm, block(width: 78mm, {
  grid(
    columns: (14.5mm, 1fr),
    align: horizon,
    picture(data.puzzled, width: 12mm),
    block(width: 100%, height: 17.5mm, radius: 4mm, stroke: plain, {
      let tail = (curve.move((0.2mm, 8mm)), curve.line((-2.4mm, 10.5mm)), curve.line((0.2mm, 11.5mm)))
      place(top + left, curve(fill: white, stroke: plain, ..tail))
      align(center + horizon, if cell.groups.len() > 0 {
        grid(
          columns: 2, column-gutter: 2mm, align: horizon,
          cards(cell.groups, 10.5mm), big(cell.wrong + "!"),
        )
      } else { fitted(big(cell.says), 58mm) })
    }),
  )
  if cell.clue != "" {
    block(height: 8mm, inset: (top: 1.5mm), par(leading: 0.4em, text(size: 8.5pt, cell.clue)))
  }
  v(2mm)
  let note(body) = text(size: 8pt, fill: soft, body)
  grid(
    columns: (1fr, 17mm), column-gutter: 3mm, row-gutter: 1.2mm,
    note(words.went_wrong), note(words.should_be),
    align(bottom, line(length: 100%, stroke: dotted)), answer-box,
  )
}))

#let draw(cell, width) = {
  if cell.form == "row" { row(cell, width) }
  if cell.form == "own" { numbered(cell, in-own-layout(cell.ask, width - gutter - 6mm)) }
  if cell.form == "blocks" { blocks(cell, width) }
  if cell.form == "frames" { frames(cell, width) }
  if cell.form == "line" { number-line(cell) }
  if cell.form == "hands" { hands(cell) }
  if cell.form == "columns" { column-sum(cell) }
  if cell.form == "scorecard" { scorecard(cell) }
  if cell.form == "mistake" { mistake(cell) }
}
