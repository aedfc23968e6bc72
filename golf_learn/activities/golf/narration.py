"""What Birdie says while a hole is played. It knows only what the view shows.

A bot's turn is told in one sentence. A person's is not told at all, since they have just made it.
"""

from golf_learn.activities.golf.movement import last_turn
from golf_learn.activities.golf.names import about, addressed
from golf_learn.activities.golf.state import Context, Game
from golf_learn.game.bots import is_high, is_low
from golf_learn.game.cards import Card
from golf_learn.game.moves import DISCARD, KNOCK, Move
from golf_learn.game.rules import NEAR
from golf_learn.game.scoring import card_value
from golf_learn.game.view import View
from golf_learn.tutor.ladder.saying import Mood
from golf_learn.tutor.messages import Message, message

_LOW = 3  # a card worth this or less is worth a cheer


def on_turn(
    game: Game, context: Context, view: View, *, teaching: bool, valuing: bool = False
) -> tuple[Message, Mood]:
    """For a person who is about to move. With `valuing`, they are told what a card is worth."""
    if view.stage == "turn-up":
        return message("game.teach.turn-up" if teaching else "game.turn.turn-up"), "happy"
    if view.held is None:
        return _choosing(game, context, view, teaching=teaching), "happy"
    card = view.held.card
    if card and (matches := _matches_if_kept(view, card)):
        return message(f"game.turn.match-{matches}"), "wow"
    if view.stage == "taken":
        return message("game.turn.taken"), "happy"
    if card is None:
        return message("game.turn.drawn"), "happy"
    value = card_value(card, view.rules)
    if teaching or valuing:
        return message("game.teach.drawn" if teaching else "game.turn.worth", value=value), "happy"
    return message("game.turn.drawn"), "wow" if value <= _LOW else "happy"


def before_a_bot(game: Game, context: Context, view: View) -> Message:
    code = "game.did.next" if view.history else "game.did.start"
    return _bot_turn(game, context, view) or about(game, context, view.seat, code)


def after_a_bot(game: Game, context: Context, view: View, said: Message) -> Message:
    """A bot's turn is shown as the next screen begins, so that is where it is told."""
    event = _bot_turn(game, context, view)
    return message("game.after", event=event, sentence=said) if event else said


def _bot_turn(game: Game, context: Context, view: View) -> Message | None:
    turn = last_turn(view)
    if not (turn and game.seats[turn[0].seat].bot_level):
        return None
    if turn[0].move == KNOCK:
        return about(game, context, turn[0].seat, "game.did.knock")
    seat, move, gone = turn[1]
    assert gone is not None
    if move == DISCARD:
        # Leaving out the card that it has turned up since, which it may not have known.
        before = _on_show(view, seat, leaving_out=turn[-1].move.slot)
        matched = view.rules.matches and gone.rank in before
        # A bot lets a good card go only when no swap would lower its hand.
        code = "no-room" if matched or is_low(gone, view.rules) else "discard"
        return about(game, context, seat, f"game.did.{code}", card=_a(gone, view))
    if not view.rules.open_play:
        return about(game, context, seat, "game.did.swap", card=_a(gone, view))
    kept = turn[0].card
    assert kept is not None
    if (same := _on_show(view, seat).count(kept.rank)) > 1:
        return about(game, context, seat, f"game.did.match-{same - 1}")
    # A swap that looks like a poor one must not pass for an example, so it is given its reason.
    worse = card_value(kept, view.rules) > card_value(gone, view.rules)
    if worse and move.slot not in NEAR and is_low(gone, view.rules):
        return about(game, context, seat, "game.did.unlucky", card=_a(gone, view))
    planned = (worse and move.slot in NEAR) or is_high(kept, view.rules)
    code = "game.did.plan" if planned else "game.did.kept"
    return about(game, context, seat, code, card=_a(kept, view))


def _on_show(view: View, seat: int, leaving_out: int | None = None) -> list[str]:
    square = (seen for slot, seen in enumerate(view.squares[seat]) if slot != leaving_out)
    return [seen.card.rank for seen in square if seen.face_up and seen.card]


def _matches_if_kept(view: View, card: Card) -> int:
    """How many known cards it could lie with in a match. It cannot match the one it replaces."""
    same = [bool(seen.card and seen.card.rank == card.rank) for seen in view.squares[view.seat]]
    slots = [move.slot for move in view.moves if move.kind == "keep" and move.slot is not None]
    most = max((sum(same) - same[slot] for slot in slots), default=0)
    sizes = [size for size, _ in view.rules.matches]
    # Where only pairs cancel, a third card adds nothing to one.
    return most if most + 1 in sizes else 0


def _choosing(game: Game, context: Context, view: View, *, teaching: bool) -> Message:
    said = _what_to_do(game, context, view, teaching=teaching)
    if game.has_secrets:  # the screen that passed the device has told the rest
        return said
    said = addressed(game, context, said, view.seat)
    knock_is_told = view.history and view.history[-1].move == KNOCK
    return said if knock_is_told else after_a_bot(game, context, view, said)


def _what_to_do(game: Game, context: Context, view: View, *, teaching: bool) -> Message:
    if view.knocker is not None:
        return about(game, context, view.knocker, "game.turn.last")
    my_turns = view.turns_done // len(view.squares)
    if view.rules.knocking and KNOCK not in view.moves:
        return message("game.turn.no-more")
    mine = [event.move for event in view.history if event.seat == view.seat]
    if not view.rules.open_play and mine and _locks(view, mine[-1]):
        return message("game.turn.sideways")
    if teaching and my_turns == 0:
        near = "memory" if game.memory else "open" if game.open_hands else "secret"
        return message(f"game.teach.first-{near}")
    if teaching and view.rules.knocking:
        return message("game.teach.sideways" if my_turns == 1 else "game.teach.knock")
    if teaching and my_turns == 1:
        return message("game.teach.locked")
    return message("game.turn.again" if my_turns or game.holes[1:] else "game.turn.choose")


def _locks(view: View, move: Move) -> bool:
    return move.kind == "keep" and view.squares[view.seat][move.slot or 0].locked


def _a(card: Card, view: View) -> Message:
    if view.rules.by_colour and card_value(card, view.rules):
        rank = message(f"cards.rank.{card.rank}")
        return message("cards.a.black" if card.black else "cards.a.red", rank=rank)
    return message(f"cards.a.{card.rank}")
