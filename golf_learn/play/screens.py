"""Every screen that a signed-in child can be on."""

from golf_learn.play import games, home, learning
from golf_learn.play.visit import Screen

SCREENS: dict[str, Screen] = {
    "home": home.home,
    "stickers": home.sticker_book,
    "setup": games.setup,
    "game": games.game,
    **learning.SCREENS,
}
