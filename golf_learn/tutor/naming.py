"""How Birdie speaks of a hand's cards, and the order in which they are best added."""

from golf_learn.game.scoring import Group, HandScore
from golf_learn.tutor.messages import Message, message


def scoring(hand: HandScore) -> list[Group]:
    """The groups that count: tens, two that make ten, the highest, and last those below zero."""
    values = [group.value for group in hand.groups]

    def lateness(group: Group) -> tuple[object, ...]:
        value = group.value
        paired = values.count(10 - value) > (value == 5)
        return value < 10, not paired, -max(value, (10 - value) * paired), -value

    return sorted((group for group in hand.groups if group.value), key=lateness)


def name(group: Group) -> Message:
    """The group as a sentence's subject: "A pair", "A King"."""
    if group.kind != "single":
        return message(f"ask.group.{group.kind}")
    card = group.cards[0]
    if card.one_eyed and group.value != 10:
        return message("ask.group.one_eyed")
    if group.in_tens:
        return message("ask.group.black", rank=message(f"cards.rank.{card.rank}"))
    if card.rank.isdigit():
        return message("ask.group.number", rank=int(card.rank))
    return message(f"ask.group.{card.rank}")


def worth(group: Group) -> Message:
    return message("hint.hand.worth", group=name(group), value=group.value)


def needs_telling(group: Group) -> bool:
    """Whether the group scores something other than the number on its card."""
    return group.kind != "single" or group.cards[0].rank != str(group.value)
