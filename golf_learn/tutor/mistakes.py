"""Which methods give a child's answer, and what to say about it."""

from collections import Counter
from collections.abc import Container, Mapping, Sequence
from functools import lru_cache

from golf_learn.tutor.messages import Message
from golf_learn.tutor.questions import Question
from golf_learn.tutor.slips.hands import forgotten_rule
from golf_learn.tutor.slips.slip import COMMON, MISTAKES, Slip, wording

# A long sum can go wrong in so many ways that any guess would fit one. So of the answers that a
# child might guess, fewer than one in ten is ever given a name.
GUESSES = range(-20, 201)
MOST_NAMED = 20

_PLACE = {mistake: place for place, mistake in enumerate(MISTAKES)}


def name_mistakes(question: Question, answer: int) -> tuple[str, ...]:
    """The ids that fit, likeliest first. A right answer has none."""
    return tuple(slip.id for slip in _slips(question) if slip.answer == answer)


def nudge(
    question: Question, answer: int, *, without: Container[str] = (), usual: Sequence[str] = ()
) -> Message | None:
    """What to say about the likeliest mistake. It never holds the answer, nor its size.

    `without` holds ids that have been ruled out, as by asking "up or down?". `usual` holds the
    child's own mistakes, which come before any others that fit.
    """
    wordings = forgotten_rule(question.hand, answer) if question.hand else ()
    for slip in sorted(_slips(question), key=lambda slip: [*usual, slip.id].index(slip.id)):
        if slip.answer == answer and slip.id not in without:
            wordings += slip.wordings + wording(f"{slip.id}.plain")
            break
    return next((said for said in wordings if not _holds(said, question.answer)), None)


def wrong_answers(question: Question) -> tuple[tuple[str, int], ...]:
    """Each id with each answer that its method gives, likeliest first."""
    slips = sorted(_slips(question), key=lambda slip: (slip.far_fetched, slip.id not in COMMON))
    return tuple((slip.id, slip.answer) for slip in slips)


def thinking(question: Question, answer: int, mistake: str) -> Message | None:
    """How the child might tell it, where the method has been followed on these numbers."""
    fitting = (slip for slip in _slips(question) if (slip.id, slip.answer) == (mistake, answer))
    return next((slip.thinking for slip in fitting), None)


@lru_cache(maxsize=8192)  # a class page, or a round of practice, looks through many sums
def room_for(question: Question) -> Mapping[str, tuple[int, ...]]:
    """The mistakes that can show on it, and the answers that each gives, likeliest first."""
    found: dict[str, tuple[int, ...]] = {}
    for slip in _slips(question):
        found[slip.id] = (*found.get(slip.id, ()), slip.answer)
    return found


@lru_cache(maxsize=1024)
def _slips(question: Question) -> tuple[Slip, ...]:
    found: dict[tuple[str, int], Slip] = {}
    right = question.answer
    for slip in sorted(question.slips(), key=lambda slip: (slip.far_fetched, _PLACE[slip.id])):
        if slip.answer != right:
            found.setdefault((slip.id, slip.answer), slip)
    return _most_telling(tuple(found.values()))


def _most_telling(slips: tuple[Slip, ...]) -> tuple[Slip, ...]:
    """Keep within MOST_NAMED. The more answers a method can give, the less any of them tells."""
    guessable = [slip for slip in slips if slip.answer in GUESSES]
    if len(guessable) <= MOST_NAMED:
        return slips
    spread = Counter(slip.id for slip in guessable if not slip.far_fetched)
    guessable.sort(key=lambda slip: (slip.far_fetched, spread[slip.id]))
    dropped = list(dict.fromkeys(slip.answer for slip in guessable))[MOST_NAMED:]
    return tuple(slip for slip in slips if slip.answer not in dropped)


def _holds(said: Message, answer: int) -> bool:
    return any(isinstance(value, int) and abs(value) == abs(answer) for _, value in said.values)
