"""A place to and from its browser's row, which holds {"screen": name, "args": fields}."""

import json
from typing import Any, get_args

from golf_learn.game.rules import RULE_SETS
from golf_learn.play.places import Home, OnWhiteboard, Place, Screen
from golf_learn.records import stored
from golf_learn.records.browsers import Browser

SCREENS: dict[str, type[Screen]] = {screen.name: screen for screen in get_args(Screen)}
_HELD_TAP = "held-tap"


def dump(place: Place) -> dict[str, object]:
    """All but the child's id, which has a column of its own."""
    args = stored.to_plain(place.screen)
    if place.held_tap:
        args[_HELD_TAP] = place.held_tap
    return {"screen": place.screen.name, "args": args}


def load(browser: Browser) -> Place:
    """With no place, or one that cannot be read: home, which is the door if nobody is signed in."""
    try:
        args = _upgraded(browser.place.get("args", {}))
        screen = stored.from_plain(SCREENS[browser.place["screen"]], args)
    except (AttributeError, KeyError, TypeError, ValueError):
        # The door would show the children's names, and is only reached with the PIN.
        return Place(OnWhiteboard()) if browser.is_whiteboard else Place(Home(), browser.child_id)
    return Place(screen, browser.child_id, args.get(_HELD_TAP))


def _upgraded(args: dict[str, Any]) -> dict[str, Any]:
    """Release 0.1.0 stored every value as text. Its "1" and "yes" are understood as they stand."""
    args = dict(args)
    for name, value in args.items():
        match name, value:
            case "draft", str():
                args[name] = json.loads(value)
            case "back", str():
                args[name] = _upgraded(json.loads(value)["args"])
            case "tapped" | "here", str():
                args[name] = value.split()
            case "said", str() if value in RULE_SETS:
                args[name] = "rules"
    return args
