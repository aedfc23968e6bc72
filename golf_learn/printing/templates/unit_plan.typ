// The pages that open a unit's plan. Its sheets follow, in `worksheets.typ`.
#import "style.typ": *

#let lesson(number, one) = block(breakable: false, width: 100%, above: 5mm, stroke: (top: plain), inset: (top: 3mm), grid(
  columns: (11mm, 1fr),
  circle(radius: 4mm, stroke: firm, inset: 0pt, align(center + horizon, text(weight: 600, str(number)))),
  {
    grid(
      columns: (1fr, auto), column-gutter: 3mm, align: horizon,
      stack(
        spacing: 2mm,
        heading(level: 2, text(size: 13pt, breaking(one.title.text))),
        text(size: 8pt, fill: soft, breaking(one.levels.text)),
      ),
      text(size: 8.5pt, fill: soft, one.sheet + h(5mm) + words.taught + h(1mm) + box(width: 24mm, stroke: (bottom: thin))),
    )
    v(3mm)
    set text(size: 9.5pt)
    grid(
      columns: (29mm, 1fr), row-gutter: 2.6mm,
      ..one.notes.map(((label, said)) => (text(weight: 600, label), breaking(said.text))).flatten(),
    )
  },
))

#let unit-plan(plan) = page(footer: context footer(words.brand, plan.title + " · " + counter(page).display()), {
  masthead(plan.title, about: plan.about)
  v(4mm)
  text(size: 9.5pt, plan.how)
  for (number, one) in plan.lessons.enumerate(start: 1) { lesson(number, one) }
})
