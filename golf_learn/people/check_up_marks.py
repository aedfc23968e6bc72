"""A check-up that was done on paper, as a grown-up enters it."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from golf_learn.activities.check_up import filed, placed
from golf_learn.people import set_work
from golf_learn.people.managing import ChangeError
from golf_learn.people.players import player_of, relearn, save_player
from golf_learn.records import answers, check_ups, children
from golf_learn.records.database import Connection
from golf_learn.tutor.check_ups import CheckUp, Given
from golf_learn.tutor.questions.sum import MOST_DIGITS
from golf_learn.tutor.reading import read_answer
from golf_learn.words import translate


class Entered(NamedTuple):
    """Beside one question. With neither, it was right."""

    typed: str = ""
    not_yet: bool = False


class EnteredPaper(NamedTuple):
    rows: Sequence[Entered]
    reached: int | None  # the last question that the child tried
    all_right: bool = False  # so that a stray press of Save is not ten out of ten


def read_paper(form: CheckUp, paper: EnteredPaper) -> Given:
    """Questions are numbered as on the paper. Raises ChangeError, which names the first fault."""
    entered, reached, all_right = paper
    if reached is None:
        raise ChangeError(translate("check_ups.paper.how-far"))
    if not all_right and not any(typed.strip() or not_yet for typed, not_yet in entered):
        raise ChangeError(translate("check_ups.paper.nothing-entered"))
    given: dict[int, int | None] = {}
    for place, (asked, (typed, ticked)) in enumerate(zip(form.on_paper, entered, strict=True), 1):
        is_unsure = set(typed.strip()) == {"?"}  # as the paper tells a child to write
        is_typed, not_yet = bool(typed.strip()) and not is_unsure, ticked or is_unsure
        wrote = read_answer(typed) if is_typed else asked.question.answer
        if wrote is None or abs(wrote) >= 10**MOST_DIGITS:
            said = translate("check_ups.paper.not-a-number", number=place, digits=MOST_DIGITS)
            raise ChangeError(said)
        if is_typed and not_yet:
            raise ChangeError(translate("check_ups.paper.both", number=place))
        if all_right and (not_yet or not asked.question.accepts(wrote)):
            raise ChangeError(translate("check_ups.paper.not-all-right", number=place))
        if place <= reached:
            given[asked.number] = None if not_yet else wrote
        elif is_typed or not_yet:
            said = translate("check_ups.paper.past-the-end", number=place, reached=reached)
            raise ChangeError(said)
    return given


def enter(db: Connection, child_id: str, form: CheckUp, given: Given, now: datetime) -> None:
    """In place of any earlier entry, whose date it keeps so that it never passes for new work."""
    before = check_ups.taken(db, form, [child_id]).get(child_id)
    if before and not before.on_paper:
        raise ChangeError(translate("check_ups.paper.on-screen"))
    _replace(db, child_id, form, given, before.at if before else now)
    set_work.finish(db, child_id, set_work.Work("check-up", form.name), now)


def clear(db: Connection, child_id: str, form: CheckUp, now: datetime) -> None:
    """So that the child can take it again."""
    _replace(db, child_id, form, {}, now)
    set_work.forget(db, child_id, set_work.Work("check-up", form.name))


def _replace(db: Connection, child_id: str, form: CheckUp, given: Given, at: datetime) -> None:
    child = children.load(db, child_id)
    if child is None:
        raise ChangeError(translate("check_ups.paper.deleted"))
    check_ups.clear(db, form, child_id)
    for asked in form.questions:
        if asked.number in given:
            answers.save(db, filed(child_id, form, asked, given[asked.number], "paper"), at)
    relearn(db, child)
    if relearnt := children.load(db, child_id):
        save_player(db, placed(player_of(relearnt), form, given))
