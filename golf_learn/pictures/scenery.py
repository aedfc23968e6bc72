"""The places of the tour with their card backs, and the icon in the browser's tab."""

from markupsafe import Markup

from golf_learn.pictures.art import drawing, require

PLACES = ("meadow", "pond", "wood", "lake", "castle", "moon", "iceberg")


def place(name: str) -> Markup:
    """Crops to fill any screen. White text is readable on the ground, from 45% of the way down."""
    require(name, PLACES, "place")
    return drawing("places", name)


def card_back(name: str) -> Markup:
    """The back of a place's cards, in a colour that stands out from its ground."""
    require(name, PLACES, "place")
    return drawing("backs", name)


def app_icon() -> Markup:
    return drawing("scenery", "app-icon")
