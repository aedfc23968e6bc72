#import "../style.typ": *

#let draw(ask) = grid(
  columns: 2, align: horizon, column-gutter: 1.5mm,
  picture(ask.picture, width: 27mm), box(width: 15mm, height: 13mm, radius: 2.5mm, stroke: plain),
)
