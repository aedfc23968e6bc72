"""A game played with no database and no screen."""

from dataclasses import replace
from random import Random

from golf_learn.activities.golf import scenes
from golf_learn.activities.golf.dealing import next_hole
from golf_learn.activities.golf.state import Context, Game, Seat
from golf_learn.activities.player import Player, Profile, Settings
from golf_learn.game.bots import PlayingStrength
from golf_learn.game.cards import cards_text, parse_cards
from golf_learn.game.rules import RULE_SETS, parse_rules
from golf_learn.pictures.characters import ANIMALS, BOTS, GUESTS
from golf_learn.words import say
from tests.device import usual_action

_EVERY_FACT = (
    *("number", "no-match", "K=0", "A=1", "J=10", "Q=10", "J=-1", "J=0", "Q=0", "2=-2"),
    *("pair=0", "three=-5", "three=0", "four=-10", "four=0", "twice", "black"),
)
# And plays well enough to need no handicap.
KNOWS_THE_RULES = Profile(
    taught=tuple(RULE_SETS), shown=_EVERY_FACT, forms={"family": PlayingStrength(1, 20)}
)


def stacked(rules, *cards):
    """A deck that starts with these: each hand in turn, the first discard, then the pile."""
    top = parse_cards(" ".join(cards))
    return cards_text([*top, *(card for card in parse_rules(rules).deck if card not in top)])


class Sitting:
    """`who` has a letter for each seat: c for a child, g for a guest, b for a bot."""

    def __init__(
        self, who="cb", rules="family", length=3, *, mode=None, seed=1, settings=None, **options
    ):
        profile = options.pop("profile", KNOWS_THE_RULES)
        self.rng, self.players, seats = Random(seed), {}, []
        self.answers, self.stickers = {}, []
        self.policy = lambda scene: None  # or an action, in place of the usual one
        bots = iter(BOTS)
        for n, kind in enumerate(who):
            if kind == "c":
                name = ANIMALS[n]
                self.players[n] = Player(name, name.title(), name, settings or Settings(), profile)
                seats.append(Seat(name, name))
            else:
                seats.append(Seat(GUESTS[n]) if kind == "g" else Seat(next(bots), None, "gentle"))
        mode = mode or ("solo" if who == "cb" else "table")
        game = Game("game", mode, rules, length, tuple(seats), **options)
        self.game = next_hole(game, self.context)

    @property
    def context(self):
        return Context(self.players, self.rng)

    @property
    def scene(self):
        return scenes.scene(self.game, self.context)

    @property
    def said(self):
        return say(self.scene.say)

    @property
    def todo(self):
        return [(task.kind, task.seat) for task in self.game.agenda.todo]

    def stack(self, *cards):
        self.game = self.game.with_record(deck=stacked(self.game.rules, *cards))
        return self

    def tap(self, *actions):
        for action in actions:
            outcome = self.scene.tap(action)
            assert outcome is not None, f"{action} was refused during {self.game.task}"
            self.game = outcome.state
            changed = {player.id: player for player in outcome.players}
            self.players = {n: changed.get(old.id, old) for n, old in self.players.items()}
            self.answers |= {(answer.child_id, answer.id): answer for answer in outcome.answers}
            self.stickers += outcome.stickers
        return self

    def move(self, moves):
        """Make these moves for whoever is to play, with no passing of the device between."""
        *earlier, last = moves.split()
        self.game = self.game.with_record(moves=" ".join(earlier))
        self.game = replace(self.game, claimed=self.game.turn)
        return self.tap(last)

    def steps(self, most=20_000):
        """Each scene from here to the end, as the game is played on."""
        for _ in range(most):
            scene = self.scene
            yield scene
            if self.game.finished:
                return
            self.tap(self.policy(scene) or usual_action(scene, self.rng))
        raise AssertionError("The game did not end.")

    def until(self, kind):
        for _ in self.steps():
            if self.game.task.kind == kind:
                return self
        raise AssertionError(f"{kind} never came")

    def leave(self, seat):
        """As when the child is deleted."""
        del self.players[seat]
        seats = [
            replace(s, child_id=None) if n == seat else s for n, s in enumerate(self.game.seats)
        ]
        self.game = replace(self.game, seats=tuple(seats))
