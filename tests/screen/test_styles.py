"""The child's styles keep to what Safari 16.0 knows, which Chromium cannot show."""

import re

import pytest

from golf_learn.screen import STATIC

# Each with an example, so that a pattern that finds nothing is noticed.
TOO_NEW = {
    r"@media[^{]*[<>=]": "@media (width < 480px) {",
    r"\d(r?lh|cap|rex|rch)\b": "max-height: 2lh",
    r"&|(?<!\S)@(property|scope|starting-style)\b": "a { &:hover { color: red } }",
    r"\{[^{}]*;[^{}]*\{": "a { color: red; b { color: blue } }",
    r"\b(color-mix|light-dark|round|mod|rem|abs|sign|pow|sqrt|linear|style)\(": "color-mix(in",
    r"\b(text-wrap|text-box|field-sizing|content-visibility|zoom)[\w-]*:": "text-wrap: balance",
    r"(?<!-webkit-)\b(backdrop-filter|line-clamp):": "backdrop-filter: blur(2px)",
    r"\((from|--[\w-]+:) |: safe ": "color: rgb(from red r g b)",
}


@pytest.mark.parametrize(("pattern", "example"), TOO_NEW.items())
def test_no_sheet_needs_a_later_safari(pattern, example):
    assert re.search(pattern, example)
    found = [
        f"{sheet.name}: {match[0]}"
        for sheet in STATIC.glob("*.css")
        for match in re.finditer(
            pattern, re.sub(r"/\*.*?\*/", "", sheet.read_text(encoding="utf-8"), flags=re.S)
        )
    ]
    assert found == []
