"""Keeping score for a game with a real deck: tapping in each hand, and looking them over."""

from dataclasses import dataclass, replace
from functools import partial

from golf_learn.activities.golf import corrections
from golf_learn.activities.golf.names import about
from golf_learn.activities.golf.planning import after_hole
from golf_learn.activities.golf.state import THIS_HOLE, Context, Game, Task
from golf_learn.activities.outcome import Outcome
from golf_learn.activities.scene import Content, Scene, Taps
from golf_learn.game.cards import SUITS, Card, parse_cards
from golf_learn.game.rules import SLOTS, Rules, parse_rules
from golf_learn.game.scoring import HandScore, card_value, possible_totals
from golf_learn.tutor.messages import message
from golf_learn.tutor.reading import read_answer

_ONE_EYED, _TWO_EYED = Card("J", "S"), Card("J", "D")


@dataclass(frozen=True)
class HandEntry(Content):
    template = "enter"
    seat: int
    typed: tuple[Card, ...]
    keys: list[Card]


@dataclass(frozen=True)
class CardQuery(Content):
    template = "query"
    doubted: Card


@dataclass(frozen=True)
class TotalEntry(Content):
    template = "type"
    seat: int
    most_digits: int


@dataclass(frozen=True)
class HandReview(Content):
    template = "review"
    hands: list[HandScore | int]  # for each seat, its cards or the total that was typed


def enter(game: Game, context: Context) -> Scene[Outcome[Game]]:
    task, typed = game.task, game.agenda.typed
    keys = _keys(parse_rules(game.holes[task.hole].rules))
    taps: Taps[Outcome[Game]] = {
        f"remove:{n}": partial(_removed, game, n) for n in range(len(typed))
    }
    if back := _one_step_back(game):
        taps["back"] = partial(Outcome, back)
    if len(typed) < len(SLOTS):
        taps["total"] = lambda: Outcome(game.done(replace(task, kind="type")))
        taps |= {f"card:{card}": partial(_tapped, game, card) for card in keys}
        said = about(game, context, task.seat, "real.enter")
    else:
        taps["next"] = lambda: corrections.with_hand(game, " ".join(typed))
        said = message("real.check")
    return Scene(HandEntry(task.seat, parse_cards(" ".join(typed)), keys), said, taps)


def query(game: Game, context: Context) -> Scene[Outcome[Game]]:
    """A deck has only four of a rank. The family may still be right: decks get mixed."""
    (card,) = parse_cards(game.task.card)
    back = game.with_agenda(todo=game.agenda.todo[1:])
    fifth = _count(back, card, by_eyes=False) >= len(SUITS)
    said = message("real.fifth" if fifth else "real.third", rank=message(f"cards.rank.{card.rank}"))
    taps = {"yes": lambda: Outcome(_with_card(back, card)), "no": lambda: Outcome(back)}
    return Scene(CardQuery(card), said, taps, mood="wow")


def type_total(game: Game, context: Context) -> Scene[Outcome[Game]]:
    task = game.task
    possible = possible_totals(parse_rules(game.holes[task.hole].rules))

    def typed(action: str) -> Outcome[Game] | None:
        if not action.startswith("answer:"):
            return None
        total = read_answer(action.removeprefix("answer:"))
        if total is not None and total in possible:
            return corrections.with_hand(game, total)
        in_range = total is not None and min(possible) < total < max(possible)
        again = replace(task, refused="impossible" if in_range else "out-of-range")
        return Outcome(game.done(again))

    said = about(game, context, task.seat, "real.total")
    if task.refused:
        code = "real.impossible" if task.refused == "impossible" else "real.range"
        said = message(code, low=min(possible), high=max(possible))
    taps = {"back": lambda: Outcome(game.done(replace(task, kind="enter", refused=None)))}
    return Scene(TotalEntry(task.seat, len(str(max(possible)))), said, taps, other=typed)


