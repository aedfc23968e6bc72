#import "../style.typ": *

#let draw(ask) = grid(
  columns: (116mm, auto), rows: 16mm, align: horizon, column-gutter: 3mm,
  text(size: 13pt, ask.said), stack(dir: ltr, spacing: 3mm, ..ask.choices.map(option)),
)
