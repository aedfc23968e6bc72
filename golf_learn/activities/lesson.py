"""A lesson from its start to its flag, and the few questions that show a unit is known already."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random

from golf_learn.activities.lesson_items import borrowed, items_for
from golf_learn.activities.outcome import Outcome, Sticker
from golf_learn.activities.player import Player
from golf_learn.activities.presenting import present
from golf_learn.activities.rounds import Round, RoundItem
from golf_learn.activities.scene import Content, Progress, Scene
from golf_learn.tutor.lessons import Lesson
from golf_learn.tutor.messages import message
from golf_learn.tutor.ways import worked

UNIT_QUESTIONS = 5


@dataclass(frozen=True)
class LessonDone(Content):
    template = "holed"
    known: bool = False  # a whole unit, whose flags are another colour


@dataclass(frozen=True)
class NotYet(Content):
    template = "nearly"


def start(
    round_id: str, name: str, lesson: Lesson, player: Player, rng: Random, go: int = 0
) -> Round:
    return Round(round_id, tuple(items_for(lesson, player, rng, go)), name, lesson.title, go=go)


def start_unit(
    round_id: str, unit: str, lessons: Mapping[str, Lesson], player: Player, rng: Random
) -> Round:
    """A closing question from each fifth of the unit."""
    shelves = list(filter(None, (borrowed(*pair, player, rng) for pair in lessons.items())))
    items: list[RoundItem] = []
    for number in range(UNIT_QUESTIONS if shelves else 0):
        first, after = (n * len(shelves) // UNIT_QUESTIONS for n in (number, number + 1))
        shelf = rng.choice(shelves[first : max(after, first + 1)])
        if shelf:
            items.append(shelf.pop(0))
    items[:1] = [replace(item, lead="show") for item in items[:1]]
    return Round(round_id, tuple(items), unit=unit, covers=tuple(lessons))


def has_passed(state: Round) -> bool:
    """Two of a lesson's three checks must be right without help, and four of a unit's five."""
    checks = [place for place, item in enumerate(state.items) if item.do == "check"]
    return len(set(checks) & set(state.missed)) <= len(checks) // 3


def scene(state: Round, player: Player) -> Scene[Outcome[Round]]:
    def follow(outcome: Outcome[Round]) -> Outcome[Round]:
        after = outcome.state
        if after.unit and not has_passed(after):  # there is no point in asking the rest
            after = replace(after, at=len(after.items))
        if not after.finished:
            return outcome
        changed = _having_finished(next(iter(outcome.players), player), after)
        stickers = (Sticker(player.id, "lesson"),) * has_passed(after)
        return replace(outcome, state=after, players=(changed,), stickers=stickers)

    shown = _ending(state, player) if state.finished else present(state, player).then(follow)
    return replace(
        shown, progress=Progress(state.done, sum(item.is_counted for item in state.items))
    )


def _having_finished(player: Player, state: Round) -> Player:
    profile, passed = player.profile, has_passed(state)
    if state.unit and not passed:
        return player.remembering(last_lesson=state.items[state.missed[0]].lesson)
    used = (item.way for item in state.items if item.kind and worked(item.question, item.way))
    player = player.remembering(ways=tuple(dict.fromkeys((*profile.ways, *used))))
    if state.lesson:
        done = dict.fromkeys((*profile.lessons_done, *[state.lesson] * passed))
        missed = profile.missed_lesson if passed else state.lesson
        return player.remembering(
            lessons_done=tuple(done), last_lesson=state.lesson, missed_lesson=missed
        )
    known = dict.fromkeys((*profile.lessons_known, *state.covers))
    return player.remembering(lessons_known=tuple(known), last_lesson=state.covers[-1])


def _ending(state: Round, player: Player) -> Scene[Outcome[Round]]:
    which = "unit" if state.unit else "lesson"
    if has_passed(state):
        said = message(f"learn.end.{which}.done")
        return Scene(LessonDone(bool(state.unit)), said, mood="cheering", rewarded=(player.id,))
    has_flag = state.lesson in player.profile.lessons_done
    return Scene(
        NotYet(),
        message(f"learn.end.{which}.{'flag-stays' if has_flag else 'not-yet'}"),
        mood="kind",
    )
