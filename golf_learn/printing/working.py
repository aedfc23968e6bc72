"""The steps of a worked example, in words."""

import re
from collections.abc import Callable
from itertools import combinations, pairwise

from golf_learn.game.scoring import Group
from golf_learn.printing.methods import blocks_for, mat_of, method_of, route
from golf_learn.printing.question_pool import identities
from golf_learn.printing.sheet import SheetItem
from golf_learn.tutor.ladder.aloud import thoughts
from golf_learn.tutor.mats.line import GapLine
from golf_learn.tutor.mats.mat import Mat, Step
from golf_learn.tutor.mats.telling import fact, then
from golf_learn.tutor.naming import needs_telling, scoring, worth
from golf_learn.tutor.questions import Compare, Hand, Missing, Question, Split, Sum, WhichSum
from golf_learn.tutor.skills.skill import Form
from golf_learn.tutor.ways import worked
from golf_learn.words import number, say, translate

MOST_STEPS = 5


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
