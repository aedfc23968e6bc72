"""Keeping score for a game with a real deck: tapping in each hand, and correcting it later."""

from dataclasses import replace
from functools import partial

from golf_learn.activities.golf.names import about
from golf_learn.activities.golf.planning import after_hole
from golf_learn.activities.golf.state import THIS_HOLE, Context, Game, Task
from golf_learn.activities.outcome import Outcome
from golf_learn.activities.scene import Scene, Taps
from golf_learn.game.cards import SUITS, Card, parse_cards
from golf_learn.game.rules import SLOTS, Rules, parse_rules
from golf_learn.game.scoring import card_value
from golf_learn.tutor.lines import line
from golf_learn.tutor.reading import read_answer

# No hand scores outside these under any rules, so anything else is a slip of the finger.
LOWEST, HIGHEST = -10, 40
_ONE_EYED, _TWO_EYED = Card("J", "S"), Card("J", "D")


def enter(game: Game, context: Context) -> Scene[Outcome[Game]]:
    task, typed = game.task, game.step.typed
    keys = _keys(parse_rules(game.holes[task.hole].rules))
    taps: Taps[Outcome[Game]] = {
        f"remove:{n}": partial(_removed, game, n) for n in range(len(typed))
    }
    taps["total"] = lambda: Outcome(game.done(replace(task, kind="type")))
    if len(typed) < len(SLOTS):
        taps |= {f"card:{card}": partial(_tapped, game, card) for card in keys}
        said = about(game, context, task.seat, "real.enter")
    else:
        taps["next"] = lambda: _entered(game, " ".join(typed))
        said = line("real.check")
    shows = {"seat": task.seat, "typed": parse_cards(" ".join(typed)), "keys": keys}
    return Scene("enter", said, shows, taps)


def query(game: Game, context: Context) -> Scene[Outcome[Game]]:
    """A deck has only four of a rank. The family may still be right: decks get mixed."""
    (card,) = parse_cards(game.task.note)
    back = game.stepped(todo=game.step.todo[1:])
    fifth = _count(back, card, by_eyes=False) >= len(SUITS)
    said = line("real.fifth" if fifth else "real.third-jack", rank=line(f"cards.rank.{card.rank}"))
    taps = {"yes": lambda: Outcome(_with_card(back, card)), "no": lambda: Outcome(back)}
    return Scene("query", said, {"doubted": card}, taps, mood="wow")


def type_total(game: Game, context: Context) -> Scene[Outcome[Game]]:
    task = game.task

    def typed(action: str) -> Outcome[Game] | None:
        if not action.startswith("answer:"):
            return None
        total = read_answer(action.removeprefix("answer:"))
        if total is None or not LOWEST <= total <= HIGHEST:
            return Outcome(game.done(replace(task, note="again")))
        return _entered(game, total)

    said = about(game, context, task.seat, "real.total")
    return Scene(
        "type",
        line("real.range", low=LOWEST, high=HIGHEST) if task.note else said,
        {"seat": task.seat},
        {"back": lambda: Outcome(game.done(replace(task, kind="enter", note="")))},
        other=typed,
    )


def review(game: Game, context: Context) -> Scene[Outcome[Game]]:
    """A hole's hands, any of which can be changed: before its sums, or at any later time."""
    hole, seats = game.task.hole, range(len(game.seats))
    taps: Taps[Outcome[Game]] = {f"fix:{seat}": partial(_fixing, game, seat) for seat in seats}
    if hole == THIS_HOLE:
        taps["next"] = lambda: Outcome(game.stepped(todo=after_hole(game, context)))
        said = line("real.review")
    else:
        taps["next"] = lambda: Outcome(game.done())
        for action, other in (("earlier", hole - 1), ("later", hole + 1)):
            if 0 <= other < len(game.holes):
                taps[action] = partial(Outcome, game.done(Task("review", hole=other)))
        said = line("real.correct", hole=hole + 1)
    hands = [game.hand(seat, hole) or game.points(seat, hole) for seat in seats]
    return Scene("review", said, {"hands": hands}, taps)


def correcting(game: Game) -> Outcome[Game]:
    return Outcome(game.done(Task("review", hole=len(game.holes) - 1), game.task))


def _keys(rules: Rules) -> list[Card]:
    eyes_matter = card_value(_ONE_EYED, rules) != card_value(_TWO_EYED, rules)
    jacks = [_TWO_EYED, _ONE_EYED] if eyes_matter else [Card("J")]
    return [card for rank in rules.ranks for card in (jacks if rank == "J" else [Card(rank)])]


def _tapped(game: Game, card: Card) -> Outcome[Game]:
    too_many = _count(game, card, by_eyes=False) >= len(SUITS) or (
        card.suit and _count(game, card, by_eyes=True) >= len(SUITS) // 2
    )
    if too_many:
        return Outcome(game.stepped(todo=(Task("query", note=str(card)), *game.step.todo)))
    return Outcome(_with_card(game, card))


def _count(game: Game, card: Card, *, by_eyes: bool) -> int:
    """How many like it are already in this hole."""
    task = game.task
    others = [hand for seat, hand in enumerate(game.holes[task.hole].hands) if seat != task.seat]
    cards = parse_cards(" ".join([*(h for h in others if isinstance(h, str)), *game.step.typed]))
    return sum(seen == card if by_eyes else seen.rank == card.rank for seen in cards)


def _with_card(game: Game, card: Card) -> Game:
    return game.stepped(typed=(*game.step.typed, str(card)))


def _removed(game: Game, index: int) -> Outcome[Game]:
    typed = game.step.typed
    return Outcome(game.stepped(typed=typed[:index] + typed[index + 1 :]))


def _entered(game: Game, hand: str | int) -> Outcome[Game]:
    task = game.task
    hands = list(game.holes[task.hole].hands)
    hands[task.seat] = hand
    return Outcome(game.with_record(task.hole, hands=tuple(hands)).done())


def _fixing(game: Game, seat: int) -> Outcome[Game]:
    hole = game.task.hole
    hand = game.holes[hole].hands[seat]
    fixing = game.done(
        Task("enter" if isinstance(hand, str) else "type", seat, hole=hole), game.task
    )
    return Outcome(fixing.stepped(typed=tuple(hand.split())) if isinstance(hand, str) else fixing)
