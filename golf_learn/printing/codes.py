"""The short code on a stored sheet, such as K7M-3XP."""

import unicodedata
from random import SystemRandom

# Nothing that can be taken for another (0 O Q, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V), and no vowels to
# spell words with.
ALPHABET = "3479CDFHJKMNPRTWXY"
LENGTH = 6


def new_code() -> str:
    return _grouped("".join(SystemRandom().sample(ALPHABET, LENGTH)))


def read_code(typed: str) -> str:
    """Case, spaces and dashes do not matter."""
    plain = unicodedata.normalize("NFKC", typed[:100]).upper()
    letters = "".join(filter(str.isalnum, plain)).removeprefix("SHEET").removeprefix("CODE")
    if len(letters) != LENGTH:
        raise ValueError(
            f"A code has {LENGTH} letters and digits, like K7M-3XP. It is at the top of the sheet."
        )
    return _grouped(letters.translate(str.maketrans("O0QVU", "DDDYY")))


def _grouped(letters: str) -> str:
    return f"{letters[:3]}-{letters[3:]}"
