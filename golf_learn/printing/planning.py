"""From what a grown-up asks for to the questions on a sheet."""

from collections import Counter
from collections.abc import Sequence
from itertools import cycle, groupby
from random import Random

from golf_learn.printing import MOST_SUMS
from golf_learn.printing.forms import (
    HOLES_A_CARD,
    default_forms,
    forms_for,
    likely_slips,
    room_for,
)
from golf_learn.printing.homework import family_note
from golf_learn.printing.lesson_sheets import lesson_sheet
from golf_learn.printing.order import Order
from golf_learn.printing.paging import EXAMPLE, note_height, pages
from golf_learn.printing.question_pool import QuestionPool, Wish, identities
from golf_learn.printing.sheet import FORMS, Sheet, SheetItem
from golf_learn.printing.working import MOST_STEPS, gives_away, pencil_steps
from golf_learn.tutor.mistakes import wrong_answers
from golf_learn.tutor.questions import Question
from golf_learn.tutor.skills import SKILLS, difficulty, skill_of
from golf_learn.tutor.skills.generators import dealt
from golf_learn.tutor.skills.skill import Form
from golf_learn.tutor.slips.slip import DIRECTION

_EXAMPLES_TRIED = 10
_FEWEST_WITH_WARM_UP = 6
_DULL = DIRECTION | {"off_by_one", "one_number_only"}  # they fit nearly every sum


def plan(order: Order, seed: str) -> Sheet:
    """Within a release, the same order and seed give the same sums, on either paper."""
    if order.lesson:
        return lesson_sheet(order.lesson, order, Random(seed))
    planner = _Planner(order, Random(seed))
    example = planner.example()
    items = planner.warm_up()
    items = planner.count_out(items, order.count) if order.count else planner.fill_pages(items)
    present = _skills_in(items)
    skills = tuple(skill for skill in order.skills if skill in present)
    items = _easy_first(planner.in_sections(items))
    return Sheet(
        skills, example, tuple(items), order.support, order.paper, order.key, note=planner.note
    )


