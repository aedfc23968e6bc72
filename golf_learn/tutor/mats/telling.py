"""Sentences and small questions that several pictures share."""

from golf_learn.tutor.equations import gap_between, total_of
from golf_learn.tutor.mats.mat import Ask, Mat, Step
from golf_learn.tutor.messages import Message, message

PLACES = ("ones", "tens", "hundreds")


def then(first: Message, second: Message) -> Message:
    return message("hint.then", first=first, second=second)


def last_sentence(said: Message) -> Message:
    """The second of two lines joined by `then`, or a lone line itself."""
    second = dict(said.values).get("second")
    return second if isinstance(second, Message) else said


def counted(count: int) -> Message:
    return message("hint.count", count=count)


def fact(start: int, by: int) -> Message:
    """The sentence "8 + 2 = 10." or "8 − 2 = 6."."""
    code = "hint.fact.minus" if by < 0 else "hint.fact.plus"
    return message(code, a=start, b=abs(by), total=start + by)


def made(a: int, b: int) -> Message:
    return message("hint.fact.made", a=a, b=b, total=a + b)


def small_sum(say: Message, start: int, by: int, shows: Mat | None = None) -> Ask:
    return Ask(say, start + by, fact(start, by), total_of(start, by), shows=shows)


def and_more(start: int, more: int, shows: Mat | None = None) -> Ask:
    return small_sum(message("hint.frames.and", a=start, b=more), start, more, shows)


def through_ten(start: int, more: int, moves: tuple[str, ...], shows: Mat) -> Step:
    """Splitting `more`, so that its first part fills the next ten."""
    gap = -start % 10
    ten = start + gap
    to_ten = message("hint.frames.to_ten", start=start, ten=ten)
    left = message("hint.frames.left", used=gap, more=more)
    return Step(
        message("hint.why.needs", start=start, gap=gap, ten=ten),
        message("hint.split", whole=more, first=gap, rest=more - gap),
        moves,
        (
            Ask(to_ten, gap, fact(start, gap), gap_between(start, ten), shows=shows),
            small_sum(left, more, -gap, shows),
        ),
    )


def digit(number: int, place: int) -> int:
    return int(number // 10**place % 10)


def place_value(total: int, code: str) -> Message:
    """A sentence from the table `code` about the hundreds, tens and ones in the total."""
    size = PLACES[max(len(str(total)), 2) - 1]
    counts = {name: digit(total, place) for place, name in enumerate(PLACES)}
    return message(f"{code}.{size}", total=total, **counts)


def place_to_count(total: int) -> int:
    """The first place that has something in it."""
    return next((place for place in range(len(PLACES)) if digit(total, place)), 0)


def count_and_copy(total: int, shows: Mat | None = None) -> tuple[Ask, Ask]:
    """How a sum done together ends: the child counts one place, and Birdie names the number."""
    place = place_to_count(total)
    name, count = PLACES[place], digit(total, place)
    counting = Ask(
        message(f"hint.{name}.count"),
        count,
        message(f"hint.{name}.counted", count=count),
        message(f"hint.{name}.how_many"),
        shows=shows,
        deed=f"count_{name}",
    )
    return counting, to_copy(total, place_value(total, "hint.made"))


def to_copy(answer: int, told: Message) -> Ask:
    return Ask(told, answer, told, given=True)


def last_step(say: Message, answer: int, told: Message, shared: tuple[Ask, ...] = ()) -> Step:
    return Step(say, told, asks=(Ask(say, answer, told),), shared=shared)


def reading_frames(total: int) -> Step:
    """The last step, with every frame full but one."""
    if total <= 10:
        told = message("hint.frames.holds", count=total)
        return last_step(message("hint.frames.altogether"), total, told)
    told = place_value(total, "hint.made")
    return last_step(message("hint.frames.tens_then_ones"), total, told, count_and_copy(total))
