"""A lesson's sheet: its own questions, in its own method, under the example that it opens with."""

from collections import Counter
from collections.abc import Callable, Container, Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, cycle, islice, zip_longest
from random import Random

from golf_learn.activities.lesson_items import items_for
from golf_learn.activities.player import Player, Settings
from golf_learn.activities.rounds import RoundItem
from golf_learn.printing import MOST_SUMS
from golf_learn.printing.challenges import challenges
from golf_learn.printing.forms import HOLES_A_CARD, suits
from golf_learn.printing.grading import grade, step_of
from golf_learn.printing.homework import family_note
from golf_learn.printing.likeness import distance, sums_in
from golf_learn.printing.methods import PICTURED, method_of
from golf_learn.printing.order import Order
from golf_learn.printing.paging import room_of, sheet_pages
from golf_learn.printing.question_pool import each_once, identities
from golf_learn.printing.sheet import Sheet, SheetItem
from golf_learn.printing.stepping_stones import stepping_stones
from golf_learn.printing.working import gives_away
from golf_learn.tutor.lessons import Lesson
from golf_learn.tutor.lessons.contents import MOST_GOES, QUESTIONS
from golf_learn.tutor.mats.spots import FIRST_SEEN
from golf_learn.tutor.questions import Compare, Question, Spots, Sum
from golf_learn.tutor.skills import skill_of
from golf_learn.tutor.ways import worked

ItemRun = tuple[SheetItem, ...]  # one question, or the few on one scorecard

_ENOUGH_TO_FOLLOW = 2  # questions of the example's kind
_CLOSELY_LIKE = 3  # questions right under the example
_FEWEST_ON_A_PAGE = 6  # with so many, space to spare is better than an echo
_ENOUGH_FOR_A_PAGE = 18
_DRAWN = ("drawn", "drawn again", "drawn once more")  # the turns of the sums with a picture


def lesson_sheet(lesson: Lesson, order: Order, rng: Random) -> Sheet:
    runs, watched, checks = _lessons_runs(lesson, order, rng)
    if order.level != "usual":
        runs.sort(key=lambda run: grade(run[0].question), reverse=order.level == "harder")
    on_the_way = stepping_stones([*checks, *watched])
    stones = [run for run in runs if on_the_way(run[0])]
    own = [run for run in runs if not on_the_way(run[0])]
    more = _more_like(own, on_the_way, order.count, rng)
    runs = _without_repeats([*own, *more, *stones])
    chosen = _example([run for run in runs if run not in stones], watched)
    if watched and chosen.question == watched[0].question:
        chosen = replace(chosen, says=lesson.sheet_says or "")
    if lesson.sheet_task:  # which needs the line under a sum in a row
        chosen = replace(chosen, form="row") if _is_sum(chosen) else chosen
        runs = [
            (replace(run[0], says=lesson.sheet_task),) if _is_sum(run[0]) else run for run in runs
        ]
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
        note=family_note(order, example),
    )
    closing = set(map(_sort, checks))
    main = [run for run in runs if not on_the_way(run[0])]
    fresh = _without_echoes(main, example)
    rows = _rows(_closest_first(fresh, example), example, order, closing)
    late = [run for run in runs if on_the_way(run[0])]
    if order.count or len(fresh) < _FEWEST_ON_A_PAGE:
        late += [run for run in main if run not in fresh]
    last = _rows(late, None, order, closing)
    again = cycle([*rows, *last])
    if order.level == "harder" and (challenge := _challenge(lesson, runs, order, rng)):
        rows.insert(1, [(item,) for item in challenge])
    if order.count:
        # Only when there is nothing new left do the same rows come round again.
        return _holding(blank, _cut_to(order.count, chain(rows, last, again)))
    taken: list[list[ItemRun]] = []
    for place, row in enumerate([*rows, *last]):
        if place == len(rows) > len(taken):  # the page is full without a stepping stone or an echo
            break
        # On the shorter paper, so that the choice of paper never changes the questions.
        fuller = replace(_holding(blank, [*taken, row]), paper="letter")
        if not taken or len(sheet_pages(fuller)) == 1:
            taken.append(row)
    return _holding(blank, taken)


