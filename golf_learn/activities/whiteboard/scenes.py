"""The whiteboard's pages, and the ways from one to another."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import NamedTuple

from golf_learn.activities.rounds import Round
from golf_learn.activities.scene import Content, Scene, Taps
from golf_learn.activities.whiteboard import hole, lessons, sums
from golf_learn.activities.whiteboard.reading import LONGEST_TYPED, read_sum
from golf_learn.activities.whiteboard.state import BACKWARD, FORWARD, BoardPage, Whiteboard
from golf_learn.activities.whiteboard.the_class import CLASS
from golf_learn.game.scoring import score
from golf_learn.tutor.ladder.saying import Mood
from golf_learn.tutor.lessons import Lesson
from golf_learn.tutor.mats.telling import then
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.questions import Hand, Question
from golf_learn.tutor.reading import read_answer

SHOW = "show:"  # before the sum that has been typed
LESSONS_ON_A_LEAF = 12


class MenuTile(NamedTuple):
    tap: str
    label: Message
    icon: str = ""
    face: str = ""  # in place of an icon
    number: int = 0  # or of either, in a list


@dataclass(frozen=True)
class BoardMenu(Content):
    template = "whiteboard-menu"
    tiles: Sequence[MenuTile]


@dataclass(frozen=True)
class TypingASum(Content):
    template = "whiteboard-typing"
    refused: str
    back_to: str
    longest: int = LONGEST_TYPED


@dataclass(frozen=True)
class Supplies:
    """What the whiteboard needs from outside itself."""

    course: Mapping[str, Lesson]
    worded: Callable[[Round], Round]  # in the school's word
    rng: Random


def scene(board: Whiteboard, supplies: Supplies) -> Scene[Whiteboard]:
    shown = _PAGES[board.page](board, supplies)
    if board.page == "menu":
        return shown
    taps = {"home": partial(_aside, board, "menu")}
    if board.page != "typing":
        taps["type"] = partial(_aside, board, "typing")
    return shown.offering(taps)


def with_lesson(
    board: Whiteboard, name: str, chosen: Lesson, rng: Random, go: int = 0
) -> Whiteboard:
    taught = lessons.start(name, chosen, board.settings, rng, go)
    return replace(board, page="lesson", lesson=taught)


def _to(board: Whiteboard, page: BoardPage) -> Whiteboard:
    return replace(board, page=page, refused="")


def _aside(board: Whiteboard, page: BoardPage) -> Whiteboard:
    """From one page that is only passed through to the other, the way back stays as it was."""
    passing = board.page in ("menu", "typing")
    return replace(_to(board, page), turned_from=board.turned_from if passing else board.page)


def _menu(board: Whiteboard, supplies: Supplies) -> Scene[Whiteboard]:
    tiles = [
        MenuTile("type", message("whiteboard.menu.type"), "pencil"),
        MenuTile("deal", message("whiteboard.menu.deal"), "cards"),
        MenuTile("units", message("whiteboard.menu.lessons"), "learn"),
        MenuTile("courses", message("whiteboard.menu.hole"), face=CLASS),
    ]
    taps: Taps[Whiteboard] = {
        "type": partial(replace, board, page="typing", turned_from="menu"),
        "deal": partial(_dealt, board, supplies.rng),
        "units": partial(_to, board, "units"),
        "courses": partial(_to, board, "courses"),
    }
    waiting = _carrying_on(board)
    if board.turned_from != "menu":
        taps[BACKWARD] = partial(_to, board, board.turned_from)
    # A clicker cannot choose, so it carries on with what waits, or else with what needs no choice.
    taps[FORWARD] = waiting.get(f"to-{board.turned_from}") or [*waiting.values(), taps["deal"]][0]
    return Scene(BoardMenu(tiles), message("whiteboard.menu.say"), taps | waiting)


def _carrying_on(board: Whiteboard) -> Taps[Whiteboard]:
    taps: Taps[Whiteboard] = {}
    if board.sum:
        taps["to-sum"] = partial(_to, board, "sum")
    if board.lesson and not lessons.round_of(board.lesson).finished:
        taps["to-lesson"] = partial(_to, board, "lesson")
    if board.hole and not hole.is_over(board.hole[-1].state):
        taps["to-hole"] = partial(_to, board, "hole")
    return taps


def _typing(board: Whiteboard, supplies: Supplies) -> Scene[Whiteboard]:
    asked = (
        board.sum if board.turned_from == "sum" and board.sum and not board.sum.revealed else None
    )

    def typed(action: str) -> Whiteboard | None:
        if not action.startswith(SHOW):
            return None
        text = "".join(c if c.isprintable() else " " for c in action.removeprefix(SHOW))
        if asked and (answer := read_answer(text)) is not None:
            return replace(_to(board, "sum"), sum=sums.answered(asked, answer))
        try:
            return _with_sum(board, read_sum(text))
        except ValueError:
            return replace(board, refused=text[: LONGEST_TYPED + 1] or " ")

    said = message("whiteboard.typing.say")
    if asked:
        said = then(asked.question.opening(), message("whiteboard.typing.or-answer"))
    try:
        _ = board.refused and read_sum(board.refused)
    except ValueError as error:
        said = message("learn.text", text=str(error))
    taps = {BACKWARD: partial(_to, board, board.turned_from)}
    back = board.turned_from if board.turned_from in ("sum", "lesson", "hole") else "menu"
    mood: Mood = "kind" if board.refused else "happy"
    return Scene(TypingASum(board.refused.strip(), back), said, taps, other=typed, mood=mood)


def _with_sum(board: Whiteboard, question: Question) -> Whiteboard:
    new = sums.put_up(question, board.sum, board.settings.method)
    return replace(_to(board, "sum"), sum=new, last_sum=board.sum)


def _dealt(board: Whiteboard, rng: Random) -> Whiteboard:
    """A fair deal, of those that leave something to add."""
    rules = hole.rules_for(board.rules, board.settings)
    while len((hand := Hand(score(rng.sample(rules.deck, 4), rules))).addends) < 2:
        pass
    return _with_sum(board, hand)


def _sum(board: Whiteboard, supplies: Supplies) -> Scene[Whiteboard]:
    assert board.sum is not None
    deal = partial(_dealt, board, supplies.rng)
    shown = sums.scene(board.sum, board.settings.method).then(lambda new: replace(board, sum=new))
    onward = {FORWARD: deal} if board.sum.revealed and board.sum.question.hand else {}
    if board.last_sum and BACKWARD not in shown.taps:
        onward[BACKWARD] = partial(replace, board, sum=board.last_sum, last_sum=None)
    return shown.offering({"deal": deal, **onward})


def _unit_ids(supplies: Supplies) -> list[str]:
    return list(dict.fromkeys(str(lesson.unit) for lesson in supplies.course.values()))


def _units(board: Whiteboard, supplies: Supplies) -> Scene[Whiteboard]:
    units = _unit_ids(supplies)
    tiles = [
        MenuTile(f"unit:{unit}", message(f"learn.unit.{unit}"), number=number)
        for number, unit in enumerate(units, 1)
    ]
    taps = {f"unit:{u}": partial(replace, board, page="lessons", unit=u, leaf=0) for u in units}
    taps |= {BACKWARD: partial(_to, board, "menu"), FORWARD: taps[f"unit:{units[0]}"]}
    return Scene(BoardMenu(tiles), message("whiteboard.lessons.units"), taps)


def _lessons(board: Whiteboard, supplies: Supplies) -> Scene[Whiteboard]:
    every = [pair for pair in supplies.course.items() if pair[1].unit == board.unit]
    first = board.leaf * LESSONS_ON_A_LEAF
    if not every[first:]:  # its files have been taken away
        return _units(board, supplies)
    tiles, taps = [], {"back": partial(_to, board, "units")}
    for number, (name, lesson) in enumerate(every[first:][:LESSONS_ON_A_LEAF], first + 1):
        title = message("learn.text", text=lesson.title)
        tiles.append(MenuTile(f"lesson:{name}", title, number=number))
        taps[f"lesson:{name}"] = partial(with_lesson, board, name, lesson, supplies.rng)
    taps[BACKWARD] = partial(replace, board, leaf=board.leaf - 1) if first else taps["back"]
    units = _unit_ids(supplies)
    for following in units[units.index(board.unit) + 1 :][:1]:
        taps[FORWARD] = partial(replace, board, unit=following, leaf=0)
    if more := every[first + LESSONS_ON_A_LEAF :]:
        taps[FORWARD] = partial(replace, board, leaf=board.leaf + 1)
    unit = message(f"learn.unit.{board.unit}")
    said = message("whiteboard.lessons.more" if more else "whiteboard.lessons.which", unit=unit)
    return Scene(BoardMenu(tiles), said, taps)


def _lesson(board: Whiteboard, supplies: Supplies) -> Scene[Whiteboard]:
    assert board.lesson is not None
    now = lessons.round_of(board.lesson)
    if not now.finished:
        shown = lessons.scene(board.lesson, board.settings, supplies.worded)
        return shown.then(lambda new: replace(board, lesson=new))
    names, course = list(supplies.course), supplies.course
    tiles, taps = [], {BACKWARD: partial(replace, board, lesson=lessons.stepped_back(board.lesson))}
    if (name := now.lesson or "") in course:
        tiles.append(MenuTile("again", message("whiteboard.lessons.again"), "again"))
        taps["again"] = partial(with_lesson, board, name, course[name], supplies.rng, now.go + 1)
        for following in names[names.index(name) + 1 :][:1]:
            label = message("whiteboard.lessons.following", title=course[following].title)
            tiles.append(MenuTile("following", label, "flag"))
            taps["following"] = partial(
                with_lesson, board, following, course[following], supplies.rng
            )
    tiles.append(MenuTile("units", message("whiteboard.menu.lessons"), "learn"))
    taps["units"] = partial(_to, board, "units")
    said = message("whiteboard.lessons.over", title=supplies.worded(now).title)
    return Scene(BoardMenu(tiles), said, taps, mood="cheering")


def _courses(board: Whiteboard, supplies: Supplies) -> Scene[Whiteboard]:
    tiles = [
        MenuTile(f"rules:{one.name}", message(f"rules.{one.name}.title"), face=one.showcase.host)
        for one in hole.COURSES
    ]
    taps = {
        f"rules:{one.name}": partial(_with_hole, board, one.name, supplies.rng)
        for one in hole.COURSES
    }
    usual = hole.rules_for(board.rules, board.settings).name
    taps[FORWARD] = partial(_with_hole, board, usual, supplies.rng)
    taps[BACKWARD] = partial(_to, board, "menu")
    return Scene(BoardMenu(tiles), message("whiteboard.hole.which"), taps)


def _with_hole(board: Whiteboard, name: str, rng: Random) -> Whiteboard:
    begun = hole.start(hole.rules_for(name, board.settings), rng, introduced=name == board.rules)
    return replace(board, page="hole", rules=name, hole=begun)


def _hole(board: Whiteboard, supplies: Supplies) -> Scene[Whiteboard]:
    shown = hole.scene(board.hole, board.settings, supplies.rng)
    over = hole.is_over(board.hole[-1].state)
    again = {"again": partial(_with_hole, board, board.rules, supplies.rng)} if over else {}
    return shown.then(lambda new: replace(board, hole=new)).offering(again)


_PAGES: dict[BoardPage, Callable[[Whiteboard, Supplies], Scene[Whiteboard]]] = {
    "menu": _menu,
    "typing": _typing,
    "sum": _sum,
    "units": _units,
    "lessons": _lessons,
    "lesson": _lesson,
    "courses": _courses,
    "hole": _hole,
}
