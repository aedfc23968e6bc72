#import "../style.typ": *

#let draw(ask) = grid(
  columns: (148mm, auto), align: horizon, column-gutter: 3mm,
  text(size: 13pt, ask.said), answer-box,
)
