"""From what a grown-up asks for to the questions on a sheet."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import chain, cycle, groupby, islice
from math import inf
from random import Random

from golf_learn.printing import MOST_SUMS
from golf_learn.printing.challenges import challenges
from golf_learn.printing.forms import (
    HOLES_A_CARD,
    default_forms,
    forms_for,
    likely_slips,
    room_for,
)
from golf_learn.printing.grading import grade, is_slight, step_of, takes_chief_step
from golf_learn.printing.homework import family_note
from golf_learn.printing.lesson_sheets import lesson_sheet
from golf_learn.printing.methods import in_way
from golf_learn.printing.order import Order
from golf_learn.printing.paging import EXAMPLE, free_height, note_height, pages, section_of, task_of
from golf_learn.printing.question_pool import QuestionPool, Wish, identities
from golf_learn.printing.sheet import FORMS, Sheet, SheetItem
from golf_learn.printing.working import MOST_STEPS, gives_away, pencil_steps
from golf_learn.tutor.mistakes import room_for as mistakes_possible_on
from golf_learn.tutor.naming import needs_telling
from golf_learn.tutor.questions import Question
from golf_learn.tutor.skills import SKILLS, skill_of
from golf_learn.tutor.skills.generators import dealt
from golf_learn.tutor.skills.skill import Form
from golf_learn.tutor.slips.slip import DIRECTION
from golf_learn.tutor.ways import worked

_EXAMPLES_TRIED = 10
_ENOUGH = 5  # to choose the example from, where each takes time to find
_FURTHER = 60  # to try, if none of those can show the mistake
_FEWEST_WITH_WARM_UP = 6
_OPENING = 2  # questions under the example, which alone may be slight
_MOST_ALIKE = 2  # questions with one answer, and one more for each dozen on the sheet
_SPARE = 10  # questions to make a challenge from
_DULL = DIRECTION | {"off_by_one", "one_number_only"}  # they fit nearly every sum


def plan(order: Order, seed: str) -> Sheet:
    """Within a release, the same order and seed give the same sums, on either paper."""
    if order.lesson:
        return lesson_sheet(order.lesson, order, Random(seed))
    planner = _Planner(order, Random(seed))
    example = planner.example()
    note = family_note(order, example)
    items = planner.challenge() or planner.warm_up()
    if order.count:
        items = planner.count_out(items, order.count)
    else:
        items = planner.fill_pages(items, EXAMPLE + note_height(note))
    present = _skills_in(items)
    skills = tuple(skill for skill in order.skills if skill in present)
    items = _easy_first(planner.in_sections(items), planner.like_example)
    return Sheet(skills, example, tuple(items), order.support, order.paper, order.key, note=note)


class _Planner:
    """Deals whole rows, each form in turn, so that the page has no ragged gaps."""

    def __init__(self, order: Order, rng: Random) -> None:
        self.order, self.rng = order, rng
        self.pool = QuestionPool(rng, signed=order.signed, level=order.level)
        self.dealt: Counter[str] = Counter()  # by skill, and by the mistakes that Birdie has made
        self.answers: Counter[int] = Counter()
        chosen = order.forms or default_forms(order.skills)
        self.skills: dict[Form, list[str]] = {form: [] for form in chosen}
        for skill in order.skills:
            fitting = [form for form in forms_for([skill]) if form in chosen]
            for form in fitting or SKILLS[skill].forms[:1]:
                self.skills.setdefault(form, []).append(skill)
        self.like_example: Wish = lambda question: True
        self.task = ""  # the example's
        self.modelled = 0  # questions of the example's skill and form, so far
        self.forms = [form for form, skills in self.skills.items() if skills]
        # A child who finds it hard needs more of the example's own method.
        self.turns = self.forms[:1] * (order.level == "easier") + self.forms

    def example(self) -> SheetItem:
        """One that shows the whole method in a few steps, with no round number to hide it."""
        form = self.forms[0]
        skill = self.skills[form][0]
        chief = partial(takes_chief_step, skill=skill)
        found = self.pool.look(skill, form, _EXAMPLES_TRIED)
        few = found if len(found) < _EXAMPLES_TRIED else []
        if not found:
            raise ValueError(f"The form {form!r} suits no question of the skill {skill!r}.")
        if not all(map(chief, found)):
            found = self.pool.look(skill, form, _ENOUGH, chief) or found
        # Birdie's slip is plainer in a written sum than in a hand.
        found = [one for one in found if not one.hand] or found
        # It can show the child's mistake, and takes the step that most such questions take.
        showing = self._showing(found)
        if not showing and skill != "card-values":  # where one card comes first, come what may
            showing = self._showing(self.pool.look(skill, form, _FURTHER))
        showing = showing or found
        [(step, _)] = Counter((step_of(one), chief(one)) for one in showing).most_common(1)
        self.like_example = lambda one: (
            skill_of(one) == skill and (step_of(one), chief(one)) == step
        )
        alike = sorted(filter(self.like_example, showing), key=grade)
        middle = len(alike) * (1 if self.order.level == "easier" else 3) // 4
        places = sorted(
            range(len(alike)), key=lambda at: (_slightness(alike[at]), abs(at - middle))
        )
        # Working one through takes time, so the first with no fault ends the search.
        tried: dict[SheetItem, tuple[int, ...]] = {}
        for place in places:
            item = self._item(dealt(alike[place], self.rng), form)
            count = len(pencil_steps(item))
            # Only a skill with very few questions can be left short by its example.
            spoilt = sum(map(gives_away(item), few)) if few else 0
            bare = item.question.hand is not None and count < 3
            tried[item] = max(count - MOST_STEPS, 0), spoilt, bare
            if not any(tried[item]):
                break
        example = min(tried, key=tried.__getitem__)
        self.pool.barred = gives_away(example)
        self.task = task_of(example.question, form)
        return example

    def _showing(self, found: list[Question]) -> list[Question]:
        """Some that can show the commonest of their mistakes that any can."""
        for mistake in self.order.mistakes:
            able = (one for one in found if mistake in mistakes_possible_on(one))
            if showing := list(islice(able, _ENOUGH)):
                return showing
        return [] if self.order.mistakes else found

    def challenge(self) -> list[SheetItem]:
        skill = self.order.skills[0] if self.order.level == "harder" else self.order.challenge
        if not skill:
            return []
        if skill not in self.order.skills:  # so the rest of the sheet needs none of them
            return challenges(self.pool.look(skill, "row", 2 * _SPARE), self.order, self.rng)
        spare = self.pool.look(skill, "row", _SPARE)
        if len(spare) == _SPARE:  # or else the rest of the sheet needs them all
            self.pool.set_aside(skill, spare)
        return challenges(spare, self.order, self.rng)

    def warm_up(self) -> list[SheetItem]:
        skill = self.order.warm_up
        if not skill or (self.order.count or MOST_SUMS) < _FEWEST_WITH_WARM_UP:
            return []
        form: Form = "row" if "row" in forms_for([skill]) else "hands"
        count = room_for(form, [skill], "none").across
        # A child who is sure of a skill needs none of its smallest numbers.
        pool = QuestionPool(self.rng, signed=self.order.signed)
        pool.barred = self.pool.barred
        # It stands over the example, so its cards must need no explaining.
        # One card is no harder than it is big, so those are the smallest of them all.
        among = 2 * count if form == "row" else _EXAMPLES_TRIED
        found = pool.look(skill, form, among + count, _is_plain)
        tasks = Counter(task_of(one, form) for one in found)
        alike = [one for one in found if task_of(one, form) == tasks.most_common(1)[0][0]]
        easiest = sorted(alike[:among], key=lambda one: (is_slight(one), grade(one)))
        taken = (pool.take(skill, form, {one}.__contains__) for one in easiest[:count])
        items = [SheetItem(question, form, warm_up=True) for question in taken if question]
        self.pool.set_aside(skill, (item.question for item in items))
        self.answers.update(item.question.answer for item in items)
        return items

    def count_out(self, items: list[SheetItem], count: int) -> list[SheetItem]:
        forms = cycle(self.turns)
        while len(items) < count:
            items = items + self._row(next(forms), count - len(items))
        return items

    def fill_pages(self, items: list[SheetItem], taken: float) -> list[SheetItem]:
        """One page, or as many as it takes for every skill to be there."""
        most_pages, support = 0, self.order.support
        while not most_pages or not _skills_in(items) >= set(self.order.skills):
            most_pages += 1
            fitting, spare = list(self.turns), inf
            while fitting:
                form, before = fitting.pop(0), self.dealt.copy()
                if room_for(form, self.skills[form], support).height > spare:
                    continue  # dealing a row only to give it back takes time
                more = items + self._row(form, MOST_SUMS)
                # On the shorter paper, so that the choice of paper never changes the sums.
                made = pages(self.in_sections(more), support, "letter", taken)
                if len(made) <= most_pages:
                    items = more
                    fitting.append(form)
                    if len(made) == most_pages:
                        used = sum(row.height for row in made[-1])
                        spare = free_height("letter", most_pages - 1, taken) - used
                else:
                    self.dealt = before
                    self.answers.subtract(item.question.answer for item in more[len(items) :])
                    self.pool.give_back(item.question for item in more[len(items) :])
        return items

    def in_sections(self, items: Sequence[SheetItem]) -> list[SheetItem]:
        """The example's form comes first, and Birdie's mistakes last but for a challenge."""

        def place(item: SheetItem) -> tuple[object, ...]:
            form, task = item.form, task_of(item.question, item.form)
            later = form != self.forms[0], FORMS.index(form), task != self.task, task
            return not item.warm_up, item.challenge, *later

        return sorted(items, key=place)

    def _row(self, form: Form, wanted: int) -> list[SheetItem]:
        skills = self.skills[form]
        items: list[SheetItem] = []
        for place in range(room_for(form, skills, self.order.support).across):
            if len(items) < wanted:
                # Birdie starts with the chief skill, however much of it there is already.
                chief = form == "mistake" and not place and len(skills) <= 2
                skill = skills[0] if chief else min(skills, key=self.dealt.__getitem__)
                placed = self._place(skill, form, wanted - len(items), items[:1])
                items += placed
                self.answers.update(item.question.answer for item in placed)
                self.dealt[skill] += 1
        return items

    def _place(
        self, skill: str, form: Form, wanted: int, beside: list[SheetItem]
    ) -> list[SheetItem]:
        # A second task would need a heading of its own, and leave this row short.
        tasks = [task_of(item.question, form) for item in beside]
        alike: list[Wish] = [lambda one: task_of(one, form) in tasks] * any(tasks)
        holes = min(wanted, HOLES_A_CARD)
        if form == "scorecard" and (
            run := self.pool.take_run(skill, holes, *self._wishes(skill, form))
        ):
            return [SheetItem(one, form, carries_on=bool(hole)) for hole, one in enumerate(run)]
        # Any way of setting an unused sum is better than a repeat.
        others = [other for other, skills in self.skills.items() if skill in skills]
        others.sort(key=lambda other: other != "row")  # which takes the least room
        choices: list[Form] = [form, *others, "row"]
        while True:
            for choice in dict.fromkeys(choices):
                if choice != "scorecard" and (
                    question := self.pool.take(skill, choice, *alike, *self._wishes(skill, choice))
                ):
                    item = self._item(question, choice)
                    if choice == "mistake" and item.slip:
                        self.dealt[item.slip[0]] += 1
                    return [item]
            self.pool.start_again(skill)

    def _wishes(self, skill: str, form: Form) -> list[Wish]:
        """For the next question. Under the example, three in four take its step.

        Further down, two in three take the skill's chief step.
        """
        most = _MOST_ALIKE + self.answers.total() // 12
        varied: list[Wish] = [lambda one: self.answers[one.answer] < most]
        worthwhile: list[Wish] = [lambda one: not is_slight(one)]
        if (form, skill) != (self.forms[0], self.skills[self.forms[0]][0]):
            # The other levels have chosen their numbers already.
            wanted = self.order.level == "usual" and self.dealt[skill] % 3 > 0
            chief: list[Wish] = [partial(takes_chief_step, skill=skill)] * wanted
            return [*varied, *worthwhile, self._shows_mistake, *chief]
        self.modelled += 1
        like = [self.like_example] * bool(self.modelled % 4)
        wishes = [*like, *varied, *worthwhile * (self.modelled > _OPENING), self._shows_mistake]
        if self.modelled == 1 and self.order.level == "easier":  # it starts really small
            for one in sorted(self.pool.look(skill, form, _EXAMPLES_TRIED), key=grade):
                if all(wish(one) for wish in wishes):
                    return [{one}.__contains__]
        return wishes

    def _shows_mistake(self, question: Question) -> bool:
        """Whether one of the child's own could show on it, if they have any."""
        own, way = self.order.mistakes, self.order.way
        if way and not worked(question, way):
            return False
        return not own or any(mistake in mistakes_possible_on(question) for mistake in own)

    def _item(self, question: Question, form: Form) -> SheetItem:
        own = self.order.mistakes
        possible = mistakes_possible_on(question) if own else {}
        theirs = [(one, given) for one in own for given in possible.get(one, ())]
        if form != "mistake":
            item = SheetItem(question, form, theirs[0] if theirs else None)
            return in_way(item, self.order.way)
        likely = theirs or likely_slips(question)
        # A different mistake each time, and for choice one that belongs to this kind of sum.
        slip = min(likely, key=lambda slip: self.dealt[slip[0]] + (slip[0] in _DULL))
        return SheetItem(question, form, slip)


