#import "../style.typ": *

#let draw(ask) = {
  let parts = (big(ask.before), answer-box) + if ask.after == "" { () } else { (big(ask.after),) }
  grid(columns: parts.len(), align: horizon, column-gutter: 2mm, ..parts)
}
