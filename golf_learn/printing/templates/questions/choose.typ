#import "../style.typ": *

#let draw(ask) = stack(
  spacing: 3mm,
  pad(top: 5mm, text(size: 11.5pt, ask.said)),
  stack(dir: ltr, spacing: 3mm, ..ask.choices.map(option)),
)
