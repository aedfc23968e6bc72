"""The public functions: score a hand, and check an answer as the tutor would."""

from dataclasses import dataclass
from typing import Literal

from golf_learn.game.rules import parse_rules
from golf_learn.game.scoring import HandScore, parse_hand, score
from golf_learn.tutor.hints import hints
from golf_learn.tutor.mistakes import name_mistakes
from golf_learn.tutor.questions import Hand, Question, parse_sum
from golf_learn.tutor.reading import read_answer
from golf_learn.words import say


@dataclass(frozen=True)
class Result:
    outcome: Literal["right", "wrong", "unreadable"]
    hints: tuple[str, ...] = ()  # for a wrong answer, gentlest first
    mistakes: tuple[str, ...] = ()  # ids of those that fit a wrong answer, likeliest first


def score_hand(cards: str, *, rules: str = "family") -> HandScore:
    """Score four cards, with or without suits. A bad hand raises ValueError.

    `rules` is "family", "little", "knock", "doubles", "tens", "countdown" or "par", with any
    options after it: "knock+no-minus". In "tens" every card needs its suit.

    >>> score_hand("J Q 4 A").total
    25
    """
    if not isinstance(cards, str) or not isinstance(rules, str):
        raise TypeError('Give the cards and the rules as text: "J Q 4 A", rules="family".')
    chosen = parse_rules(rules)
    return score(parse_hand(cards, chosen), chosen)


def check_answer(question: str | HandScore, answer: str | int) -> Result:
    """Mark an answer to a sum such as "12 + (-5)", or to a scored hand.

    A sum has 2 to 20 whole numbers of up to 6 digits; a bad one raises ValueError. An answer that
    is not one whole number is unreadable.

    >>> check_answer("27 + 19", "36").outcome
    'wrong'
    """
    if not isinstance(question, str | HandScore):
        raise TypeError('A question is a sum such as "27 + 19", or what score_hand returned.')
    asked: Question = parse_sum(question) if isinstance(question, str) else Hand(question)
    given = read_answer(answer) if isinstance(answer, str | int) else None
    if given is None:
        return Result("unreadable")
    if given == asked.answer:
        return Result("right")
    return Result("wrong", tuple(map(say, hints(asked, given))), name_mistakes(asked, given))
