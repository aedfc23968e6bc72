"""Which wrong methods a child may have, from their first tries. The figures are our judgement."""

from collections.abc import Sequence
from dataclasses import replace

from golf_learn.tutor.learner.state import Suspect
from golf_learn.tutor.mistakes import name_mistakes, room_for
from golf_learn.tutor.questions import Question
from golf_learn.tutor.skills import skill_of
from golf_learn.tutor.slips.slip import ABOUT_CARDS

MOST_SUSPECTS = 5
_HEAVIEST = 3.0  # so that an old habit can be left behind
_PASSED_UP = 0.4  # of its weight stays, when a mistake could have shown and did not
_CLEARED = 0.1
_USUAL = 0.5


def after_try(suspects: Sequence[Suspect], question: Question, given: int) -> tuple[Suspect, ...]:
    """A wrong answer is shared among the mistakes that fit: most to the likeliest and the usual."""
    if question.accepts(given) and not suspects:
        return ()
    fitting, skill = name_mistakes(question, given), skill_of(question)

    def was_tested(suspect: Suspect) -> bool:
        """Easier sums of another skill say nothing, but a card scores the same in any hand."""
        alike = suspect.skill == skill or suspect.mistake in ABOUT_CARDS
        return alike and suspect.mistake in room_for(question)

    had = {one.mistake: one.weight for one in suspects}
    claims = {mistake: had.get(mistake, 0) + 0.5**rank for rank, mistake in enumerate(fitting, 1)}
    found = [
        Suspect(mistake, skill, had.get(mistake, 0) + claim / sum(claims.values()))
        for mistake, claim in claims.items()
    ]
    found += [
        replace(one, weight=one.weight * _PASSED_UP) if was_tested(one) else one
        for one in suspects
        if one.mistake not in fitting
    ]
    found.sort(key=lambda one: -one.weight)
    return tuple(
        replace(one, weight=round(min(one.weight, _HEAVIEST), 2))
        for one in found[:MOST_SUSPECTS]
        if one.weight >= _CLEARED
    )


def usual_slips(suspects: Sequence[Suspect]) -> tuple[str, ...]:
    """Those with enough behind them to overrule the order in which mistakes are named."""
    return tuple(one.mistake for one in suspects if one.weight >= _USUAL)
