"""Which function makes the scene for each screen."""

from functools import partial
from typing import assert_never

from golf_learn.activities.scene import Scene
from golf_learn.play import (
    album,
    bag,
    checking,
    classroom,
    course_map,
    door,
    facts,
    free_mat,
    games,
    home,
    learning,
    my_work,
    options,
    places,
    seating,
    still_you,
    tour,
)
from golf_learn.play.places import Place
from golf_learn.play.visit import Visit


def scene(visit: Visit) -> Scene[Place]:
    if isinstance(at := visit.place.screen, places.OnWhiteboard):
        return _whiteboard(visit, at)
    if visit.site.classroom:
        return still_you.asking(visit, _signed_in) if visit.child else _school_door(visit)
    return _signed_in(visit) if visit.child else _home_door(visit)


def _whiteboard(visit: Visit, at: places.OnWhiteboard) -> Scene[Place]:
    from golf_learn.play import whiteboard  # a child's screen starts without it

    return whiteboard.scene(visit, at)


def _home_door(visit: Visit) -> Scene[Place]:
    match at := visit.place.screen:
        case places.Who():
            return door.who(visit, at)
        case places.Animal():
            return door.animal(visit)
        case places.Age():
            return door.age(visit, at)
    return door.who(visit, places.Who())


def _school_door(visit: Visit) -> Scene[Place]:
    match at := visit.place.screen:
        case places.Classes():
            return classroom.classes(visit, at)
        case places.Names():
            return classroom.names(visit, at)
        case places.Pictures():
            return classroom.pictures(visit, at)
    return classroom.classes(visit, places.Classes())


def _signed_in(visit: Visit) -> Scene[Place]:
    shown = _behind_the_door(visit)
    if isinstance(shown.shows, home.HomeMenu):
        return shown
    return shown.offering({"home": partial(visit.to, places.Home())})


def _behind_the_door(visit: Visit) -> Scene[Place]:
    match at := visit.place.screen:
        case places.InGame():
            return games.game(visit, at)
        case places.FirstGame():
            return door.first_game(visit, at)
        case places.AgeAgain():
            return door.age_again(visit)
        case places.MyWork():
            return my_work.scene(visit) or home.home(visit)
        case places.Stickers():
            return album.sticker_book(visit)
        case places.Album():
            return album.picture(visit, at)
        case places.Bag():
            return bag.scene(visit, at)
        case places.OnTheMat():
            return free_mat.scene(visit, at)
        case places.Course():
            return course_map.scene(visit, at)
        case places.InLesson():
            return learning.lesson_screen(visit, at)
        case places.ShowingUnit():
            return learning.unit_screen(visit, at)
        case places.MyFacts():
            return facts.scene(visit, at)
        case places.InPractice():
            return learning.practice_screen(visit, at)
        case places.InPuzzles():
            return learning.puzzles_screen(visit)
        case places.InCheckUp():
            return checking.scene(visit, at)
        case places.Seats():
            return seating.seats(visit, at)
        case places.PickSeat():
            return seating.pick(visit, at)
        case places.NewAnimal():
            return seating.new_animal(visit, at)
        case places.NewAge():
            return seating.new_age(visit, at)
        case places.Rejoin():
            return seating.rejoin(visit, at)
        case places.Tour():
            return tour.scene(visit, at)
        case places.Options():
            return options.options(visit, at)
        case places.EndOldGame():
            return games.end_old_game(visit, at)
        case places.Classes() | places.Names() | places.Pictures():
            # A classmate is signing in for a seat, unless the site has left classroom mode since.
            return _school_door(visit) if visit.site.classroom else home.home(visit)
        case places.OnWhiteboard():
            return _whiteboard(visit, at)
        case places.Home() | places.Who() | places.Animal() | places.Age():
            return home.home(visit)
    assert_never(at)