class _Planner:
    """Deals whole rows, each form in turn, so that the page has no ragged gaps."""

    def __init__(self, order: Order, rng: Random) -> None:
        self.order, self.rng, self.note = order, rng, family_note(order)
        self.pool = QuestionPool(rng, signed=order.signed)
        self.dealt: Counter[str] = Counter()  # by skill, and by the mistakes that Birdie has made
        chosen = order.forms or default_forms(order.skills)
        self.skills: dict[Form, list[str]] = {form: [] for form in chosen}
        for skill in order.skills:
            fitting = [form for form in forms_for([skill]) if form in chosen]
            for form in fitting or SKILLS[skill].forms[:1]:
                self.skills.setdefault(form, []).append(skill)
        self.forms = [form for form, skills in self.skills.items() if skills]

    def example(self) -> SheetItem:
        """One that shows the whole method in a few steps, with no round number to hide it."""
        form = self.forms[0]
        skill = self.skills[form][0]
        found = self.pool.look(skill, form, _EXAMPLES_TRIED)
        if not found:
            raise ValueError(f"The form {form!r} suits no question of the skill {skill!r}.")
        items = [
            self._item(dealt(question, self.rng), form)
            for question in sorted(found, key=difficulty)
        ]
        middle = len(items) * 3 // 4

        def faults(place: int) -> tuple[int, ...]:
            item = items[place]
            count, question = len(pencil_steps(item)), item.question
            # Only a skill with very few questions can be left short by its example.
            spoilt = sum(map(gives_away(item), found)) if len(found) < _EXAMPLES_TRIED else 0
            bare = question.hand is not None and count < 3
            shown = (*question.addends, *question.choices, sum(question.addends) or question.answer)
            slight = sum(n % 10 == 0 or abs(n) < 3 or shown.count(n) > 1 for n in shown)
            return max(count, MOST_STEPS), spoilt, bare, slight, abs(place - middle)

        example = items[min(range(len(items)), key=faults)]
        self.pool.barred = gives_away(example)
        return example

    def warm_up(self) -> list[SheetItem]:
        skill = self.order.warm_up
        if not skill or (self.order.count or MOST_SUMS) < _FEWEST_WITH_WARM_UP:
            return []
        form: Form = "row" if "row" in forms_for([skill]) else "hands"
        count = room_for(form, [skill], "none").across
        easiest = sorted(self.pool.look(skill, form, 3 * count), key=difficulty)[:count]
        taken = (self.pool.take(skill, form, easiest.__contains__) for _ in easiest)
        return [SheetItem(question, form, warm_up=True) for question in taken if question]

    def count_out(self, items: list[SheetItem], count: int) -> list[SheetItem]:
        forms = cycle(self.forms)
        while len(items) < count:
            items = items + self._row(next(forms), count - len(items))
        return items

    def fill_pages(self, items: list[SheetItem]) -> list[SheetItem]:
        """One page, or as many as it takes for every skill to be there."""
        most_pages, taken = 0, EXAMPLE + note_height(self.note)
        while not most_pages or not _skills_in(items) >= set(self.order.skills):
            most_pages += 1
            fitting = list(self.forms)
            while fitting:
                form, before = fitting.pop(0), self.dealt.copy()
                more = items + self._row(form, MOST_SUMS)
                # On the shorter paper, so that the choice of paper never changes the sums.
                if (
                    len(pages(self.in_sections(more), self.order.support, "letter", taken))
                    <= most_pages
                ):
                    items = more
                    fitting.append(form)
                else:
                    self.dealt = before
                    self.pool.give_back(item.question for item in more[len(items) :])
        return items

    def in_sections(self, items: Sequence[SheetItem]) -> list[SheetItem]:
        """The example's form comes first, and Birdie's mistakes last."""
        first = self.forms[0]
        return sorted(items, key=lambda i: (not i.warm_up, i.form != first, FORMS.index(i.form)))

    def _row(self, form: Form, wanted: int) -> list[SheetItem]:
        skills = self.skills[form]
        items: list[SheetItem] = []
        for place in range(room_for(form, skills, self.order.support).across):
            if len(items) < wanted:
                # Birdie starts with the chief skill, however much of it there is already.
                chief = form == "mistake" and not place and len(skills) <= 2
                skill = skills[0] if chief else min(skills, key=self.dealt.__getitem__)
                items += self._place(skill, form, wanted - len(items))
                self.dealt[skill] += 1
        return items

    def _place(self, skill: str, form: Form, wanted: int) -> list[SheetItem]:
        if form == "scorecard" and (run := self.pool.take_run(skill, min(wanted, HOLES_A_CARD))):
            return [SheetItem(one, form, carries_on=bool(hole)) for hole, one in enumerate(run)]
        # Any way of setting an unused sum is better than a repeat.
        others = [other for other, skills in self.skills.items() if skill in skills]
        choices: list[Form] = [form, *others, "row"]
        while True:
            for choice in dict.fromkeys(choices):
                if choice != "scorecard" and (
                    question := self.pool.take(skill, choice, self._wish())
                ):
                    item = self._item(question, choice)
                    if choice == "mistake" and item.slip:
                        self.dealt[item.slip[0]] += 1
                    return [item]
            self.pool.start_again(skill)

    def _wish(self) -> Wish | None:
        """For a sum on which one of the child's own mistakes could show."""
        own = set(self.order.mistakes)
        if not own:
            return None
        return lambda question: any(mistake in own for mistake, _ in wrong_answers(question))

    def _item(self, question: Question, form: Form) -> SheetItem:
        own = self.order.mistakes
        theirs = [slip for slip in wrong_answers(question) if slip[0] in own] if own else []
        if form != "mistake":
            return SheetItem(question, form, theirs[0] if theirs else None)
        likely = theirs or likely_slips(question)
        # A different mistake each time, and for choice one that belongs to this kind of sum.
        slip = min(likely, key=lambda slip: self.dealt[slip[0]] + (slip[0] in _DULL))
        return SheetItem(question, form, slip)


def _skills_in(items: Sequence[SheetItem]) -> set[str]:
    return {skill_of(item.question) for item in items if not item.warm_up}


def _easy_first(items: Sequence[SheetItem]) -> list[SheetItem]:
    ordered: list[SheetItem] = []
    for _, group in groupby(items, lambda item: (item.warm_up, item.form)):
        section = list(group)
        # Sorting would break up a scorecard, and put any repeat next to its twin.
        repeats = len({frozenset(identities(item.question)) for item in section}) < len(section)
        if section[0].form != "scorecard" and not repeats:
            section.sort(key=lambda item: (item.question.kind, difficulty(item.question)))
        ordered += section
    return ordered
