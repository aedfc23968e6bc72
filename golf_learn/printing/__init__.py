"""Worksheets and everything else on paper, as PDFs made by typst."""
