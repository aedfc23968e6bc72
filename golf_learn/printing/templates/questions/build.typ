// A number, and somewhere to show it: a mat to draw blocks on, or a line to mark.
#import "../style.typ": *

#let draw(ask) = grid(
  columns: (14mm, auto), align: (center + horizon, horizon), column-gutter: 1mm,
  big(ask.shown), picture(ask.picture, width: 60mm),
)
