"""Scripts for a hand: what scores nothing slides away, and the rest is counted or hopped."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from golf_learn.game.scoring import Group, HandScore
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.scripts.counting import add_counters, counted, easy_order
from golf_learn.tutor.scripts.hopping import hop_along
from golf_learn.tutor.scripts.steps import HelpMode, Script, Step, last_sentence, then

MOST_PIPS = 14  # the biggest hand in Little Golf


def zeros(hand: HandScore) -> list[Group]:
    return [group for group in hand.groups if group.value == 0]


def scoring(hand: HandScore) -> list[Group]:
    """The groups that count, with those below zero last. Pips are counted from left to right."""
    above = [group for group in hand.groups if group.value > 0]
    below = [group for group in hand.groups if group.value < 0]
    if not has_few_pips(hand):
        above = [above[index] for index in easy_order([group.value for group in above])]
    return above + below


def has_few_pips(hand: HandScore) -> bool:
    """Whether the score can be found by counting what is printed on the cards."""
    groups = [group for group in hand.groups if group.value]
    plain = all(group.value > 0 and group.cards[0].rank not in "JQ" for group in groups)
    return plain and 0 < hand.total <= MOST_PIPS


def name(group: Group) -> Message:
    """The group as a sentence's subject: "A pair", "A King"."""
    if group.kind != "single":
        return message(f"ask.group.{group.kind}")
    card = group.cards[0]
    if card.one_eyed and group.value != 10:
        return message("ask.group.one_eyed")
    if card.rank.isdigit():
        return message("ask.group.number", rank=int(card.rank))
    return message(f"ask.group.{card.rank}")


def worth(group: Group) -> Message:
    return message("hint.hand.worth", group=name(group), value=group.value)


def needs_telling(group: Group) -> bool:
    """Whether the group scores something other than the number on its card."""
    return group.kind != "single" or group.cards[0].rank != str(group.value)


def add_hand(hand: HandScore, mode: HelpMode) -> Script:
    terms = [group.value for group in scoring(hand)]
    # Past ten, big cards are better added whole than counted spot by spot.
    in_reach = mode == "together" or sum(terms) <= 10 or max(terms) <= 5
    counting = has_few_pips(hand) and mode != "steps" and in_reach
    if not terms:
        told = message("hint.hand.scores_nothing")
        script = Script((Step(message("hint.hand.nothing_left"), None, answer=0, told=told),), None)
    elif terms[0] < 0:
        script = _renumbered(hop_along([0, *terms], mode), [None, *range(len(terms))])
    elif terms[-1] < 0:
        script = hop_along(terms, mode)
    elif counting:
        script = Script(tuple(_count_pips(terms)), None)
    elif len(terms) == 1 and mode == "steps":
        script = add_counters(terms, mode, from_cards=True)
        told = message("hint.hand.only", total=terms[0])
        script = Script((replace(script.steps[-1], told=told),), script.end)
    else:
        order = easy_order(terms)
        script = add_counters([terms[index] for index in order], mode, from_cards=True)
        script = _renumbered(script, order)
    away = len(zeros(hand))
    telling = mode != "steps" and not counting
    steps = _with_worth(script.steps, scoring(hand)) if telling else script.steps
    rest = (replace(step, away=away) for step in steps)
    return Script((*_slide_away(hand, mode), *rest), script.end)


def _with_worth(steps: Iterable[Step], groups: list[Group]) -> Iterator[Step]:
    """Birdie says what a Queen or a set scores when it first comes into play."""
    told = set()
    for step in steps:
        group = None if step.term is None else groups[step.term]
        if group and needs_telling(group) and name(group) not in told:
            told.add(name(group))
            yield replace(step, say=then(worth(group), last_sentence(step.say)))
        else:
            yield step


def _renumbered(script: Script, groups: Sequence[int | None]) -> Script:
    """Point each step at the scoring group that its term came from."""
    steps = (s if s.term is None else replace(s, term=groups[s.term]) for s in script.steps)
    return Script(tuple(steps), script.end)


def _slide_away(hand: HandScore, mode: HelpMode) -> Iterator[Step]:
    asked = set()
    for away, group in enumerate(zeros(hand)):
        if mode != "steps":
            say = then(worth(group), message("hint.hand.slide"))
            yield Step(say, None, "slide", "pair" if group.kind == "pair" else "", away=away)
        elif name(group) not in asked and len(hand.groups) > 1:
            asked.add(name(group))
            say = message("hint.hand.what_worth", group=name(group))
            yield Step(say, None, answer=0, ask=name(group), told=worth(group), away=away)


def _count_pips(terms: list[int]) -> Iterator[Step]:
    count = 0
    for term, pips in enumerate(terms):
        for _ in range(pips):
            say = counted(count) if count else message("hint.hand.count_pips")
            yield Step(say, None, "count", "pips", counts=True, term=term, counted=count)
            count += 1
    asking = then(counted(count), message("hint.frames.altogether"))
    yield Step(
        asking, None, answer=count, told=message("hint.hand.pips", count=count), counted=count
    )