def review(game: Game, context: Context) -> Scene[Outcome[Game]]:
    """A hole's hands, any of which can be changed: before its sums, or at any later time."""
    hole, seats = game.task.hole, range(len(game.seats))
    taps: Taps[Outcome[Game]] = {
        f"fix:{seat}": partial(Outcome, _entering(game, seat)) for seat in seats
    }
    if hole == THIS_HOLE:
        taps["next"] = lambda: Outcome(game.with_agenda(todo=after_hole(game, context)))
        said = message("real.review")
    else:
        taps["next"] = lambda: Outcome(corrections.close(game))
        for action, other in (("earlier", hole - 1), ("later", hole + 1)):
            if 0 <= other < len(game.holes):
                taps[action] = partial(Outcome, game.done(Task("review", hole=other)))
        said = message("real.correct", hole=hole + 1)
    hands = [game.hand(seat, hole) or game.points(seat, hole) for seat in seats]
    return Scene(HandReview(hands), said, taps)


def _keys(rules: Rules) -> list[Card]:
    if rules.by_colour:
        coloured = (Card(rank, suit) for suit in "SH" for rank in rules.ranks)
        scoring = [card for card in coloured if card_value(card, rules)]
        blanks = (Card(rank) for rank in rules.ranks if all(c.rank != rank for c in scoring))
        return [*scoring, *blanks]
    eyes_matter = card_value(_ONE_EYED, rules) != card_value(_TWO_EYED, rules)
    jacks = [_TWO_EYED, _ONE_EYED] if eyes_matter else [Card("J")]
    return [card for rank in rules.ranks for card in (jacks if rank == "J" else [Card(rank)])]


def _tapped(game: Game, card: Card) -> Outcome[Game]:
    too_many = _count(game, card, by_eyes=False) >= len(SUITS) or (
        card.suit and _count(game, card, by_eyes=True) >= len(SUITS) // 2
    )
    if too_many:
        return Outcome(game.with_agenda(todo=(Task("query", card=str(card)), *game.agenda.todo)))
    return Outcome(_with_card(game, card))


def _count(game: Game, card: Card, *, by_eyes: bool) -> int:
    """How many like it are already in this hole."""
    task = game.task
    others = [hand for seat, hand in enumerate(game.holes[task.hole].hands) if seat != task.seat]
    cards = parse_cards(" ".join([*(h for h in others if isinstance(h, str)), *game.agenda.typed]))
    return sum(seen == card if by_eyes else seen.rank == card.rank for seen in cards)


def _with_card(game: Game, card: Card) -> Game:
    return game.with_agenda(typed=(*game.agenda.typed, str(card)))


def _removed(game: Game, index: int) -> Outcome[Game]:
    typed = game.agenda.typed
    return Outcome(game.with_agenda(typed=typed[:index] + typed[index + 1 :]))


def _one_step_back(game: Game) -> Game | None:
    """To the review that a hand is being changed from, the hand before, or the last scorecard."""
    task, record = game.task, game.holes[game.task.hole]
    if record.hands[task.seat] is not None:
        return game.done()
    if task.seat:
        hands = list(record.hands)
        hands[task.seat - 1] = None
        return _entering(game, task.seat - 1).with_record(hands=tuple(hands))
    if len(game.holes) == 1:
        return None
    # A hole has one house rule at most, and it must hold when the hole is begun again.
    house_rules = parse_rules(record.rules).options - parse_rules(game.rules).options
    back = replace(game, holes=game.holes[:-1]).afresh(Task("scorecard"))
    return back.with_agenda(house_rule=min(house_rules)) if house_rules else back


def _entering(game: Game, seat: int) -> Game:
    """Open a hand that is already entered, and then come back to the task on screen."""
    hole = game.task.hole
    hand = game.holes[hole].hands[seat]
    opened = game.done(
        Task("type" if isinstance(hand, int) else "enter", seat, hole=hole), game.task
    )
    return opened.with_agenda(typed=tuple(hand.split())) if isinstance(hand, str) else opened
