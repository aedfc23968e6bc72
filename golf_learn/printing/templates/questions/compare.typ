#import "../style.typ": *

#let draw(ask) = {
  let choice(number) = box(width: 17mm, align(center, text(size: 20pt, weight: 500, number)))
  grid(
    columns: 3, align: horizon, column-gutter: 2mm,
    choice(ask.choices.first()), text(fill: soft, words.or), choice(ask.choices.last()),
  )
}
