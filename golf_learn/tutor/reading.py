"""Reading what a child typed: generous about its form, strict about its being one whole number."""

import re

# Keyboards, word processors and phones each have their own idea of a minus sign.
PLAIN_SIGNS = str.maketrans("−–—‐‑‒﹣－＋（）", "--------+()")


LONGEST_ANSWER = 32  # characters
_MOST_DIGITS = 12

# \d takes the digits of any script, but not superscripts. int() alone would take "4_6".
_WHOLE_NUMBER = re.compile(r"([-+]?)\s*(\d+)(?:[.．]0*)?")


def read_answer(typed: str | int) -> int | None:
    """The number meant, or None when the answer is unreadable."""
    if isinstance(typed, int):
        return typed if abs(typed) < 10**_MOST_DIGITS and not isinstance(typed, bool) else None
    text = typed.strip()
    if len(text) > LONGEST_ANSWER:
        return None
    text = text.translate(PLAIN_SIGNS)
    if text.startswith("(") and text.endswith(")"):
        text = text[1:-1].strip()
    found = _WHOLE_NUMBER.fullmatch(text)
    return read_answer(int(found[1] + found[2])) if found else None
