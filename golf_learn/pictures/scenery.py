"""The golf course behind every screen, and the icon in the browser's tab."""

from markupsafe import Markup

from golf_learn.pictures.art import drawing


def course() -> Markup:
    """Crops to fill any screen. White text is readable below the top quarter."""
    return drawing("scenery", "course")


def app_icon() -> Markup:
    return drawing("scenery", "app-icon")
