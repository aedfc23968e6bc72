"""A question worked through, for the example that opens a sheet and for the key."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate, combinations, pairwise

from golf_learn.game.scoring import Group
from golf_learn.printing.forms import suits
from golf_learn.printing.question_pool import identities
from golf_learn.printing.sheet import SheetItem
from golf_learn.tutor.ladder.aloud import thoughts
from golf_learn.tutor.mats.adding_blocks import AddingBlocks
from golf_learn.tutor.mats.blocks import Column, SumBlocks, fits_blocks
from golf_learn.tutor.mats.hops import strides
from golf_learn.tutor.mats.line import MOST_SINGLE_HOPS, GapLine, Line
from golf_learn.tutor.mats.mat import Mat, Step
from golf_learn.tutor.mats.shortcuts import Rounding
from golf_learn.tutor.mats.taking_blocks import TakingBlocks
from golf_learn.tutor.mats.telling import fact, then
from golf_learn.tutor.naming import needs_telling, scoring, worth
from golf_learn.tutor.questions import Compare, Hand, Missing, Question, Split, Sum, WhichSum
from golf_learn.tutor.skills import SKILLS, skill_of
from golf_learn.tutor.skills.skill import Form
from golf_learn.tutor.ways import worked
from golf_learn.words import number, say, translate

MOST_STEPS = 5


def method_of(item: SheetItem) -> Form:
    """The picture that explains it. A sum in a row has none of its own, so it borrows one."""
    question = item.question
    if question.hand:
        return "hands"
    if item.form in ("frames", "line", "blocks", "columns"):
        return item.form
    if item.way:
        match mat := mat_of(item):
            case SumBlocks():
                return "columns" if mat.written else "blocks"
            case Line():
                return "line"
        return "frames" if mat.name == "frames" else "row"
    if isinstance(question, Compare):
        return "line"
    if isinstance(question, Missing):
        return "frames" if suits("frames", question) else "line"
    if not isinstance(question, Sum):
        return "row"
    best = SKILLS[skill_of(question)].forms[0]
    if best == "columns" and len(question.addends) == 2 and fits_blocks(*question.addends):
        return best
    return (
        "frames"
        if best != "line" and suits("frames", question)
        else "line"
        if suits("line", question)
        else "row"
    )


def mat_of(item: SheetItem) -> Mat:
    """The screen's picture for it, in its lesson's way."""
    question = item.question
    if way := worked(question, item.way):
        return way.mat
    if isinstance(question, Sum | Missing) and method_of(replace(item, way="")) == "line":
        gap = isinstance(question, Missing)
        return (
            GapLine.between(question.addends[0], sum(question.addends))
            if gap
            else Line.of(question.addends)
        )
    return question.mats("columns")[0]


def is_counted(question: Sum) -> bool:
    """Whether it belongs on a ruled line, where a child counts hops, rather than an open one."""
    near = abs(question.first - question.answer) <= 15
    return (
        max(map(abs, accumulate(question.addends))) <= 20
        and (near or min(question.first, question.answer) >= 0)
    ) or (skill_of(question) == "add-negative" and near)


def route(item: SheetItem) -> tuple[int, ...]:
    """Where the ball rests: in ones for a short way on a ruled line, else in the tutor's jumps."""
    question, line = item.question, mat_of(item)
    assert isinstance(line, Line)
    if type(line) is Line and isinstance(question, Sum) and len(line.legs) == 1:
        by = line.legs[0].by
        if is_counted(question) and abs(by) <= MOST_SINGLE_HOPS and item.way != "through-ten":
            return tuple(accumulate([1 if by > 0 else -1] * abs(by), initial=line.start))
    stops = jumps(line)
    # Rounding is one jump too far, and one back.
    return (stops[0], *stops[1:][-2:]) if isinstance(line, Rounding) else stops


