"""The steps of a worked example, in words."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations, pairwise

from golf_learn.game.scoring import Group
from golf_learn.printing.methods import blocks_for, mat_of, method_of, route
from golf_learn.printing.names import printable
from golf_learn.printing.question_pool import identities
from golf_learn.printing.sheet import SheetItem
from golf_learn.tutor.ladder.aloud import thoughts
from golf_learn.tutor.mats.blocks import Blocks
from golf_learn.tutor.mats.line import GapLine
from golf_learn.tutor.mats.mat import Mat, parts_of
from golf_learn.tutor.mats.telling import PLACES, digit, fact
from golf_learn.tutor.naming import needs_telling, scoring, worth
from golf_learn.tutor.questions import (
    Choose,
    Compare,
    FindMistake,
    Hand,
    Missing,
    Question,
    Split,
    Sum,
    TrueOrFalse,
    WhichSum,
    change,
)
from golf_learn.tutor.skills import skill_of
from golf_learn.tutor.skills.skill import Form
from golf_learn.tutor.ways import worked
from golf_learn.words import number, say, translate, unbroken

MOST_STEPS = 5


def pencil_steps(item: SheetItem) -> list[str]:
    """What to do on paper, where a child draws and crosses out in place of tapping."""
    question = item.question
    if item.says:
        return [*pencil_steps(replace(item, says="")), unbroken(printable(item.says).text)]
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


def hopping_back(item: SheetItem) -> SheetItem | None:
    """The hop on a line, for a hand in which one score below zero follows one above."""
    match item.question.addends:
        case (start, by) if by < 0 < start:
            return SheetItem(change(start, by, signed=False), "line")
    return None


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
        needed = {_fact(one) for one in _to_work_out(question) if len(one.addends) > 1}
        return not same.isdisjoint(identities(question)) or (bool(needed) and needed <= facts)

    return check


def _to_work_out(question: Question) -> Sequence[Question]:
    match question:
        case Choose(aim=aim, options=options):
            return [aim] if aim else options
        case TrueOrFalse(left, _, right):
            return [left, right]
    return [question]


def _fact(question: Question) -> tuple[int, ...]:
    """8 + 2 = 10 also answers 2 + 8, 10 − 2 and 8 + ? = 10."""
    return tuple(sorted(map(abs, (*question.addends, sum(question.addends)))))


def _steps(item: SheetItem, method: Form) -> list[str]:
    match question := item.question:
        case Hand(hand):
            values = [say(worth(group)) for group in hand.groups if needs_telling(group)]
            counting = scoring(hand)
            added = _running([group.value for group in counting])
            if hopping_back(item):
                start, by = question.addends
                hop = translate("sheets.hint.back", start=start, size=-by)
                added = [hop, translate("sheets.step.lands", at=start + by)]
            # A sheet of what cards are worth has no reminder of them over its questions.
            others = [translate("sheets.step.values")] * (skill_of(question) == "card-values")
            if len(hand.cards) == 1:
                spots = translate("sheets.step.its_spots", count=hand.total)
                return [*(values or [spots]), *others, translate("sheets.step.pairs")]
            return [*dict.fromkeys(values), *(added or _spots(counting)), *others]
        case FindMistake():
            mended = pencil_steps(SheetItem(question.working, "row"))
            return [*mended, say(question.praise())]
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
            return list(_adding(question) if question.addends[1] > 0 else _taking(question))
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


def _adding(question: Sum) -> Iterator[str]:
    """Place by place, saying where each new ten or hundred goes."""
    new = False
    for place, name in enumerate(PLACES[: len(str(question.answer))]):
        lots = [count for term in question.addends if (count := digit(term, place))]
        count = sum(lots) + new
        if len(lots) == 2:
            code = f"sheets.step.{name}.two_and_new" if new else f"hint.{name}.added"
            yield translate(code, a=lots[0], b=lots[1], count=count)
        elif lots and new:
            yield translate(f"sheets.step.{name}.one_and_new", a=lots[0], count=count)
        if new := count >= 10:
            yield translate(f"sheets.step.{name}.traded", left=count - 10)
    yield say(blocks_for(question).finished().step().told)


def _taking(question: Sum) -> Iterator[str]:
    """There is room for only one reason, and a break makes no sense without its own."""
    for mat, step in blocks_for(question).plan():
        verb, place = parts_of(step.moves[0]) if step.moves else ("", 0)
        if verb == "break":
            after = mat.after(step.moves)
            assert isinstance(after, Blocks)
            now = {"left": after.upper[place], "count": after.upper[place - 1]}
            yield translate(f"sheets.step.{PLACES[place]}.broken", why=step.why, **now)
        elif step.asks:
            yield say(step.told)


def _spots(counting: list[Group]) -> list[str]:
    plain = [group for group in counting if not needs_telling(group)]
    return [translate("sheets.step.spots", count=group.value) for group in plain]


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
