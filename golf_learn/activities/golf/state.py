"""A game as it is stored: the facts of each hole, and a list of what is still to do."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from random import Random
from typing import Literal, TypedDict, Unpack

from golf_learn.activities.player import Player
from golf_learn.game.bots import Level
from golf_learn.game.cards import parse_cards
from golf_learn.game.hole import Hole, deal, replay
from golf_learn.game.keeping import Holed, Keeping, Posting, Terms, ledger
from golf_learn.game.moves import parse_moves
from golf_learn.game.rules import Option, parse_rules
from golf_learn.game.scoring import HandScore, score
from golf_learn.tutor.ladder import Attempt

GameMode = Literal["solo", "table", "real"]
_PlayTask = Literal["intro", "twist", "terms", "handicap", "play", "reveal", "top-up"]
_RealCardsTask = Literal["enter", "query", "type", "review"]
_SumTask = Literal["hand", "par", "total", "offer", "aloud", "shown", "lower", "gap", "level"]
_TrickTask = Literal["hops", "count", "give", "trick", "shot", "example", "house", "house-rule"]
_EndingTask = Literal["scorecard", "stop", "end"]
TaskKind = Literal[_PlayTask, _RealCardsTask, _SumTask, _TrickTask, _EndingTask]
ShotReason = Literal["hops", "dealt", "knock-won", "knock-high", "given", "ready"]
THIS_HOLE = -1


@dataclass(frozen=True)
class Seat:
    """A child's, a bot's, or with neither a guest's."""

    face: str
    child_id: str | None = None
    bot_level: Level | None = None


@dataclass(frozen=True)
class HoleRecord:
    """One hole. Real cards have no deck or moves, and a hand may be just a typed total."""

    rules: str
    starter: int = 0
    deck: str = ""
    moves: str = ""
    hands: tuple[str | int | None, ...] = ()  # one for each seat, once the hole is played
    held_back: int = 0  # how many of the highest ranks were kept out of the deal
    terms: Terms | None = None  # of the whole game, kept with its first hole
    handicap: int = 0  # that each gentle bot takes on this one


@dataclass(frozen=True)
class Task:
    """One screen to get through: `kind` names it, `seat` is whose cards, `by` who answers."""

    kind: TaskKind
    seat: int = 0
    by: int | None = None
    hole: int = THIS_HOLE  # an earlier one when real cards are being corrected

    # Each of these matters only to the kinds in brackets.
    page: str = ""  # of the first look at the rules (intro)
    card: str = ""  # the one that is doubted (query)
    refused: Literal["out-of-range", "impossible"] | None = None  # the last total typed (type)
    hops_right: bool = False  # the child knew how far behind they were (count)
    reason: ShotReason | None = None  # why it was earned (trick, shot)
    beat: int = 0  # how many steps have been shown (aloud, example)
    rule: Option | None = None  # the one to announce (house-rule)
    seen: bool = False  # it has been come back to, so its stickers are no longer new (end)


@dataclass(frozen=True)
class Agenda:
    todo: tuple[Task, ...]  # the first is on screen
    attempt: Attempt | None = None
    looked: tuple[int, ...] = ()  # who has had their one look, in a memory game
    caddie: bool = False
    typed: tuple[str, ...] = ()  # real cards entered so far
    house_rule: Option | Literal[""] = ""  # for the next hole
    paused: Attempt | None = None  # the sum that waits while real cards are corrected
    planned: int = 0  # how many holes were chosen, once the game has been finished early
    # Each child is asked once a game whether they will add for others.
    said_yes: tuple[int, ...] = ()
    said_no: tuple[int, ...] = ()


# These two let mypy check the calls of `with_agenda` and `with_record`.
class _AgendaChanges(TypedDict, total=False):
    todo: tuple[Task, ...]
    attempt: Attempt | None
    looked: tuple[int, ...]
    caddie: bool
    typed: tuple[str, ...]
    house_rule: Option
    paused: Attempt | None
    planned: int
    said_yes: tuple[int, ...]
    said_no: tuple[int, ...]


class _RecordChanges(TypedDict, total=False):
    deck: str
    moves: str
    hands: tuple[str | int | None, ...]
    terms: Terms
    handicap: int


