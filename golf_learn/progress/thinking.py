"""What a child was probably thinking, told with a sum of their own."""

from golf_learn.progress.habits import Example
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.mistakes import thinking
from golf_learn.tutor.questions import Question
from golf_learn.words import number, translate


def probably_thinking(name: str, mistake: str, example: Example) -> str:
    """It holds the name as it was typed, so escape it like any user's text."""
    own = thinking(example.question, example.given, mistake)
    return translate(
        "thinking.account" if own else "thinking.account_plain",
        name=name,
        given=example.given,
        sum=_named(example.question),
        own=own,
        why=message(f"mistakes.{mistake}.thinking"),
    )


def _named(question: Question) -> Message | str:
    if question.hand:
        return message("thinking.cards", cards=[card.rank for card in question.hand.cards])
    if question.choices:
        return message("thinking.lower", numbers=list(map(number, question.choices)))
    return question.written
