"""From a lesson's file to the items of a round, for one child and one go at it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from golf_learn.activities.player import Player
from golf_learn.activities.rounds import RoundItem
from golf_learn.game.rules import FAMILY
from golf_learn.game.scoring import score
from golf_learn.tutor.learner import writes_signed
from golf_learn.tutor.lessons import Lesson, LessonStep, contents
from golf_learn.tutor.questions import Compare, FindMistake, Hand, Missing, Sum, change
from golf_learn.tutor.skills import SKILLS, questions
from golf_learn.tutor.skills.generators import with_suits

CHECKS = 3  # in a lesson that marks none of its own


def is_stretch(lesson: Lesson) -> bool:
    return lesson.skill is not None and SKILLS[lesson.skill].stretch


def items_for(lesson: Lesson, player: Player, rng: Random, go: int = 0) -> list[RoundItem]:
    items: list[RoundItem] = []
    for step in lesson.steps:
        way = step.method or lesson.method or ""
        first, *rest = (
            replace(item, way=way) for item in _of_step(step, lesson, player, rng, go, items)
        )
        items += [replace(first, say=step.say or "", tip=step.tip or ""), *rest]
    if not any(item.do == "check" for item in items):
        alone = [place for place, item in enumerate(items) if item.do == "alone"]
        for place in alone[-CHECKS:]:
            items[place] = replace(items[place], do="check")
    return items


def borrowed(name: str, lesson: Lesson, player: Player, rng: Random) -> list[RoundItem]:
    """A lesson's closing questions, to ask outside it. Any that could be guessed come last."""
    items = items_for(lesson, player, rng, rng.randrange(contents.MOST_GOES))
    checks = [
        RoundItem(item.do, item.kind, item.text, totals=item.totals, way=item.way, lesson=name)
        for item in items
        if item.do == "check"
    ]
    return sorted(rng.sample(checks, len(checks)), key=lambda item: bool(item.question.choices))


def _of_step(
    step: LessonStep,
    lesson: Lesson,
    player: Player,
    rng: Random,
    go: int,
    so_far: Sequence[RoundItem],
) -> Iterator[RoundItem]:
    no_minus = player.settings.no_minus and not is_stretch(lesson)
    signed = writes_signed(player.profile.learner, age=player.settings.age)
    if step.make and lesson.skill:
        made = questions(
            lesson.skill, step.make + len(so_far), rng, no_minus=no_minus, signed=signed
        )
        made.sort(key=lambda new: any(new.text == item.text for item in so_far))
        yield from (RoundItem.of(step.do, question) for question in made[: step.make])
    elif step.do == "tell" and not step.cards:
        yield _shown(step, [goes[go % len(goes)] for goes in step.run])
    else:
        checks = [item for item in so_far if item.do == "check"]
        is_a_pattern = step.do == "alone" and not (step.scorecard or step.story or step.which_sum)
        for place, goes in enumerate(step.run):
            in_turn = [goes[(go + later) % len(goes)] for later in range(len(goes))]
            sets = (
                list(_of_text(step, text, no_minus=no_minus, signed=signed)) for text in in_turn
            )
            chosen = (
                min(sets, key=partial(_staleness, so_far, checks))
                if step.do == "check"
                else next(sets)
            )
            checks += chosen
            for item in chosen:
                text = item.text if step.do == "watch" else item.question.shuffled(rng).text
                yield replace(item, text=text, follows=bool(place) and is_a_pattern)


def _staleness(
    so_far: Sequence[RoundItem], checks: Sequence[RoundItem], some: Sequence[RoundItem]
) -> tuple[bool, bool]:
    """A check passes over numbers that have come up already, and over another check's answer."""
    seen = {item.question.identity for item in so_far if item.kind}
    typed = {item.question.answer for item in checks if not item.question.choices}
    return any(one.question.identity in seen for one in some), any(
        one.question.answer in typed for one in some
    )


def _shown(step: LessonStep, texts: list[str]) -> RoundItem:
    if step.sum:
        return RoundItem(
            "tell", sums=tuple(contents.QUESTIONS["sum"](one).written for one in texts)
        )
    scores = contents.scores(texts[0]) if texts else ()
    return RoundItem("tell", holes=scores) if step.scorecard else RoundItem("tell", totals=scores)


def _of_text(step: LessonStep, text: str, *, no_minus: bool, signed: bool) -> Iterator[RoundItem]:
    if step.cards:
        rules = FAMILY.with_options("no-minus") if no_minus else FAMILY
        # The same cards get the same suits, so that a child knows them again in the next step.
        yield RoundItem.of(
            step.do, Hand(score(with_suits(contents.cards(text), Random(text)), rules))
        )
    elif step.scorecard:
        holes = contents.scores(text)
        for hole, points in enumerate(holes[1:], start=1):
            asked = change(sum(holes[:hole]), points, signed=signed)
            yield replace(RoundItem.of(step.do, asked), holes=holes[: hole + 1])
    elif step.lower or step.gap:
        low, high = sorted(totals := contents.scores(text))
        gap = Sum(high, (("-", low),)) if low >= 0 else Missing(low, high)
        yield replace(RoundItem.of(step.do, gap if step.gap else Compare(*totals)), totals=totals)
    else:
        question = contents.QUESTIONS[step.given[0]](text)
        yield RoundItem.of(step.do, question)
        if isinstance(question, FindMistake) and step.do in ("look", "alone"):
            yield replace(RoundItem.of("alone", question.working), lead="mend")
