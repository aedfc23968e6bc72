// A tick and a cross as well as the words, for a child who cannot read yet.
#import "../style.typ": *

#let verdict(word, ..strokes) = stack(
  spacing: 1.5mm,
  box(width: 5mm, height: 5mm, curve(stroke: (paint: ink, thickness: 1.8pt, cap: "round", join: "round"), ..strokes)),
  text(size: 8pt, word),
)

#let draw(ask) = grid(
  columns: (auto, 13mm, 13mm), rows: 13mm, align: (left + horizon, center + horizon, center + horizon),
  pad(right: 2mm, fitted(big(ask.shown), 48mm)),
  verdict(ask.choices.first(), curve.move((0mm, 3mm)), curve.line((1.8mm, 5mm)), curve.line((5mm, 0mm))),
  verdict(
    ask.choices.last(),
    curve.move((0mm, 0mm)), curve.line((5mm, 5mm)), curve.move((5mm, 0mm)), curve.line((0mm, 5mm)),
  ),
)
