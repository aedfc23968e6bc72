// The app's icon, on a page one inch square.
#let values = json(bytes(sys.inputs.data)).values
#set page(
  width: 1in,
  height: 1in,
  margin: values.margin * 1pt,
  fill: if values.backdrop == none { none } else { rgb(values.backdrop) },
)
#image(bytes(values.svg), format: "svg", width: 100%, height: 100%)
