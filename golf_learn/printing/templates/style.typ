// What every printed page shares. It is all line work: no tints, which photocopy as mud.

#let input = json(bytes(sys.inputs.data))
#let data = input.values
#let words = data.words

#let ink = rgb("#1e293b")
#let soft = rgb("#4b5565")
#let thin = 0.5pt + luma(120)
#let plain = 0.8pt + ink
#let firm = 1.3pt + ink
#let dashed = (paint: soft, thickness: 0.7pt, dash: (2pt, 2pt))
#let dotted = (paint: soft, thickness: 0.8pt, dash: (0pt, 3pt), cap: "round")

#let gallery = input.gallery.map(one => (source: bytes(one.svg), alt: one.alt))
#let picture(index, ..size) = {
  let one = gallery.at(index)
  image(one.source, format: "svg", alt: one.alt, fit: "contain", ..size)
}

// Both papers get a column 180 mm wide, so a sheet is set the same on each.
#let printed(body) = {
  set document(title: data.title, date: none)
  let (paper, side) = if data.paper == "a4" { ("a4", 15mm) } else { ("us-letter", 17.95mm) }
  set page(paper: paper, margin: (x: side, top: 12mm, bottom: 16mm), footer-descent: 3mm)
  set text(font: "Lexend", size: 11pt, fill: ink, lang: "en", region: "gb", hyphenate: false)
  set smartquote(enabled: false)
  set par(spacing: 0mm, leading: 0.55em)
  set block(spacing: 0mm)
  show heading: it => block(sticky: true, it.body)
  show heading: set text(weight: 600)
  body
}

// One line, made smaller only if it would not fit.
#let fitted(body, width) = context {
  let wanted = measure(body).width
  if wanted <= width { body } else { scale(width / wanted * 100%, reflow: true, box(width: wanted + 1pt, body)) }
}

// In the largest print at which it fits.
#let shrinking(body, sizes) = layout(room => {
  let fits(size) = measure(text(size: size, body), width: room.width).height <= room.height
  text(size: sizes.find(size => size == sizes.last() or fits(size)), body)
})

// Even a name with no spaces must be able to break.
#let breaking(body) = {
  show regex("[^\s-]{40,}"): long => long.text.clusters().map(box).join()
  body
}

// What a user typed. A long name shrinks, and then takes more lines.
#let typed(name, size, width, least: 9pt, lines: 3, ..style) = context {
  let set-in(size, body) = text(size: size, dir: if name.rtl { rtl } else { ltr }, ..style, body)
  let wanted = measure(set-in(size, name.text)).width
  if wanted <= width {
    box(set-in(size, name.text))
  } else if size * (width / wanted) >= least {
    box(set-in(size * (width / wanted) * 0.99, name.text))
  } else {
    set par(leading: 0.35em)
    box(width: width, set-in(calc.min(least, size * ((lines - 0.6) * width / wanted)), breaking(name.text)))
  }
}

#let footer(left-side, right-side) = text(size: 8pt, fill: soft, grid(
  columns: (1fr, auto),
  left-side, right-side,
))

#let masthead(title, about: "", corner: none, face: data.birdie) = grid(
  columns: (18mm, 1fr, auto),
  align: horizon,
  picture(face, width: 15mm),
  stack(
    spacing: 2.2mm,
    text(size: 8.5pt, weight: 500, fill: soft, fitted(
      if about == "" { words.brand } else { words.brand + " · " + about },
      128mm,
    )),
    fitted(heading(level: 1, text(size: 22pt, title)), 128mm),
  ),
  corner,
)

// A label, and a line to write on that may already hold something.
#let blank(label, body: none) = grid(
  columns: (auto, 1fr),
  column-gutter: 2mm,
  align: bottom,
  pad(bottom: 1mm, text(weight: 500, label)),
  block(width: 100%, stroke: (bottom: plain), inset: (bottom: 1.8mm, x: 1mm), body),
)

// The unseen blank is for screen readers, which would take the next number for the answer.
#let answer-box = rect(width: 17mm, height: 13mm, radius: 2.5mm, stroke: plain, text(fill: white, "__"))
#let big(body) = text(size: 17pt, weight: 500, body)
// One of several to ring. Its faint edge keeps "7 + 3" apart from the "8 + 1" beside it.
#let option(body) = box(radius: 4mm, stroke: dotted, inset: (x: 3mm, y: 2.4mm), text(size: 14pt, weight: 500, body))