@dataclass(frozen=True)
class Game:
    id: str
    mode: GameMode
    rules: str
    length: int
    seats: tuple[Seat, ...]
    memory: bool = False
    open_hands: bool = False
    holes: tuple[HoleRecord, ...] = ()
    agenda: Agenda = field(default_factory=lambda: Agenda(()))
    # The turn for which a person has said "I'm Frog". It uncovers their cards, so it is kept with
    # the one browser where they said it, and never with the game.
    claimed: str = ""

    @property
    def task(self) -> Task:
        return self.agenda.todo[0]

    @property
    def finished(self) -> bool:
        """It stays so while its cards are being corrected."""
        return bool(self.agenda.todo) and self.agenda.todo[-1].kind == "end"

    @property
    def begun(self) -> bool:
        """Whether anything would be lost by starting afresh."""
        first = self.holes[0]
        entered = any(hand is not None for hand in first.hands)
        return bool(first.moves or entered or self.agenda.typed)

    @property
    def turn(self) -> str:
        return f"{len(self.holes)}.{self.hole.turns_done}"

    @property
    def has_secrets(self) -> bool:
        """Whether the people at the table must not see or hear each other's cards."""
        return len(self.people) > 1 and not self.open_hands

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if not seat.bot_level]

    @property
    def children(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.child_id]

    @property
    def hole(self) -> Hole:
        """The latest hole, played out from its deck and moves."""
        record = self.holes[-1]
        return _played(record.rules, record.deck, len(self.seats), record.starter, record.moves)

    def hand(self, seat: int, hole: int = -1) -> HandScore | None:
        """None when only a total was typed."""
        record = self.holes[hole]
        hand = record.hands[seat]
        return _scored(hand, record.rules) if isinstance(hand, str) else None

    def points(self, seat: int, hole: int = -1) -> int:
        return _points(self.holes[hole], seat) or 0

    @property
    def keeping(self) -> Keeping:
        return parse_rules(self.rules).keeping

    @property
    def terms(self) -> Terms:
        return self.holes[0].terms or Terms()

    @property
    def gentle(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.bot_level == "gentle"]

    def posting(self, seat: int, hole: int = -1) -> Posting:
        return self._ledger[hole][seat]

    def total(self, seat: int, holes: int | None = None) -> int:
        """The running score after that many holes."""
        played = self._ledger[:holes]
        return played[-1][seat].total if played else self.terms.store

    def standing(self, seat: int) -> int:
        """The running score, turned so that lower is better on every course."""
        return -self.total(seat) if self.keeping == "countdown" else self.total(seat)

    @cached_property
    def _ledger(self) -> tuple[tuple[Posting, ...], ...]:
        """Always derived, so a correction flows on."""
        seats, gentle = range(len(self.seats)), self.gentle
        holes = [
            [Holed(_points(record, seat), record.handicap * (seat in gentle)) for seat in seats]
            for record in self.holes
        ]
        return tuple(ledger(self.keeping, self.terms, holes))

    def answer_id(self, hole_number: int, task: Task) -> str:
        return f"{self.id}-{hole_number}-{task.kind}-{task.seat}"

    def with_agenda(self, **changes: Unpack[_AgendaChanges]) -> "Game":
        return replace(self, agenda=replace(self.agenda, **changes))

    def done(self, *first: Task, count: int = 1) -> "Game":
        """Finish with the task on screen, and put any new ones next."""
        return self.with_agenda(todo=(*first, *self.agenda.todo[count:]), attempt=None, typed=())

    def afresh(self, *todo: Task) -> "Game":
        """With an agenda that keeps only what holds from one hole to the next."""
        agenda = Agenda(todo, said_yes=self.agenda.said_yes, said_no=self.agenda.said_no)
        return replace(self, agenda=agenda)

    def with_record(self, hole: int = -1, **changes: Unpack[_RecordChanges]) -> "Game":
        holes = list(self.holes)
        holes[hole] = replace(holes[hole], **changes)
        return replace(self, holes=tuple(holes))


@dataclass(frozen=True)
class Context:
    """What a game needs from outside itself."""

    players: Mapping[int, Player]  # by seat
    rng: Random

    @property
    def has_newcomer(self) -> bool:
        return any(player.is_newcomer for player in self.players.values())

    @property
    def calm(self) -> bool:
        return any(player.settings.calm for player in self.players.values())

    @property
    def youngest(self) -> int | None:
        """The seat with which a gentle bot keeps pace."""
        return min(self.players, key=lambda seat: self.players[seat].settings.age, default=None)


def resumed(holes: tuple[HoleRecord, ...]) -> Agenda:
    """Where to carry on from when only the facts of a game can be read."""
    if not holes:
        raise ValueError("The game has no holes.")
    if not holes[-1].hands:
        return Agenda((Task("play"),))
    missing = (Task("enter", seat) for seat, hand in enumerate(holes[-1].hands) if hand is None)
    return Agenda((*missing, Task("scorecard")))


def _points(record: HoleRecord, seat: int) -> int | None:
    hand = record.hands[seat] if record.hands else None
    return _scored(hand, record.rules).total if isinstance(hand, str) else hand


@lru_cache(maxsize=2048)
def _scored(hand: str, rules: str) -> HandScore:
    return score(parse_cards(hand), parse_rules(rules))


@lru_cache(maxsize=1024)
def _played(rules: str, deck: str, players: int, starter: int, moves: str) -> Hole:
    """Builds on the hole one move earlier, which the last tap has usually left in the cache."""
    if not moves:
        return deal(parse_rules(rules), parse_cards(deck), players, starter)
    earlier, _, last = moves.rpartition(" ")
    return replay(_played(rules, deck, players, starter, earlier), parse_moves(last))
