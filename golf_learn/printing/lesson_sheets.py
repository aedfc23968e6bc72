"""A lesson's sheet: its own questions, in its own method, under the example that it opens with."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, cycle, islice, zip_longest
from random import Random

from golf_learn.activities.lesson_items import items_for
from golf_learn.activities.player import Player
from golf_learn.activities.rounds import RoundItem
from golf_learn.printing import MOST_SUMS
from golf_learn.printing.challenges import challenges
from golf_learn.printing.forms import HOLES_A_CARD, suits
from golf_learn.printing.grading import grade, step_of
from golf_learn.printing.homework import family_note
from golf_learn.printing.methods import PICTURED, method_of
from golf_learn.printing.order import Order
from golf_learn.printing.paging import room_of, sheet_pages
from golf_learn.printing.question_pool import each_once, identities
from golf_learn.printing.sheet import Sheet, SheetItem
from golf_learn.printing.working import gives_away
from golf_learn.tutor.lessons import Lesson
from golf_learn.tutor.lessons.contents import MOST_GOES
from golf_learn.tutor.mats.spots import FIRST_SEEN
from golf_learn.tutor.questions import Question, Spots, Sum
from golf_learn.tutor.skills import skill_of
from golf_learn.tutor.ways import worked

ItemRun = tuple[SheetItem, ...]  # one question, or the few on one scorecard

_ENOUGH_TO_FOLLOW = 2  # questions of the example's kind
_ENOUGH_FOR_A_PAGE = 18


def lesson_sheet(lesson: Lesson, order: Order, rng: Random) -> Sheet:
    runs, watched = _lessons_runs(lesson, rng)
    if order.level != "usual":
        runs.sort(key=lambda run: grade(run[0].question), reverse=order.level == "harder")
    runs = _without_repeats([*runs, *_more_like(runs, order.count, rng)])
    chosen = _example(runs, watched)
    barred = gives_away(chosen)
    others = [run for run in runs if not any(barred(item.question) for item in run)]
    # A lesson with no more of that kind to ask has no example.
    followed = any(_sort(run[0]) == _sort(chosen) for run in others)
    runs, example = others if followed else runs, chosen if followed else None
    blank = Sheet(
        (lesson.skill,) if lesson.skill else (),
        example,
        (),
        order.support,
        order.paper,
        order.key,
        lesson=lesson.title,
        note=family_note(order, has_example=bool(example)),
    )
    rows = _rows(runs, example, order)
    again = cycle(list(rows))
    if order.level == "harder":
        # From the end of the lesson's questions, which one page seldom reaches.
        spare = [run[0].question for run in reversed(runs) if not run[0].question.choices]
        if challenge := challenges(spare, order, rng):
            rows.insert(1, [(item,) for item in challenge])
    if order.count:
        # Only when there is nothing new left do the same rows come round again.
        return _holding(blank, _cut_to(order.count, chain(rows, again)))
    taken: list[list[ItemRun]] = []
    for row in rows:
        # On the shorter paper, so that the choice of paper never changes the questions.
        fuller = replace(_holding(blank, [*taken, row]), paper="letter")
        if not taken or len(sheet_pages(fuller)) == 1:
            taken.append(row)
    return _holding(blank, taken)


def _lessons_runs(lesson: Lesson, rng: Random) -> tuple[list[ItemRun], list[SheetItem]]:
    """The questions of every go at it, shuffled, and those that Birdie works first."""
    anyone = Player("", "", "")
    runs: list[ItemRun] = []
    watched: list[SheetItem] = []
    for go in range(MOST_GOES):
        asked = items_for(lesson, anyone, rng, go)
        for item in (item for item in asked if item.do != "tell" and item.lead != "mend"):
            made = _on_paper(item)
            if item.do == "watch" and not go:
                watched.append(made)
            if made.form == "scorecard" and (len(item.holes) - 2) % HOLES_A_CARD:
                runs[-1] += (replace(made, carries_on=True),)
            else:
                runs.append((made,))
    runs = list({tuple(item.question for item in run): run for run in runs}.values())
    rng.shuffle(runs)
    return runs, watched


def _on_paper(item: RoundItem) -> SheetItem:
    question = item.question
    way = item.way if worked(question, item.way) else ""
    return SheetItem(
        question, "hands" if question.hand else "scorecard" if item.holes else "row", way=way
    )


def _sort(item: SheetItem) -> tuple[str, bool]:
    return item.question.kind, item.form == "scorecard"


def _example(runs: Sequence[ItemRun], watched: Sequence[SheetItem]) -> SheetItem:
    """The first that Birdie works, of those that enough questions are like."""
    firsts = sorted((run[0] for run in runs), key=lambda item: grade(item.question))
    like = Counter((_sort(item), step_of(item.question)) for item in firsts)

    def followers(item: SheetItem) -> int:
        return min(like[_sort(item), step_of(item.question)] - 1, _ENOUGH_TO_FOLLOW)

    return _pictured(max([*watched, *firsts], key=followers))


def _pictured(item: SheetItem) -> SheetItem:
    """In the form that draws its method, if there is one."""
    form = method_of(item)
    drawn = item.form == "row" and form in PICTURED and suits(form, item.question)
    return replace(item, form=form) if drawn else item


def _shape(question: Question) -> Hashable:
    """It keeps the second number, which is often the point of a lesson: add 9, or 10 less."""
    first, *rest = question.addends
    return len(str(first)), first % 10 == 0, *rest, step_of(question)


def _more_like(runs: Sequence[ItemRun], count: int | None, rng: Random) -> Iterator[ItemRun]:
    """Questions like the lesson's own, for a sheet that needs more than it has."""
    if any(isinstance(run[0].question, Spots) for run in runs):
        yield from (
            (SheetItem(Spots(spots), "row"),)
            for spots in rng.sample([*FIRST_SEEN], len(FIRST_SEEN))
        )
    sums = (run[0] for run in runs if _sort(run[0]) == (Sum.kind, False))
    models = {_shape(item.question): item for item in sums}
    skills = dict.fromkeys(skill_of(item.question) for item in models.values())
    signed = any("(" in item.question.text for item in models.values())
    found = (
        (replace(model, question=question),)
        for skill in skills
        for question in each_once(skill, "sums", signed, rng)
        if isinstance(question, Sum)
        and (model := models.get(_shape(question)))
        and (not model.way or worked(question, model.way))
    )
    # Twice as many, since some will be the lesson's own over again.
    yield from islice(found, 2 * max((count or _ENOUGH_FOR_A_PAGE) - len(runs) // 2, 0))


def _without_repeats(runs: Sequence[ItemRun]) -> list[ItemRun]:
    seen, kept = set[Hashable](), []
    for run in runs:
        marks = {mark for item in run for mark in identities(item.question)}
        if seen.isdisjoint(marks):
            seen |= marks
            kept.append(run)
    return kept


def _rows(runs: Sequence[ItemRun], example: SheetItem | None, order: Order) -> list[list[ItemRun]]:
    """A row of each kind in turn. The example's comes with its picture, and then without."""
    piles: dict[Hashable, list[ItemRun]] = {}
    if example:
        step = step_of(example.question)
        like = [run for run in runs if _sort(run[0]) == _sort(example)]
        same = [run for run in like if step_of(run[0].question) == step]
        if example.form in PICTURED:
            piles["drawn"] = [run for run in same if _pictured(run[0]).form == example.form]
        # Turn about, since a lesson may teach taking away as well as the example's adding.
        turns = zip_longest(same, (run for run in like if run not in same))
        piles[_sort(example)] = list(filter(None, chain.from_iterable(turns)))
    for sort, _ in Counter(_sort(run[0]) for run in runs).most_common():
        piles.setdefault(sort, [run for run in runs if _sort(run[0]) == sort])
    rows: list[list[ItemRun]] = []
    left, most = set(runs), order.count or MOST_SUMS
    while left and sum(map(len, rows)) < most:
        for name, pile in piles.items():
            if not (pile := [run for run in pile if run in left]):
                continue
            shown = [(_pictured(run[0]),) if name == "drawn" else run for run in pile[:4]]
            across = room_of([run[0] for run in shown], order.support).across
            # A number line is a row by itself, and one is too few to learn from.
            if name == "drawn" and across == 1:
                across = 2 if order.homework else 3
            rows.append(shown[:across])
            left -= set(pile[:across])
    return rows


def _cut_to(count: int, rows: Iterator[list[ItemRun]]) -> list[list[ItemRun]]:
    taken: list[list[ItemRun]] = []
    while count:
        taken.append([])
        for run in next(rows):
            if count:
                taken[-1].append(run[:count])
                count -= len(taken[-1][-1])
    return taken


def _holding(blank: Sheet, rows: Sequence[list[ItemRun]]) -> Sheet:
    """Each kind together: those like the example first, and from easy to hard."""
    step = blank.example and step_of(blank.example.question)
    sections: dict[Hashable, list[ItemRun]] = {}
    for run in chain.from_iterable(rows):
        sections.setdefault(run[0].challenge or (run[0].form, _sort(run[0])), []).append(run)
    for section in sections.values():
        # Sorting would put a repeat next to its twin, and cards of spots in counting order.
        if len(set(section)) == len(section) and not isinstance(section[0][0].question, Spots):
            section.sort(key=lambda run: (step_of(run[0].question) != step, grade(run[0].question)))
    runs = sorted(chain.from_iterable(sections.values()), key=lambda run: run[0].challenge)
    return replace(blank, items=tuple(chain.from_iterable(runs)))
