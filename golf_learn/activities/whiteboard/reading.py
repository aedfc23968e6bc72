"""Reading the sum that a teacher types, however she writes it."""

import re
import unicodedata

from golf_learn.tutor.questions import Question, parse_sum
from golf_learn.tutor.questions.missing import Missing
from golf_learn.tutor.questions.sides import HIGHEST, LOWEST
from golf_learn.tutor.questions.sum import MOST_DIGITS
from golf_learn.tutor.questions.unknown import Unknown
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
    ("digits", rf"\d{{{MOST_DIGITS + 1}}}"),
    ("two-gaps", r"\?.*\?"),
    ("two-equals", r"=.*="),
    ("no-equals", r"^[^=]*\?[^=]*$"),
    ("long-side", r"^(?=.*\?).*[\d?)] *[-+][^=]*[\d?)] *[-+]"),
    ("taking-side", r"^(?=.*[\d?] *[-+].*=.*[\d?] *[-+]).*(\? *-|- *\?)"),
)
_LIMITS = {"most": LONGEST_TYPED, "digits": MOST_DIGITS, "lowest": LOWEST, "highest": HIGHEST}


def read_sum(typed: str) -> Question:
    """Raises ValueError, with a sentence for the teacher."""
    text = _tidied(typed)
    found = (code for code, pattern in _REFUSALS if re.search(pattern, text))
    read: Question | str = "too-long" if len(typed) > LONGEST_TYPED else next(found, "")
    try:
        read = read or (_with_a_gap(text) if "?" in text else parse_sum(text))
    except ValueError:  # whose own words are for someone writing a lesson file
        read = "unreadable"
    if isinstance(read, str):
        raise ValueError(translate(f"whiteboard.refused.{read}", **_LIMITS))
    return read


def _with_a_gap(text: str) -> Question | str:
    """The question, or the code of what to say about it."""

    def uneven_by(gap: int) -> int:
        left, right = text.replace("?", f" {gap} ").split("=")
        return parse_sum(left, fewest=1).answer - parse_sum(right, fewest=1).answer

    answer = uneven_by(0) * (uneven_by(0) - uneven_by(1))
    if answer < 0:
        return "gap-below-zero"
    total = parse_sum(text.partition("=")[0].replace("?", str(answer)), fewest=1).answer
    negatives = (-int(size) for size in re.findall(r"(?:^|[=(]) *- *(\d+)", text))
    numbers = (answer, total, *negatives, *map(int, re.findall(r"\d+", text)))
    if not all(LOWEST <= one <= HIGHEST for one in numbers):
        return "gap-too-big"
    if plain := re.fullmatch(r"(-?\d+)\+\?=(-?\d+)", text.replace(" ", "")):
        return Missing(*map(int, plain.groups()))
    return "gap-among-negatives" if min(numbers) < 0 else Unknown.read(text)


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
