"""Showing each way that cards score, once, before the first sum that needs it.

A child's profile keeps what they have been shown as facts, such as "Q=10" or "pair=0". A fact
holds its points, so it carries over between games that agree and is shown afresh where they differ.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from golf_learn.activities.outcome import Outcome, State
from golf_learn.activities.player import Player
from golf_learn.activities.scene import Content, Scene
from golf_learn.game.cards import parse_cards
from golf_learn.game.rules import RULE_SETS, SLOTS, Rules, Sample
from golf_learn.game.scoring import Group, HandScore, score
from golf_learn.tutor.messages import Message, message

_NUMBER, _NO_MATCH, _TWICE, _BLACK = "number", "no-match", "twice", "black"


@dataclass(frozen=True)
class RulePage(Content):
    template = "intro"
    page: str
    groups: tuple[Group, ...]  # cards that show the rule at work


class _Rule(NamedTuple):
    groups: tuple[Group, ...]
    said: Message
    brief: bool = False  # it may share a page


def facts(groups: Sequence[Group]) -> dict[str, tuple[Group, ...]]:
    """What must be known to score these, each with the cards that show it."""
    found: dict[str, tuple[Group, ...]] = {}
    for group in groups:
        counted_twice = tuple(other for other in groups if other.cards == group.cards)
        found.setdefault(_fact(group), counted_twice if group.twin else (group,))
    singles = [g for g in groups if g.kind == "single" and g.value and not g.twin]
    for rank, count in Counter(group.cards[0].rank for group in singles).items():
        if count > 1:
            found[_NO_MATCH] = tuple(group for group in singles if group.cards[0].rank == rank)[:2]
    return found


def sample_groups(sample: Sample, rules: Rules) -> tuple[Group, ...]:
    """Only a sample of the rule that a card counts twice shows that."""
    groups = score(parse_cards(sample.cards), rules).groups
    return tuple(group for group in groups if not group.twin or sample.rule == _TWICE)


def waived(group: Group, rules: Rules) -> bool:
    """Whether it scores nothing only because of an option."""
    return not group.value and score(group.cards, RULE_SETS[rules.name]).total != 0


def name_of(group: Group, rules: Rules) -> Message:
    return message(f"rules.scoring.{_line(group, rules)[0]}")


def known_to_all(players: Iterable[Player], fact: str) -> bool:
    return all(fact in player.profile.shown for player in players)


def having_seen(player: Player, groups: Sequence[Group]) -> Player:
    return player.remembering(shown=tuple(sorted({*player.profile.shown, *facts(groups)})))


def showing(
    page: RulePage, said: Message, players: Iterable[Player], after: State
) -> Scene[Outcome[State]]:
    """It waits for a tap, and then counts as shown to everyone at the screen."""
    told = tuple(having_seen(player, page.groups) for player in players)
    return Scene(page, said, {"next": lambda: Outcome(after, told)})


def before_adding(
    hands: Iterable[HandScore | None], players: Collection[Player], state: State
) -> Scene[Outcome[State]] | None:
    """A page about these hands, until there is nothing in them that one of the children lacks."""
    lacking = (rule for hand in hands if hand for rule in _lacking(hand, players))
    first = next(lacking, None)
    if first is None:
        return None
    groups, said = first.groups, first.said
    for other in lacking if first.brief else ():
        cards = sum(len(group.cards) for group in (*groups, *other.groups))
        if other.brief and other.said != said and cards <= len(SLOTS):
            groups = (*groups, *other.groups)
            said = message("rules.shown.two", first=said, second=other.said)
            break
    return showing(RulePage("_".join(facts(groups)), groups), said, players, state)


def _fact(group: Group) -> str:
    if group.twin or group.in_tens:
        return _TWICE if group.twin else _BLACK
    what = group.cards[0].rank if group.kind == "single" else group.kind
    return _NUMBER if what == str(group.value) else f"{what}={group.value}"


def _lacking(hand: HandScore, players: Collection[Player]) -> Iterator[_Rule]:
    own = facts(hand.groups)
    for fact, groups in own.items():
        if known_to_all(players, fact):
            continue
        if fact in (_NUMBER, _NO_MATCH, _TWICE, _BLACK):
            code = "red" if fact == _NUMBER and hand.rules.by_colour else fact
            yield _Rule(groups, message(f"rules.shown.{code}"), brief=fact in (_NUMBER, _BLACK))
            continue
        (group,) = groups
        _, alike = _line(group, hand.rules)
        # "A Jack or a Queen" shows both: the child's own, and the other from the rules card.
        shown = {_fact(other): other for other in alike} | {fact: group}
        shown |= {other: own[other][0] for other in shown if other in own}
        way, what = _way(group, hand.rules), name_of(group, hand.rules)
        said = message(f"rules.shown.{way}", what=what, points=group.value, off=-group.value)
        yield _Rule(tuple(shown.values()), said, brief=way in ("points", "nothing"))


def _line(group: Group, rules: Rules) -> tuple[str, tuple[Group, ...]]:
    """The line of the rules card that covers the group, and its cards. Failing that, its kind."""
    printed = RULE_SETS[rules.name].with_options(*rules.options & {"no-minus"})
    for sample in rules.showcase.scoring:
        groups = sample_groups(sample, rules)
        # A house rule makes its line untrue for a hole.
        if _fact(group) in facts(groups) and groups == sample_groups(sample, printed):
            return sample.rule, groups
    return group.kind, ()


def _way(group: Group, rules: Rules) -> str:
    if group.value:
        return "points" if group.value > 0 else "minus"
    return "for-now" if waived(group, rules) else "nothing"
