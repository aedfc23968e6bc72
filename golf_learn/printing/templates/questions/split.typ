#import "../style.typ": *

#let draw(ask) = picture(ask.picture, width: 34mm)
