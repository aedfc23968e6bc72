"""From what a grown-up asks for to the questions on a sheet."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, groupby
from random import Random

from golf_learn.printing.forms import (
    HOLES_A_CARD,
    default_forms,
    forms_for,
    room_for,
    usual_forms,
)
from golf_learn.printing.paging import fits_one_page
from golf_learn.printing.sheet import FORMS, MOST_SUMS, Form, Item, Paper, Sheet, Support
from golf_learn.printing.supply import Supply, Wish, identity
from golf_learn.printing.working import MOST_STEPS, gives_away, steps
from golf_learn.tutor.mistakes import DIRECTION, wrong_answers
from golf_learn.tutor.questions import Hand, Question
from golf_learn.tutor.skills import SKILLS, skill_of
from golf_learn.tutor.skills.difficulty import difficulty
from golf_learn.tutor.skills.syllabus import terms_of

_EXAMPLES_TRIED = 10
_DULL = DIRECTION | {"off_by_one", "one_number_only"}  # they fit nearly every sum


@dataclass(frozen=True)
class Order:
    skills: tuple[str, ...]
    forms: tuple[Form, ...] = ()  # none means the usual ones
    count: int | None = None  # None fills one page
    support: Support = "some"
    paper: Paper = "a4"
    key: bool = True
    warm_up: str | None = None  # an easy skill to begin with
    mistakes: tuple[str, ...] = ()  # to practise, and for Birdie to make
    signed: bool = True  # whether 2 − 5 may be written 2 + (−5)

    def __post_init__(self) -> None:
        if not self.skills:
            raise ValueError("Choose at least one skill.")
        for skill in self.skills:
            if skill not in SKILLS:
                raise ValueError(f"Unknown skill {skill[:30]!r}. Choose from: {', '.join(SKILLS)}.")
        if self.count is not None and not 1 <= self.count <= MOST_SUMS:
            raise ValueError(f"A sheet has 1 to {MOST_SUMS:,} sums.")


def plan(order: Order, seed: str) -> Sheet:
    """Within a release, the same order and seed give the same sums, on either paper."""
    planner = _Planner(order, Random(seed))
    example = planner.example()
    items: list[Item] = []
    for form, warm_up in planner.rows():
        wanted = order.count - len(items) if order.count else MOST_SUMS
        row = planner.row(form, wanted, warm_up=warm_up)
        if order.count or not items or fits_one_page(_by_form([*items, *row]), order.support):
            items += row
        else:
            planner.close(form)
        if len(items) == order.count:
            break
    skills = tuple(dict.fromkeys(skill_of(item.question) for item in items if not item.warm_up))
    skills = tuple(skill for skill in order.skills if skill in skills)
    return Sheet(skills, example, _easy_first(items), order.support, order.paper, order.key)


class _Planner:
    """Deals whole rows, each form in turn, so that the page has no ragged gaps."""

    def __init__(self, order: Order, rng: Random) -> None:
        self.order = order
        self.supply = Supply(rng, signed=order.signed)
        self.dealt: Counter[str] = Counter()  # by skill, and by the mistakes that Birdie has made
        chosen = order.forms or default_forms(order.skills)
        self.skills: dict[Form, list[str]] = {form: [] for form in chosen}
        for skill in order.skills:
            fitting = [form for form in forms_for([skill]) if form in chosen]
            for form in fitting or usual_forms(skill)[:1]:
                self.skills.setdefault(form, []).append(skill)
        self.open = [form for form, skills in self.skills.items() if skills]

    def example(self) -> Item:
        """One that shows the whole method in a few steps, with no round number to hide it."""
        form = min(self.open, key=FORMS.index)
        skill = self.skills[form][0]
        found = self.supply.look(skill, form, _EXAMPLES_TRIED)
        items = [self._item(question, form) for question in sorted(found, key=difficulty)]
        middle = len(items) * 3 // 4

        def faults(place: int) -> tuple[int, ...]:
            item = items[place]
            count, question = len(steps(item)), item.question
            # Only a skill with very few questions can be left short by its example.
            spoilt = sum(map(gives_away(item), found)) if len(found) < _EXAMPLES_TRIED else 0
            bare = isinstance(question, Hand) and count < 3
            round_numbers = sum(n % 10 == 0 for n in (*terms_of(question)[1:], question.answer))
            return max(count, MOST_STEPS), spoilt, bare, round_numbers, abs(place - middle)

        example = items[min(range(len(items)), key=faults)]
        self.supply.barred = gives_away(example)
        self.dealt.clear()
        return example

    def rows(self) -> Iterator[tuple[Form, bool]]:
        if self.order.warm_up and (self.order.count or MOST_SUMS) >= 6:
            yield "row" if "row" in forms_for([self.order.warm_up]) else "hands", True
        for form in cycle(list(self.open)):
            if not self.open:
                return
            if form in self.open:
                yield form, False

    def close(self, form: Form) -> None:
        self.open.remove(form)

    def row(self, form: Form, wanted: int, *, warm_up: bool) -> list[Item]:
        skills = [self.order.warm_up] if warm_up and self.order.warm_up else self.skills[form]
        items: list[Item] = []
        for _ in range(room_for(form, skills, self.order.support).across):
            if len(items) < wanted:
                skill = min(skills, key=lambda skill: self.dealt[skill])
                items += self._place(skill, form, wanted - len(items))
                self.dealt[skill] += 1
        return [replace(item, warm_up=warm_up) for item in items]

    def _place(self, skill: str, form: Form, wanted: int) -> list[Item]:
        if form == "scorecard" and (run := self.supply.take_run(skill, min(wanted, HOLES_A_CARD))):
            return [Item(one, form, carries_on=bool(hole)) for hole, one in enumerate(run)]
        # Any way of setting an unused sum is better than a repeat.
        others = [other for other, skills in self.skills.items() if skill in skills]
        choices: list[Form] = [form, *others, "row"]
        while True:
            for choice in dict.fromkeys(choices):
                if choice != "scorecard" and (
                    question := self.supply.take(skill, choice, self._wish(skill, choice))
                ):
                    return [self._item(question, choice)]
            self.supply.start_again(skill)

    def _wish(self, skill: str, form: Form) -> Wish | None:
        """For a sum on which one of the child's own mistakes could show."""
        own = set(self.order.mistakes)
        if not own or (skill == self.order.warm_up and form != "mistake"):
            return None
        return lambda question: any(mistake in own for mistake, _ in wrong_answers(question))

    def _item(self, question: Question, form: Form) -> Item:
        own = self.order.mistakes
        slips = wrong_answers(question) if own or form == "mistake" else ()
        theirs = [slip for slip in slips if slip[0] in own]
        if form != "mistake":
            return Item(question, form, theirs[0] if theirs else None)
        likely = [slip for slip in slips if slip[1] >= 0 or question.answer < 0] or slips
        # A different mistake each time, and for choice one that belongs to this kind of sum.
        slip = min(theirs or likely[:6], key=lambda slip: self.dealt[slip[0]] + (slip[0] in _DULL))
        self.dealt[slip[0]] += 1
        return Item(question, form, slip)


def _section(item: Item) -> tuple[bool, int]:
    return not item.warm_up, FORMS.index(item.form)


def _by_form(items: Sequence[Item]) -> list[Item]:
    return sorted(items, key=_section)


def _easy_first(items: Sequence[Item]) -> tuple[Item, ...]:
    ordered: list[Item] = []
    for _, group in groupby(_by_form(items), _section):
        section = list(group)
        # Sorting would break up a scorecard, and put any repeat next to its twin.
        repeats = len({identity(item.question) for item in section}) < len(section)
        if section[0].form != "scorecard" and not repeats:
            section.sort(key=lambda item: (item.question.kind, difficulty(item.question)))
        ordered += section
    return tuple(ordered)
