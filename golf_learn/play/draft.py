"""A game that is being set up. It lives in the browser's place until it starts."""

from dataclasses import dataclass, replace

from golf_learn.activities.golf.growing import OPPONENTS
from golf_learn.activities.golf.state import Game, GameMode, Seat
from golf_learn.activities.player import LENGTHS, Player
from golf_learn.game.bots import Level
from golf_learn.game.rules import RULE_SETS, Rules
from golf_learn.records.tables import new_id


@dataclass(frozen=True)
class Draft:
    mode: GameMode
    seats: tuple[Seat, ...]
    rules: str
    length: int
    level: Level = "gentle"
    memory: bool = False
    open_hands: bool = False

    @property
    def rule_sets(self) -> list[Rules]:
        """Those with room for everyone."""
        return [rules for rules in RULE_SETS.values() if len(self.seats) <= rules.most_players]

    def seating(self, *seats: Seat) -> "Draft":
        seated = replace(self, seats=seats)
        fits = len(seats) <= RULE_SETS[self.rules].most_players
        return seated if fits else replace(seated, rules="family")

    def game(self, players: list[Player]) -> Game:
        seats = tuple(
            replace(seat, bot_level=self.level) if seat.bot_level else seat for seat in self.seats
        )
        if self.mode == "solo":
            seats = (seats[0], Seat(OPPONENTS[self.level], bot_level=self.level))
        # One child who is not ready for minus is enough to turn it off for the table.
        no_minus = any(player.settings.no_minus for player in players)
        rules = f"{self.rules}+no-minus" if no_minus else self.rules
        return Game(new_id(), self.mode, rules, self.length, seats, self.memory, self.open_hands)


def first_draft(player: Player, mode: GameMode) -> Draft:
    seats, profile = (Seat(player.animal, player.id),), player.profile
    if mode == "solo":
        return Draft(mode, seats, player.rules, player.length, profile.level, profile.memory)
    return Draft(mode, seats, player.rules, player.length)


def draft_like(game: Game) -> Draft:
    levels = [seat.bot_level for seat in game.seats if seat.bot_level]
    level = levels[0] if levels else "gentle"
    rules = game.rules.partition("+")[0]
    # A game that version 0.1.0 finished early does not say how long it was meant to be.
    length = game.agenda.planned or next((n for n in LENGTHS if n >= game.length), game.length)
    return Draft(game.mode, game.seats, rules, length, level, game.memory, game.open_hands)
