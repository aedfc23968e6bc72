#import "../style.typ": *

#let draw(ask) = pad(top: 2mm, stack(spacing: 1.5mm, ..ask.choices.map(option)))
