// A blank scorecard, for a game with real cards.
#import "style.typ": *
#show: printed
#set page(footer: footer(words.brand, words.lowest_wins))

#let label(body) = text(size: if data.players > 4 { 8.5pt } else { 10pt }, weight: 500, body)

#let card = block(height: 1fr, radius: 3mm, stroke: firm, clip: true, grid(
  columns: (13mm,) + (1fr,) * (2 * data.players),
  rows: (15mm, 7mm) + (1fr,) * data.holes,
  align: center + horizon,
  stroke: (x, y) => (
    left: if calc.odd(x) { firm } else if x > 0 { thin },
    top: if y == 2 or (y == 11 and data.holes == 18) { firm } else if y > 0 { thin },
  ),
  grid.cell(rowspan: 2, label(words.hole)),
  ..range(data.players).map(_ => grid.cell(
    colspan: 2,
    align: top + left,
    inset: 2mm,
    text(size: 7.5pt, fill: soft, words.player),
  )),
  ..(label(words.score), label(words.total)) * data.players,
  ..for hole in range(1, data.holes + 1) {
    (text(size: 14pt, weight: 600, str(hole)),) + (none,) * (2 * data.players)
  },
))

#masthead(data.title, corner: block(width: 62mm, blank(words.date)))
#for _ in range(data.cards) {
  v(5mm)
  card
  v(8mm)
  block(width: 100mm, blank(words.winner))
}
