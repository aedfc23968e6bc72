"""Starting a game, and starting each hole."""

from dataclasses import replace

from golf_learn.activities.golf import handicaps, terms
from golf_learn.activities.golf.state import Context, Game, HoleRecord, Task
from golf_learn.activities.golf.teaching import intro_tasks, no_minus_tasks
from golf_learn.activities.lucky import lucky_deck, ranks_held_back
from golf_learn.activities.small_cards import can_avoid_minus, has_minus, runs_short
from golf_learn.game.cards import cards_text
from golf_learn.game.hole import shuffled
from golf_learn.game.rules import parse_rules


def next_hole(game: Game, context: Context) -> Game:
    softened = not game.holes and _needs_no_minus(game, context)
    if softened:
        game = replace(game, rules=str(parse_rules(game.rules).with_options("no-minus")))
    game = replace(game, holes=(*game.holes, _dealt(game, context)))
    opening = len(game.holes) == 1 and game.keeping != "adding"
    if opening:
        game = game.with_record(terms=terms.settle(game, context))
    game = game.with_record(handicap=handicaps.handicap(game, context))
    todo = intro_tasks(game, context)
    if softened and game.mode != "solo":  # alone, it is told when it comes up
        todo += no_minus_tasks(game, todo)
    if opening:
        todo += terms.opening_tasks(game, context)
    todo += handicaps.notice_tasks(game)
    if game.mode == "real":
        todo += (*(Task("enter", seat) for seat in range(len(game.seats))), Task("review"))
    else:
        todo += (Task("play"),)
    if game.agenda.house_rule:
        todo = (Task("house-rule", rule=game.agenda.house_rule), *todo)
    return game.afresh(*todo)


def _needs_no_minus(game: Game, context: Context) -> bool:
    """Where the deck cannot keep a gentle start both small and above zero, the scoring has to."""
    rules = parse_rules(game.rules)
    if not (game.mode == "solo" and 0 in context.players and can_avoid_minus(rules)):
        return context.has_newcomer and has_minus(rules)
    held_back = ranks_held_back(rules, context.players[0])
    return bool(held_back) and runs_short(rules, held_back)


def _dealt(game: Game, context: Context) -> HoleRecord:
    """A table's deals are always fair. Only against a bot alone may the tutor pick the shuffle."""
    rules = parse_rules("+".join(filter(None, (game.rules, game.agenda.house_rule))))
    if game.mode == "real":
        return HoleRecord(str(rules), hands=(None,) * len(game.seats))
    starter = (min(game.children, default=0) + len(game.holes)) % len(game.seats)
    if game.mode != "solo" or 0 not in context.players:
        return HoleRecord(str(rules), starter, cards_text(shuffled(rules, context.rng)))
    player = context.players[0]
    deck = lucky_deck(rules, player, context.rng, seat=0, starter=starter)
    held_back = ranks_held_back(rules, player)
    return HoleRecord(str(rules), starter, cards_text(deck), held_back=held_back)
