"""Reading the sum that a teacher types, however she writes it."""

import re
import unicodedata

from golf_learn.tutor.lessons.contents import QUESTIONS
from golf_learn.tutor.questions import Question, parse_sum
from golf_learn.tutor.reading import PLAIN_SIGNS
from golf_learn.words import translate

LONGEST_TYPED = 40  # characters: any more could not be read across a room

# What to say about each kind of text, of which the first that is found is said.
_REFUSALS = (
    ("empty", r"^$"),
    ("times", r"[*/×÷:^]|\d *[xX·] *\d"),
    ("not-whole", r"\d[.,]\d|\.\d|[%⁄]"),
    ("not-a-sum", r"[^-+=?()\d ]"),
    ("one-number", r"^-? *\d+$"),
    ("no-sign", r"\d +\d"),
    ("unfinished", r"[-+] *($|=)"),
    ("brackets", r"\( *-? *\d+ *[-+]"),
    ("answered", r"^[^?]*=[^?]*$"),
)


def read_sum(typed: str) -> Question:
    """Raises ValueError, with a sentence for the teacher."""
    if len(typed) > LONGEST_TYPED:
        raise ValueError(translate("whiteboard.refused.too-long", most=LONGEST_TYPED))
    text = _tidied(typed)
    for code, pattern in _REFUSALS:
        if re.search(pattern, text):
            raise ValueError(translate(f"whiteboard.refused.{code}"))
    return QUESTIONS["missing"](text) if "?" in text else parse_sum(text)


def _tidied(typed: str) -> str:
    # Normalising would turn 5² into 52, so only letters, signs and plain digits go through it.
    plain = (
        c if unicodedata.category(c) == "No" else unicodedata.normalize("NFKC", c) for c in typed
    )
    text = " ".join("".join(plain).translate(PLAIN_SIGNS).split())
    text = re.sub(r"[_□☐]+", "?", text)
    text = re.sub(r"(?<=\d),(?=\d{3}(?!\d))", "", text)
    text = re.sub(r"(?<=[-+]) ?(- ?\d+)", r" (\1)", text)  # the keys on screen have no brackets
    return text if text.count("?") > text.endswith("?") else re.sub(r" ?= ?\??$", "", text)
