"""Ids for rows that the two sides have each carried on in their own way, so that both stay."""

import hashlib
import re

_MARK = re.compile(r"~[0-9a-f]{12}")


def forked(row_id: str, content: object) -> str:
    digest = hashlib.sha256(repr(content).encode()).hexdigest()
    return f"{original(row_id)}~{digest[:12]}"


def original(row_id: str) -> str:
    """The mark may be in the middle, since an answer's id begins with its game's."""
    return _MARK.sub("", row_id)