@lru_cache(maxsize=2048)  # a class is set many of the same sums
def jumps(start: Line) -> tuple[int, ...]:
    """The same journey, resting only at tens and at zero. Many tens are one jump."""
    stops = [start.start]
    for line, step in start.plan():
        after = line.after(step.moves)
        assert isinstance(after, Line)
        made = strides(stops[-1], after.hops[len(after.hops) - len(step.moves) :])
        if after.at != stops[-1] + sum(made):  # a hop straight back rubs out the one before
            made = (after.at - stops[-1],)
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
    said = _steps(item, method_of(item))
    if (way := worked(question, item.way)) and way.tip:
        said = [say(way.tip), *said]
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
    same = identities(shown)
    if shown.hand:
        same |= {tuple(card.rank for card in group.cards) for group in shown.hand.groups}
    if isinstance(shown, Compare):
        same.add(Compare(shown.right, shown.left))

    def check(question: Question) -> bool:
        is_sum = len(question.addends) > 1
        return not same.isdisjoint(identities(question)) or (is_sum and _fact(question) in facts)

    return check


def _fact(question: Question) -> tuple[int, ...]:
    """8 + 2 = 10 also answers 2 + 8, 10 − 2 and 8 + ? = 10."""
    return tuple(sorted(map(abs, (*question.addends, sum(question.addends)))))


def _steps(item: SheetItem, method: Form) -> list[str]:
    match question := item.question:
        case Hand(hand):
            values = [say(worth(group)) for group in hand.groups if needs_telling(group)]
            counting = scoring(hand)
            added = _running([group.value for group in counting])
            return [*dict.fromkeys(values), *(added or _pips(counting))]
        case Compare(left, right):
            low, high = sorted((left, right))
            return [
                translate("sheets.step.left", low=low, high=high),
                translate("sheets.step.ring", low=low),
            ]
        case Split(whole, part):
            return [
                translate("sheets.step.whole", whole=whole, part=part),
                translate("sheets.step.other_part", whole=whole, part=part, other=whole - part),
            ]
        case Sum() | Missing() if method == "line":
            return _hopping(item)
        case Missing(start, total):
            code = "sheets.step.fill" if total == 10 else "sheets.step.fill_to"
            return [
                translate("sheets.step.start", count=start),
                translate(code, count=total - start, total=total),
            ]
        case Sum() if item.way == "tens-first":
            return [say(step.told) for _, step in mat_of(item).laid_out().plan() if step.asks]
        case Sum() if item.way in ("doubles", "near-doubles", "counters"):
            return _aloud(mat_of(item))
        case Sum() if method in ("blocks", "columns"):
            return [_with_blocks(step) for _, step in blocks_for(question).plan() if step.asks]
        case Sum() if len(question.addends) > 2 or method == "row":
            return _running(list(question.addends))
        case Sum():
            return _counters(*question.addends)
    story = [told(question)] if question.episodes else []
    if isinstance(question, WhichSum):
        return [*story, say(question.mats("line")[0].finished().step().told)]
    if (follows := question.follows()) and (working := question.working):
        found = translate("sheets.step.found", fact=fact(*working.addends), answer=question.answer)
        return [*story, say(follows), found]
    if story:  # of two steps
        return [*story, *_running(list((question.working or question).addends))]
    return _aloud(mat_of(item))


def told(question: Question) -> str:
    """The whole of a story, with the question that it ends on."""
    return say((question.story if isinstance(question, WhichSum) else question).opening())


def _aloud(mat: Mat) -> list[str]:
    return [say(thought.say) for thought in thoughts(mat)]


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


def _hopping(item: SheetItem) -> list[str]:
    question, stops = item.question, route(item)
    start, by = stops[0], stops[-1] - stops[0]
    way = "on" if by > 0 else "back"
    gap = isinstance(mat_of(item), GapLine)
    if len(stops) - 1 == abs(by) and not gap:
        signed = isinstance(question, Sum) and question.is_signed
        return [
            translate("sheets.step.ball", at=start),
            *([translate("sheets.step.signed", by=by)] if signed else []),
            translate(
                f"sheets.step.hop_{way}", count=abs(by), stops=", ".join(map(number, stops[1:]))
            ),
            translate("sheets.step.lands", at=question.answer),
        ]
    return [
        translate(
            f"sheets.step.jump_{'on' if end > at else 'back'}",
            size=abs(end - at),
            start=at,
            end=end,
        )
        for at, end in pairwise(stops)
    ] + [translate("sheets.step.gap", gap=by)] * gap
