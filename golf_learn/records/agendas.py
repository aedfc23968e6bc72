"""Reading what a stored game still has to do, whichever release stored it."""

import json
from functools import lru_cache

from pydantic import ValidationError

from golf_learn.activities.golf.state import Agenda, HoleRecord, resumed
from golf_learn.records import stored


def load(text: str, holes: tuple[HoleRecord, ...]) -> Agenda:
    """If it cannot be read, the game goes on from its holes.

    Raises ValueError for a task of an unknown kind, since no release that we know made that game.
    """
    try:
        return _parsed(text)
    except json.JSONDecodeError:
        return resumed(holes)
    except ValidationError as error:
        unknown = (fault["loc"] for fault in error.errors() if fault["type"] == "literal_error")
        if any("kind" in path for path in unknown):
            raise
        return resumed(holes)


@lru_cache(maxsize=512)
def _parsed(text: str) -> Agenda:
    return stored.from_plain(Agenda, json.loads(text, object_hook=_upgraded))


def _upgraded(fields: dict[str, object]) -> dict[str, object]:
    """Release 0.1.0 gave each task a `note`, whose meaning went by the task's kind."""
    if not (note := fields.get("note")):
        return fields
    match fields.get("kind"):
        case "intro":
            fields["page"] = note
        case "query":
            fields["card"] = note
        case "type":
            fields["refused"] = "out-of-range"
        case "count":
            fields["hops_right"] = True
        case "trick" | "shot":
            fields["reason"] = note
        case "example":
            fields["beat"] = note
        case "house-rule":
            fields["rule"] = note
    return fields
