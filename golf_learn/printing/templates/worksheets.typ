// Worksheets, then their keys. `printing/paging.py` has already decided what goes on each page.
#import "style.typ": *
#import "cells.typ": cards, draw, score-table, squared
#import "unit_plan.typ": unit-plan
#show: printed

#let tall(part) = data.heights.at(part) * 1mm

#let code(sheet) = if sheet.code != "" {
  block(radius: 2mm, stroke: thin, inset: (x: 3mm, y: 2mm), align(center, stack(
    spacing: 1.6mm,
    text(size: 7pt, fill: soft, words.code),
    text(size: 12pt, weight: 600, tracking: 0.6pt, sheet.code),
  )))
}

#let opening(sheet) = block(height: tall("masthead"), {
  let face = if sheet.animal == none { data.birdie } else { sheet.animal }
  masthead(sheet.title.text, about: sheet.about, corner: code(sheet), face: face)
  place(bottom, dy: -3.5mm, grid(
    columns: (1fr, 55mm),
    column-gutter: 6mm,
    align: bottom,
    blank(words.name, body: typed(sheet.name, 16pt, 103mm, weight: 500)), blank(words.date),
  ))
})

#let later(sheet) = block(height: tall("later"), grid(
  columns: (1fr, 105mm),
  rows: 10mm,
  align: bottom,
  pad(bottom: 1mm, typed(sheet.title, 13pt, 72mm, least: 7pt, weight: 600)),
  blank(words.name, body: typed(sheet.name, 12pt, 88mm, least: 7pt, weight: 500)),
))

#let example(shown) = block(height: tall("example"), width: 100%, inset: (top: 2mm, bottom: 1mm), {
  let working = {
    if shown.form == "hands" {
      if shown.picture == none { cards(shown.groups, 16.5mm) } else {
        let bare = shown.groups.map(group => group + (under: none))
        stack(spacing: 1mm, cards(bare, 9.5mm), picture(shown.picture, width: 78mm, height: 22mm))
      }
    }
    if shown.form == "ones" {
      let ones(row) = (text(size: 13pt, weight: 500, row.sum), picture(row.picture, width: 54mm, height: 33mm / shown.rows.len()))
      grid(columns: 2, column-gutter: 2mm, row-gutter: 1mm, align: horizon, ..shown.rows.map(ones).flatten())
    }
    if shown.form == "scorecard" { score-table(shown) }
    if shown.form == "columns" {
      grid(
        columns: 2, column-gutter: 3mm, align: horizon,
        squared(shown, side: 8mm), picture(shown.picture, width: 49mm, height: 37mm),
      )
    }
    if shown.form == "picture" and shown.picture != none {
      picture(shown.picture, width: 78mm, height: 30mm)
    }
  }
  block(width: 100%, height: 100%, radius: 4mm, stroke: firm, inset: (x: 4mm), {
    grid(
      columns: (if working == none { 10mm } else if shown.form == "columns" { 84mm } else { 78mm }, 1fr),
      rows: 100%,
      column-gutter: 5mm,
      align: (center + horizon, left + horizon),
      pad(top: 1.5mm, working),
      {
        if "ringed" in shown {
          let choice(number) = box(
            radius: 5mm, inset: (x: 3mm, y: 2.2mm), stroke: if number == shown.ringed { firm },
            text(size: 17pt, weight: 600, number),
          )
          let (first, second) = shown.choices.map(choice)
          grid(columns: 3, column-gutter: 2mm, align: horizon, first, words.or, second)
        } else { fitted(text(size: 17pt, weight: 600, shown.sum), if shown.form == "columns" { 68mm } else { 74mm }) }
        v(3.2mm)
        // The largest print whose lines fit. Counting letters is quicker than measuring.
        let fits(size) = {
          let lines = shown.steps.map(step => calc.ceil(step.clusters().len() * size / 440pt)).sum(default: 0)
          (1.1 * lines + 0.25 * shown.steps.len()) * size <= 84pt
        }
        set text(size: (11pt, 10pt, 9pt, 8pt, 7.5pt, 7pt, 6.5pt).find(size => size == 6.5pt or fits(size)))
        stack(spacing: 0.65em, ..shown.steps.map(step => par(leading: 0.4em, step)))
      },
    )
    place(top + left, dy: -1.9mm, box(fill: white, inset: (x: 2mm, y: 0.6mm), text(size: 10pt, weight: 600, words.example)))
    place(top + right, dx: 1mm, dy: -3mm, box(fill: white, inset: (x: 1mm), picture(data.birdie, width: 11mm)))
  })
})

