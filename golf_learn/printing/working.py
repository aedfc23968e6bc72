"""A question worked through, for the example that opens a sheet and for the key."""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate, combinations, pairwise

from golf_learn.game.scoring import Group
from golf_learn.printing.forms import suits
from golf_learn.printing.question_pool import identity
from golf_learn.printing.sheet import SheetItem
from golf_learn.tutor.ladder.aloud import thoughts
from golf_learn.tutor.mats.adding_blocks import AddingBlocks
from golf_learn.tutor.mats.blocks import Column
from golf_learn.tutor.mats.hops import strides
from golf_learn.tutor.mats.line import MOST_SINGLE_HOPS, Line
from golf_learn.tutor.mats.mat import Step
from golf_learn.tutor.mats.taking_blocks import TakingBlocks
from golf_learn.tutor.mats.telling import fact, then
from golf_learn.tutor.naming import needs_telling, scoring, worth
from golf_learn.tutor.questions import Compare, Hand, Missing, Question, Sum
from golf_learn.tutor.skills import SKILLS, skill_of
from golf_learn.tutor.skills.skill import Form
from golf_learn.words import number, say, translate

MOST_STEPS = 5


def method_of(item: SheetItem) -> Form:
    """The picture that explains it. A sum in a row has none of its own, so it borrows one."""
    question = item.question
    if question.hand:
        return "hands"
    if item.form in ("frames", "line", "columns"):
        return item.form
    if isinstance(question, Compare):
        return "line"
    best = SKILLS[skill_of(question)].forms[0]
    if best in ("line", "columns"):
        return best
    return "frames" if suits("frames", question) else "row"


def is_counted(question: Sum) -> bool:
    """Whether it belongs on a ruled line, where a child counts hops, rather than an open one."""
    return max(question.first, question.answer) <= 20 or skill_of(question) == "add-negative"


def hops(question: Sum) -> tuple[int, ...]:
    """Where the ball rests: in ones for a short way on a ruled line, else in the tutor's jumps."""
    start, by = question.addends
    if is_counted(question) and abs(by) <= MOST_SINGLE_HOPS:
        return tuple(accumulate([1 if by > 0 else -1] * abs(by), initial=start))
    return jumps(question)


@lru_cache(maxsize=512)  # a sum is worked for its sheet, and again for the key
def jumps(question: Sum) -> tuple[int, ...]:
    """The same journey, resting only at tens and at zero. Many tens are one jump."""
    stops = [question.first]
    for line, step in Line.of(question.addends).plan():
        after = line.after(step.moves)
        assert isinstance(after, Line)
        made = strides(stops[-1], after.hops[len(after.hops) - len(step.moves) :])
        stops += list(accumulate(made if len(made) <= 3 else [sum(made)], initial=stops[-1]))[1:]
    return tuple(stops)


def blocks_for(question: Sum) -> AddingBlocks | TakingBlocks:
    top, by = question.addends
    return AddingBlocks.of(top, by).laid_out() if by > 0 else TakingBlocks.of(top, -by)


@lru_cache(maxsize=512)
def worked_column(question: Sum) -> Column:
    done = blocks_for(question).finished()
    assert isinstance(done, AddingBlocks | TakingBlocks)
    return done.column


def pencil_steps(item: SheetItem) -> list[str]:
    """What to do on paper, where a child draws and crosses out in place of tapping."""
    question = item.question
    if item.form == "scorecard" and isinstance(question, Sum):
        return [
            translate("sheets.step.so_far", total=question.first),
            translate("sheets.step.this_hole", score=question.addends[1]),
            translate("sheets.step.new_total", total=question.answer),
        ]
    said = _steps(question, method_of(item))
    if item.form == "mistake" and item.slip:
        mistake, wrong = item.slip
        cause = translate(f"mistakes.{mistake}.cause")
        return [translate("sheets.step.slip", wrong=wrong, cause=cause), *said]
    return said


