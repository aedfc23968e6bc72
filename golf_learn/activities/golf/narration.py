"""What Birdie says while a hole is played. It knows only what the view shows."""

from golf_learn.activities.golf.names import about, addressed
from golf_learn.activities.golf.state import Context, Game
from golf_learn.game.cards import Card
from golf_learn.game.moves import KNOCK
from golf_learn.game.scoring import card_value
from golf_learn.game.view import View
from golf_learn.tutor.ladder.saying import Mood
from golf_learn.tutor.messages import Message, message

_LOW = 3  # a card worth this or less is worth a cheer


def on_turn(game: Game, context: Context, view: View, *, teaching: bool) -> tuple[Message, Mood]:
    """The sentence and mood for a person who is about to move."""
    if view.stage == "turn-up":
        return message("game.turn.turn-up"), "happy"
    if view.held is None:
        return _choosing(game, context, view, teaching=teaching), "happy"
    if view.held.card is None:
        return message("game.turn.drawn-unseen"), "happy"
    card, said = view.held.card, _a(view.held.card)
    if matches := _matches_if_kept(view, card):
        return message(f"game.turn.match-{matches}", card=said), "wow"
    if view.stage == "taken":
        return message("game.turn.taken", card=said), "happy"
    value = card_value(card, view.rules)
    if teaching:
        return message("game.teach.drawn", card=said, value=value), "happy"
    return message("game.turn.drawn", card=said), "wow" if value <= _LOW else "happy"


def last_move(game: Game, context: Context, view: View) -> Message:
    """What has just happened, for everyone who is watching."""
    if not view.history:
        return about(game, context, view.seat, "game.did.start")
    seat, move, card = view.history[-1]
    if move.kind == "keep" and view.rules.open_play and move.slot is not None:
        square = [seen.card for seen in view.squares[seat] if seen.face_up and seen.card]
        kept = view.squares[seat][move.slot].card
        assert kept is not None
        same = sum(other.rank == kept.rank for other in square)
        code = f"match-{same - 1}" if same > 1 else "kept"
        return about(game, context, seat, f"game.did.{code}", card=_a(kept))
    locked = move.kind == "keep" and view.squares[seat][move.slot or 0].locked
    if locked and card and game.people == [seat]:
        return message("game.did.sideways", card=_a(card))
    if card is None:
        return about(game, context, seat, f"game.did.{move.kind}-unseen")
    return about(game, context, seat, f"game.did.{move.kind}", card=_a(card))


def after_a_bot(game: Game, context: Context, view: View, said: Message) -> Message:
    """A bot's turn ends as the next screen begins, so that is where its last move is told."""
    if not (view.history and game.seats[view.history[-1].seat].bot_level):
        return said
    return message("game.after", event=last_move(game, context, view), sentence=said)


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
    if teaching and my_turns == 0:
        near = "memory" if game.memory else "open" if game.open_hands else "secret"
        return message(f"game.teach.first-{near}")
    if teaching and view.rules.knocking:
        return message("game.teach.sideways" if my_turns == 1 else "game.teach.knock")
    if teaching and my_turns == 1:
        return message("game.teach.locked")
    return message("game.turn.choose")


def _a(card: Card) -> Message:
    return message(f"cards.a.{card.rank}")
