"""Worksheets and everything else on paper, as PDFs made by typst."""

MOST_SUMS = 2000  # on one sheet