def _challenge(
    lesson: Lesson, runs: Sequence[ItemRun], order: Order, rng: Random
) -> list[SheetItem]:
    """From the end of the lesson's questions, which one page seldom reaches, or from its skill."""
    asked = (run[0].question for run in reversed(runs))
    spare = [one for one in asked if isinstance(one, Compare) or not one.choices]
    if (found := challenges(spare, order, rng)) or not lesson.skill:
        return found
    others = each_once(lesson.skill, "sums", False, rng)
    return challenges(islice(others, _ENOUGH_FOR_A_PAGE), order, rng)


def _lessons_runs(
    lesson: Lesson, order: Order, rng: Random
) -> tuple[list[ItemRun], list[SheetItem], list[SheetItem]]:
    """The questions of every go at it, shuffled, those that Birdie works first, and its checks."""
    anyone = Player("", "", "", Settings(no_minus=order.no_minus))
    runs: list[ItemRun] = []
    watched: list[SheetItem] = []
    checks: list[SheetItem] = []
    has_checks = any(step.do == "check" for step in lesson.steps)
    for go in range(MOST_GOES):
        asked = items_for(lesson, anyone, rng, go)
        for item in (item for item in asked if item.do != "tell" and item.lead != "mend"):
            made = _on_paper(item)
            if item.do == "watch" and not go:
                watched.append(made)
            if item.do == "check" or not has_checks:
                checks.append(made)
            if made.form == "scorecard" and (len(item.holes) - 2) % HOLES_A_CARD:
                runs[-1] += (replace(made, carries_on=True),)
            else:
                runs.append((made,))
    if lesson.sheet_sum:
        shown = RoundItem.of("watch", QUESTIONS["sum"](lesson.sheet_sum))
        watched = [_on_paper(replace(shown, way=lesson.method or ""))]
        runs.append((watched[0],))
    runs = list({tuple(item.question for item in run): run for run in runs}.values())
    rng.shuffle(runs)
    return runs, watched, checks


def _on_paper(item: RoundItem) -> SheetItem:
    question = item.question
    way = item.way if worked(question, item.way) else ""
    return SheetItem(
        question, "hands" if question.hand else "scorecard" if item.holes else "row", way=way
    )


def _sort(item: SheetItem) -> tuple[str, bool]:
    return item.question.kind, item.form == "scorecard"


def _is_sum(item: SheetItem) -> bool:
    return _sort(item) == (Sum.kind, False)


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


def _rounds_its_first(item: SheetItem) -> bool:
    """9 + 8 is about its 9, so it is no model for adding 8."""
    first, *_, last = item.question.addends
    return item.way == "round" and last > 0 and first % 10 > last % 10 > 0


