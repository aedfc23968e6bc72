"""Starting a game, and starting each hole."""

from dataclasses import replace

from golf_learn.activities.golf.state import Agenda, Context, Game, HoleRecord, Task
from golf_learn.activities.golf.teaching import intro_tasks
from golf_learn.activities.lucky import lucky_deck
from golf_learn.game.cards import Card, cards_text
from golf_learn.game.hole import shuffled
from golf_learn.game.rules import Rules, parse_rules


def next_hole(game: Game, context: Context) -> Game:
    rules = parse_rules("+".join(filter(None, (game.rules, game.agenda.house_rule))))
    if game.mode == "real":
        record = HoleRecord(str(rules), hands=(None,) * len(game.seats))
        todo = (*(Task("enter", seat) for seat in range(len(game.seats))), Task("review"))
    else:
        starter = (min(game.children, default=0) + len(game.holes)) % len(game.seats)
        record = HoleRecord(str(rules), starter, cards_text(_deck(game, rules, starter, context)))
        todo = (*intro_tasks(rules, context), Task("play"))
    if game.agenda.house_rule:
        todo = (Task("house-rule", rule=game.agenda.house_rule), *todo)
    return replace(game, holes=(*game.holes, record), agenda=Agenda(todo))


def _deck(game: Game, rules: Rules, starter: int, context: Context) -> tuple[Card, ...]:
    """A table's deals are always fair. Only against a bot alone may the tutor pick the shuffle."""
    if game.mode == "solo" and 0 in context.players:
        return lucky_deck(rules, context.players[0], context.rng, seat=0, starter=starter)
    return shuffled(rules, context.rng)