def gives_away(example: SheetItem) -> Callable[[Question], bool]:
    """Whether a question's answer can be read off the example or one of its steps."""
    shown = example.question
    facts = {_fact(shown)}
    for step in pencil_steps(example):
        facts.update(combinations(sorted(map(int, re.findall(r"\d+", step))), 3))
    same = {identity(shown)}
    if shown.hand:
        same |= {tuple(card.rank for card in group.cards) for group in shown.hand.groups}
    if isinstance(shown, Compare):
        same.add(Compare(shown.right, shown.left))

    def check(question: Question) -> bool:
        is_sum = len(question.addends) > 1
        return identity(question) in same or (is_sum and _fact(question) in facts)

    return check


def _fact(question: Question) -> tuple[int, ...]:
    """8 + 2 = 10 also answers 2 + 8, 10 − 2 and 8 + ? = 10."""
    return tuple(sorted(map(abs, (*question.addends, sum(question.addends)))))


def _steps(question: Question, method: Form) -> list[str]:
    match question:
        case Hand(hand):
            told = [say(worth(group)) for group in hand.groups if needs_telling(group)]
            counting = scoring(hand)
            added = _running([group.value for group in counting])
            return [*dict.fromkeys(told), *(added or _pips(counting))]
        case Compare(left, right):
            low, high = sorted((left, right))
            return [
                translate("sheets.step.left", low=low, high=high),
                translate("sheets.step.ring", low=low),
            ]
        case Missing(start, total):
            return [
                translate("sheets.step.start", count=start),
                translate("sheets.step.fill", count=total - start),
            ]
        case Sum() if method == "columns":
            return [_with_blocks(step) for _, step in blocks_for(question).plan() if step.asks]
        case Sum() if method == "line":
            return _hopping(question)
        case Sum() if len(question.addends) > 2 or method == "row":
            return _running(list(question.addends))
        case Sum():
            return _counters(*question.addends)
    if (follows := question.follows()) and (working := question.working):
        story = [say(question.opening())] if question.episodes else []
        found = translate("sheets.step.found", fact=fact(*working.addends), answer=question.answer)
        return [*story, say(follows), found]
    return [say(thought.say) for thought in thoughts(question.mats("columns")[0])]


def _with_blocks(step: Step) -> str:
    """There is room for only one reason, and a break makes no sense without its own."""
    breaks = any(move.startswith("break") for move in step.moves)
    return say(then(step.why, step.told) if breaks else step.told)


def _pips(counting: list[Group]) -> list[str]:
    plain = [group for group in counting if not needs_telling(group)]
    return [translate("sheets.step.pips", count=group.value) for group in plain]


def _running(terms: list[int]) -> list[str]:
    return [say(fact(sum(terms[:done]), terms[done])) for done in range(1, len(terms))]


def _counters(start: int, by: int) -> list[str]:
    first, total = translate("sheets.step.start", count=start), start + by
    if by < 0:
        crossed = translate("sheets.step.cross", count=-by)
        return [first, crossed, translate("sheets.step.left_over", count=total)]
    if start < 10 < total:
        fill = translate("sheets.step.to_ten", count=10 - start)
        return [first, fill, translate("sheets.step.past_ten", count=total - 10, total=total)]
    return [
        first,
        translate("sheets.step.more", count=by),
        translate("sheets.step.all", count=total),
    ]


def _hopping(question: Sum) -> list[str]:
    start, by = question.addends
    way = "on" if by > 0 else "back"
    stops = hops(question)
    if len(stops) - 1 == abs(by):
        signed = question.rest[0][1] < 0
        return [
            translate("sheets.step.ball", at=start),
            *([translate("sheets.step.signed", by=by)] if signed else []),
            translate(
                f"sheets.step.hop_{way}", count=abs(by), stops=", ".join(map(number, stops[1:]))
            ),
            translate("sheets.step.lands", at=question.answer),
        ]
    return [
        translate(f"sheets.step.jump_{way}", size=abs(end - at), start=at, end=end)
        for at, end in pairwise(stops)
    ]
