"""What a script is made of: steps, each with a sentence and a picture to look at.

One way of working a sum gives three scripts. In "picture" the child taps and then answers. In
"steps" they answer small questions while the picture follows. In "together" they tap while Birdie
says the sums, and then count something.
"""

from dataclasses import dataclass
from typing import Literal

from golf_learn.tutor.equations import Equation, total_of
from golf_learn.tutor.messages import Message, message

HelpMode = Literal["picture", "steps", "together"]
Method = Literal["columns", "line"]  # the school's, for two-digit sums

PLACES = ("ones", "tens", "hundreds")


@dataclass(frozen=True)
class Frames:
    """Counters in ten-frames."""

    filled: int
    room: int  # how many counters the frames must hold in the end
    waiting: int = 0  # in the tray
    added: int = 0  # the last of the filled ones, marked apart from those that were there
    moved: int = 0  # the last of the filled ones, which have only just arrived
    wanted: int = 0  # empty places to fill


@dataclass(frozen=True)
class Column:
    """The written sum beside the blocks. Each tuple runs from the ones to the left."""

    top: int
    sign: str
    bottom: int
    above: tuple[int | None, ...]  # a carry, or what a digit became when a block was broken
    digits: tuple[int | None, ...]  # of the answer, as far as it is worked out


@dataclass(frozen=True)
class Blocks:
    """Ones, rods and flats, in an upper and a lower row."""

    rows: tuple[tuple[int, int], ...]
    gone: tuple[int, ...]  # taken away
    place: int | None  # being worked on
    last: tuple[str, int, int] | None  # what just happened, at which place, to how many
    column: Column | None


@dataclass(frozen=True)
class Hops:
    """A ball on a number line."""

    stops: tuple[int, ...]
    made: int
    asked: Literal["", "landing", "size"] = ""
    flag: bool = False  # the last stop is known from the start


@dataclass(frozen=True)
class Flags:
    """Two numbers to compare, and a ball that rolls up the line to the first of them."""

    low: int
    high: int
    rolled: bool


Picture = Frames | Blocks | Hops | Flags


@dataclass(frozen=True)
class Step:
    """A tap to make or a number to give. A script's last step asks for the whole answer."""

    say: Message
    picture: Picture | None
    tap: str = ""
    deed: str = ""  # what doing this step may be praised as
    answer: int | None = None
    worth: int | None = None  # right too: 60, where the answer is 6 tens
    ask: Equation | Message | None = None  # written beside the answer box, if not the question
    told: Message | None = None  # what Birdie says when the step is missed
    given: bool = False  # told from the start
    counts: bool = False  # the tap is one of a count, which leaves the answer there to be read
    term: int | None = None  # which of the sum's numbers is in play
    away: int = 0  # of a hand's groups that score nothing, how many have slid away
    counted: int = 0  # of a hand's pips


@dataclass(frozen=True)
class Script:
    steps: tuple[Step, ...]
    end: Picture | None  # shown with the right answer

    @property
    def told(self) -> list[Message]:
        """Each step as Birdie would tell it, for where there is no screen to tap."""
        return [step.told for step in self.steps if step.told]


def fact(start: int, by: int) -> Message:
    """The sentence "8 + 2 = 10." or "8 − 2 = 6."."""
    return message(
        "hint.fact.minus" if by < 0 else "hint.fact.plus", a=start, b=abs(by), c=start + by
    )


def small_sum(say: Message, picture: Picture, start: int, by: int, term: int | None = None) -> Step:
    asked = total_of(start, by)
    return Step(say, picture, answer=start + by, ask=asked, told=fact(start, by), term=term)


def then(first: Message, second: Message) -> Message:
    return message("hint.then", first=first, second=second)


def last_sentence(said: Message) -> Message:
    """The second of two lines joined by `then`, or a lone line itself."""
    second = dict(said.values).get("second")
    return second if isinstance(second, Message) else said


def place_value(total: int, code: str) -> Message:
    """A sentence from the table `code` about the hundreds, tens and ones in the total."""
    size = PLACES[max(len(str(total)), 2) - 1]
    hundreds, tens, ones = total // 100, total // 10 % 10, total % 10
    return message(f"{code}.{size}", hundreds=hundreds, tens=tens, ones=ones, total=total)


def count_and_copy(total: int, picture: Picture, place: int) -> tuple[Step, Step]:
    """How a sum done together ends: the child counts one place, and Birdie names the number."""
    name, count = PLACES[place], total // 10**place % 10
    counting = Step(
        message(f"hint.{name}.count"),
        picture,
        deed=f"count_{name}",
        answer=count,
        ask=message(f"hint.{name}.how_many"),
        told=message(f"hint.{name}.counted", count=count),
    )
    made = place_value(total, "hint.made")
    return counting, Step(made, picture, answer=total, told=made, given=True)


def place_to_count(total: int) -> int:
    """The first place that has something in it."""
    return next((place for place in range(len(PLACES)) if total // 10**place % 10), 0)
