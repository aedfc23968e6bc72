"""What a child was probably thinking, told with a sum of their own."""

from golf_learn.progress.habits import Example, Habit
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.mistakes import thinking
from golf_learn.tutor.questions import Question
from golf_learn.words import number, translate


def account_of(name: str, habit: Habit) -> str:
    """It holds the name as it was typed, so escape it like any user's text."""
    account = probably_thinking(name, habit.id, habit.clearest)
    if habit.rival is None:
        return account
    other = message(f"mistakes.{habit.rival}.title")
    return translate("thinking.or_else", account=account, other=other)


def probably_thinking(name: str, mistake: str, example: Example) -> str:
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