#let family-note(note) = block(width: 100%, height: (note.height - 2) * 1mm, radius: 4mm, stroke: dashed, inset: (x: 4mm, top: 3.5mm, bottom: 2mm), {
  place(top + left, dy: -5.4mm, box(fill: white, inset: (x: 2mm, y: 0.6mm), text(size: 10pt, weight: 600, words.family)))
  let parts = note.parts.map(((label, said)) => par(leading: 0.5em, text(weight: 600, label) + " " + breaking(said.text)))
  align(horizon, shrinking(stack(spacing: 0.95em, ..parts), (10pt, 9.5pt, 9pt, 8pt, 7pt, 6pt)))
})

#let flag = box(width: 4mm, height: 5mm, curve(
  stroke: (paint: ink, thickness: 1.1pt, cap: "round", join: "round"),
  curve.move((0.5mm, 5mm)),
  curve.line((0.5mm, 0mm)),
  curve.line((4mm, 1.3mm)),
  curve.line((0.5mm, 2.6mm)),
))

#let task(said) = block(height: tall("heading"), inset: (top: 2mm), grid(
  columns: (7.5mm, 1fr, auto),
  align: horizon,
  flag,
  heading(level: 2, text(size: if said.task.len() > 60 { 11pt } else { 12.5pt }, said.task)),
  text(size: 8.5pt, fill: soft, said.aside),
))

#if "plan" in data { unit-plan(data.plan) }

#for sheet in data.sheets {
  for (index, side) in sheet.pages.enumerate() {
    let corner = (sheet.code, side.number).filter(part => part != "").join(" · ")
    page(footer: footer(words.brand, corner), {
      if index == 0 {
        opening(sheet)
        if sheet.note != none { place(bottom, family-note(sheet.note)) }
      } else { later(sheet) }
      // The example stands right over the questions that it shows how to do.
      let modelled = side.rows.position(row => not row.warm_up)
      for (place, row) in side.rows.enumerate() {
        if index == 0 and place == modelled and sheet.example != none { example(sheet.example) }
        let (width, height) = (180mm / row.across, row.height * 1mm)
        if row.heading != none { task(row.heading) }
        block(height: height + row.spread * 1mm, breakable: false, inset: (top: row.spread * 0.3mm), grid(
          columns: (width,) * row.across,
          ..row.cells.map(cell => draw(cell, width)),
        ))
      }
    })
  }
  if data.fresh_leaves and calc.odd(sheet.pages.len()) { page[] }
}

#let key(sheet) = block(breakable: sheet.key.len() > 30, above: 7mm, {
  let title = (sheet.title.text, sheet.code).filter(part => part != "").join(" · ")
  let small(body) = text(size: 8pt, fill: soft, body)
  set text(size: 10pt)
  block(sticky: true, below: 2mm, grid(
    columns: (1fr, auto),
    align: bottom,
    heading(level: 2, text(size: 12pt, title)), typed(sheet.name, 12pt, 90mm, least: 8pt, weight: 600),
  ))
  table(
    columns: (10mm, 66mm, 15mm, 1fr),
    inset: (x: 1mm, y: 1.7mm),
    align: (left, left, right, left),
    stroke: (x, y) => (top: if y == 0 { plain } else { 0.3pt + luma(170) }),
    table.header(none, small(words.answer), table.cell(colspan: 2, align: left, small(words.wrong))),
    ..for (index, line) in sheet.key.enumerate(start: 1) {
      let (place, answer) = (small(str(index) + "."), text(weight: 500, line.sum))
      if line.cause == "" { (place, table.cell(colspan: 3, answer)) } else {
        (place, answer, line.wrong, pad(left: 2mm, text(size: 8.5pt, line.cause)))
      }
    },
  )
})

#let keyed = data.sheets.filter(sheet => sheet.key.len() > 0)
#if keyed.len() > 0 {
  let note = if keyed.any(sheet => sheet.code != "") { words.marking } else { words.brand }
  page(footer: footer(note, words.answers), {
    masthead(words.answers)
    keyed.map(key).join()
  })
}