def _slightness(question: Question) -> int:
    """Round numbers, tiny ones and twins hide a method, as does an answer with no tens left."""
    if question.hand and len(question.hand.cards) == 1:  # its method is to count the spots
        return 2 * (not _is_plain(question)) + (question.answer < 4)
    shown = (*question.addends, *question.choices, sum(question.addends) or question.answer)
    loses_tens = 0 <= question.answer < 10 < 20 < shown[0]
    backwards = len(question.addends) == 2 and 0 < shown[0] < shown[1] < 10  # 3 + 8, for 8 + 3
    return (
        loses_tens + backwards + sum(n % 10 == 0 or abs(n) < 3 or shown.count(n) > 1 for n in shown)
    )


def _is_plain(question: Question) -> bool:
    return not (question.hand and any(map(needs_telling, question.hand.groups)))


def _skills_in(items: Sequence[SheetItem]) -> set[str]:
    return {skill_of(item.question) for item in items if not (item.warm_up or item.challenge)}


def _easy_first(items: Sequence[SheetItem], like_example: Wish) -> list[SheetItem]:
    """Within each section. In the one under the example, those like it come before any others."""
    ordered: list[SheetItem] = []

    def place(cell: list[SheetItem]) -> tuple[object, ...]:
        one = cell[0].question
        unlike = all(item.warm_up for item in ordered) and not like_example(one)
        by_heart = len(one.addends) < 2 and not _is_plain(one)  # a King, as against spots to count
        return unlike, one.kind, by_heart, not is_slight(one), grade(one)

    for _, group in groupby(items, section_of):
        section = list(group)
        cells: list[list[SheetItem]] = []
        for item in section:
            cells += [] if item.carries_on else [[]]
            cells[-1].append(item)
        # Sorting would put any repeat next to its twin.
        if len({frozenset(identities(item.question)) for item in section}) == len(section):
            cells.sort(key=place)
        ordered += chain.from_iterable(cells)
    return ordered
