"""Every screen that a signed-in child can be on."""

from golf_learn.play import door, games, home, learning, options, seating
from golf_learn.play.visit import Screen

SCREENS: dict[str, Screen] = {
    "home": home.home,
    "first-game": door.first_game,
    "age-again": door.age_again,
    "stickers": home.sticker_book,
    "options": options.options,
    "seats": seating.seats,
    "pick": seating.pick,
    "new-animal": seating.new_animal,
    "new-age": seating.new_age,
    "rejoin": seating.rejoin,
    "game": games.game,
    "end-old-game": games.end_old_game,
    **learning.SCREENS,
}
