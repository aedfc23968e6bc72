// One line of text, to learn whether the fonts have its letters.
#set document(title: "Proof")
#set text(font: "Lexend")
#json(bytes(sys.inputs.data))
