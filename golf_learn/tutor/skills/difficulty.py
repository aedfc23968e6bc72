"""How hard a question is, on the scale of the ratings. The figures are our judgement."""

from golf_learn.tutor.questions import Compare, Hand, Question, Sum
from golf_learn.tutor.skills.syllabus import skill_of, terms_of, trades

# A middling sum of each skill. A child rated 1.7 above it gets 85% of them right.
USUAL = {
    "card-values": 0.0,
    "add-within-10": 0.9,
    "make-ten": 1.5,
    "tens-and-ones": 1.9,
    "compare": 2.0,
    "add-within-20": 2.7,
    "subtract-within-20": 3.1,
    "add-several": 3.7,
    "add-no-regroup": 3.9,
    "add-regroup": 4.9,
    "add-past-100": 5.5,
    "subtract-no-regroup": 5.0,
    "subtract-regroup": 6.1,
    "below-zero": 6.2,
    "add-negative": 6.6,
    "cross-zero": 7.2,
}
_FIRST_GUESS = {5: 0.0, 6: 3.0, 7: 4.3, 8: 5.6, 9: 6.5, 10: 7.2}


def first_guess(age: int) -> float:
    return _FIRST_GUESS[min(max(age, min(_FIRST_GUESS)), max(_FIRST_GUESS))]


def difficulty(question: Question) -> float:
    skill = skill_of(question)
    return USUAL[skill] + _beyond_usual(question, skill)


def _beyond_usual(question: Question, skill: str) -> float:
    terms = terms_of(question)
    sizes = sorted(map(abs, terms))
    if isinstance(question, Compare):
        if skill == "below-zero":
            return 0.4 if max(terms) < 0 else -0.2
        return -1.0 if sizes[-1] <= 10 else 0.3 * (len(str(sizes[0])) - 2) + 0.3 * (sizes[0] > 20)
    if skill == "card-values":
        assert isinstance(question, Hand)
        return 0.35 * (len(question.score.cards) - 3) + 3.0 * (question.answer < 0)
    if skill == "make-ten":
        return 0.12 * (question.answer - 5)
    if skill in ("below-zero", "add-negative", "cross-zero"):
        return _with_minus(question, skill)
    if sum(map(bool, terms)) < 2:
        return -1.5  # nothing is added or taken
    if skill == "tens-and-ones":
        return 0.3 * (sum(terms) // 10 > 1) + 0.1 * (len(terms) - 3)
    if skill == "add-several":
        return 0.5 * (len(terms) - 3) + 0.4 * (trades(terms) - 1) - 0.4 * (sum(terms) <= 20)
    if sizes[-1] <= 20 and sum(terms) <= 20:
        # Small sums are counted, so what matters is how far there is to count.
        small = skill == "subtract-within-20" and sizes[-1] <= 10
        return 0.15 * (min(sum(sizes[:-1]), 6) - 3) + 0.3 * (trades(terms) - 0.5) - 0.8 * small
    across_zero = min(terms) < 0 and trades(terms) > 1
    return 0.6 * (sizes[0] >= 10) - 0.3 + 0.4 * (trades(terms) > 1) + 0.3 * across_zero


def _with_minus(question: Question, skill: str) -> float:
    """Counting back comes first, then hopping back, then starting below zero, then brackets."""
    if skill == "below-zero":
        return -0.6
    if not isinstance(question, Sum):
        return -0.3
    brackets = any(number < 0 for _, number in question.rest)
    return 0.5 * (question.first < 0) + 0.7 * brackets - 0.4