def _more_like(
    runs: Sequence[ItemRun], unwanted: Callable[[SheetItem], bool], count: int | None, rng: Random
) -> Iterator[ItemRun]:
    """Questions like the lesson's own, for a sheet that needs more than it has."""
    if any(isinstance(run[0].question, Spots) for run in runs):
        yield from (
            (SheetItem(Spots(spots), "row"),)
            for spots in rng.sample([*FIRST_SEEN], len(FIRST_SEEN))
        )
    sums = (run[0] for run in runs if _is_sum(run[0]) and not _rounds_its_first(run[0]))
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
        and not unwanted(replace(model, question=question))
    )
    # Twice as many, since some will be the lesson's own over again.
    yield from islice(found, 2 * max((count or _ENOUGH_FOR_A_PAGE) - len(runs) // 2, 0))


def _without_repeats(
    runs: Sequence[ItemRun], marks_of: Callable[[Question], set[Hashable]] = identities
) -> list[ItemRun]:
    seen, kept = set[Hashable](), []
    for run in runs:
        marks = {mark for item in run for mark in marks_of(item.question)}
        if seen.isdisjoint(marks):
            seen |= marks
            kept.append(run)
    return kept


def _closest_first(runs: list[ItemRun], example: SheetItem | None) -> list[ItemRun]:
    """Only the first few, or the page would have no room for the lesson's other cases."""
    if example is None:
        return runs
    like = [run for run in runs if _sort(run[0]) == _sort(example)]
    first = sorted(like, key=lambda run: distance(run[0].question, example))[:_CLOSELY_LIKE]
    return first + [run for run in runs if run not in first]


def _without_echoes(runs: Sequence[ItemRun], example: SheetItem | None) -> list[ItemRun]:
    """A plain sum gives way to any other kind, since it is the most easily replaced."""
    sums_last = sorted(runs, key=lambda run: _is_sum(run[0]))
    echoes = set(runs) - set(_without_repeats(sums_last, sums_in))
    like = [run for run in runs if example and _sort(run[0]) == _sort(example)]
    if echoes.issuperset(like):  # the example must be followed by one of its kind
        echoes -= set(like[:1])
    return [run for run in runs if run not in echoes]


def _rows(
    runs: Sequence[ItemRun], example: SheetItem | None, order: Order, closing: Container[Hashable]
) -> list[list[ItemRun]]:
    """A row of each kind in turn. The example's comes with its picture, and then without.

    The kinds in `closing`, which the lesson's checks ask, come before any others.
    """
    piles: dict[Hashable, list[ItemRun]] = {}
    if example:
        like = [run for run in runs if _sort(run[0]) == _sort(example)]
        same = [run for run in like if not distance(run[0].question, example)[0]]
        # Turn about, since a lesson may teach taking away as well as the example's adding.
        turns = zip_longest(same, (run for run in like if run not in same))
        mixed = list(filter(None, chain.from_iterable(turns)))
        if example.form in PICTURED:
            # With most support more of them keep the picture, whichever step they take.
            wanted = mixed if order.support == "most" else same
            piles["drawn"] = [run for run in wanted if _pictured(run[0]).form == example.form]
            if order.support == "most":
                # Only two columns fit in a row beside their blocks.
                again = _DRAWN[1 : 3 if example.form == "columns" else 2]
                piles |= dict.fromkeys(again, piles["drawn"])
        piles[_sort(example)] = mixed
    sorts = [sort for sort, _ in Counter(_sort(run[0]) for run in runs).most_common()]
    for sort in sorted(sorts, key=lambda sort: sort not in closing):
        piles.setdefault(sort, [run for run in runs if _sort(run[0]) == sort])
    rows: list[list[ItemRun]] = []
    left, most = set(runs), order.count or MOST_SUMS
    while left and sum(map(len, rows)) < most:
        for name, pile in piles.items():
            if not (pile := [run for run in pile if run in left]):
                continue
            drawn = name in _DRAWN
            shown = [(_pictured(run[0]),) if drawn else run for run in pile[:4]]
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

    def place(run: ItemRun) -> tuple[object, ...]:
        one = run[0].question
        return blank.example and distance(one, blank.example), grade(one)

    sections: dict[Hashable, list[ItemRun]] = {}
    for run in chain.from_iterable(rows):
        sections.setdefault(run[0].challenge or (run[0].form, _sort(run[0])), []).append(run)
    for section in sections.values():
        # Sorting would put a repeat next to its twin, and cards of spots in counting order.
        if len(set(section)) == len(section) and not isinstance(section[0][0].question, Spots):
            section.sort(key=place)
    runs = sorted(chain.from_iterable(sections.values()), key=lambda run: run[0].challenge)
    return replace(blank, items=tuple(chain.from_iterable(runs)))
