"""Colour means one thing on screen and on paper: tens blue, ones amber, negatives purple."""

INK = "#1e293b"
TENS = "#1d5bd8"
ONES = "#f5a314"
ONES_TEXT = "#8a5200"  # amber is too pale to read as a digit
HUNDREDS = "#0f766e"
NEGATIVE = "#7232d9"
NEGATIVE_WASH = "#ede4ff"
GLOW = "#ffd43b"
FONT = "Lexend"
