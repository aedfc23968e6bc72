"""Scripts for column sums: blocks are joined, traded and broken, and the written sum keeps up."""

from collections.abc import Iterator
from dataclasses import replace

from golf_learn.tutor.equations import Equation, total_of
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.scripts.steps import (
    PLACES,
    Blocks,
    Column,
    HelpMode,
    Script,
    Step,
    count_and_copy,
    place_to_count,
    place_value,
)

MOST_IN_BLOCKS = 999


def fits_blocks(start: int, by: int) -> bool:
    return start > 0 and start + by >= 0 and 20 < max(start, start + by) <= MOST_IN_BLOCKS


def move_blocks(start: int, by: int, mode: HelpMode) -> Script:
    total = start + by
    mat = _Mat(start, by, mode)
    steps = list(_add(mat) if by > 0 else _take_away(mat))
    if mode == "together":
        place = place_to_count(total)
        steps += count_and_copy(total, mat.picture(place), place)
    else:
        asking = place_value(total, "hint.blocks.what_number")
        say = message("hint.blocks.boxes") if mode == "picture" else asking
        told = place_value(total, "hint.made")
        steps.append(Step(say, mat.picture(), answer=total, told=told))
    for place in mat.places:
        mat.write(place)
    return Script(tuple(steps), replace(mat.picture(), last=None))


class _Mat:
    """The blocks and the written sum, while a script is being worked out."""

    def __init__(self, start: int, by: int, mode: HelpMode) -> None:
        self.start, self.by, self.mode = start, by, mode
        self.places = range(len(str(max(start, start + by))))
        self.upper = [_digit(start, place) for place in self.places]
        self.lower = [_digit(max(by, 0), place) for place in self.places]
        self.gone = [0 for _ in self.places]
        self.above: list[int | None] = [None for _ in self.places]
        self.digits: list[int | None] = [None for _ in self.places]
        self.last: tuple[str, int, int] | None = None

    def count(self, place: int) -> int:
        return self.upper[place] + self.lower[place] - self.gone[place]

    def join(self, place: int) -> None:
        moving = min(self.lower[place], 10 - self.upper[place])
        self.upper[place] += moving
        self.lower[place] -= moving
        self.last = ("join", place, moving)

    def trade(self, place: int) -> None:
        self.upper[place], self.lower[place] = self.lower[place], 0
        self.upper[place + 1] += 1
        self.above[place + 1] = 1
        self.last = ("trade", place, 10)

    def break_one(self, place: int) -> None:
        (self.lower if self.lower[place] else self.upper)[place] -= 1
        self.lower[place - 1] = 10
        self.above[place], self.above[place - 1] = self.count(place), self.count(place - 1)
        self.last = ("break", place, 1)

    def take(self, place: int, count: int) -> None:
        self.gone[place] = count
        self.last = ("take", place, count)

    def write(self, place: int) -> None:
        # A zero in front is left unwritten: 52 − 47 is 5, not 05.
        if place < len(str(self.start + self.by)):
            self.digits[place] = self.count(place)

    def picture(self, place: int | None = None) -> Blocks:
        sign = "+" if self.by > 0 else "-"
        above, digits = tuple(self.above), tuple(self.digits)
        column = Column(self.start, sign, abs(self.by), above, digits)
        return Blocks(
            rows=tuple(zip(self.upper, self.lower, strict=True)),
            gone=tuple(self.gone),
            place=place,
            last=self.last,
            column=None if self.mode == "together" else column,
        )

    def ask(self, say: Message, place: int, question: Equation, told: Message) -> Step:
        count = question.answer
        worth = count * 10**place
        return Step(say, self.picture(place), answer=count, worth=worth, ask=question, told=told)


def _add(mat: _Mat) -> Iterator[Step]:
    stepping = mat.mode == "steps"
    for place in mat.places:
        name, count = PLACES[place], mat.count(place)
        column = (mat.above[place], _digit(mat.start, place), _digit(mat.by, place))
        parts = [part for part in column if part]
        values = dict(zip("abc", parts, strict=False), count=count)
        if stepping and len(parts) > 1:
            question = total_of(*parts)
            say = message(f"hint.{name}.add_{len(parts)}", **values)
            yield mat.ask(
                say, place, question, message(f"hint.{name}.added_{len(parts)}", **values)
            )
        if mat.lower[place] and mat.upper[place] < 10:
            if not stepping:
                code = "join" if mat.upper[place] else "move_up"
                say = message(f"hint.{name}.{code}", a=mat.upper[place], b=mat.lower[place])
                yield Step(say, mat.picture(place), "join", "join")
            mat.join(place)
        if count >= 10:
            if stepping:
                say = message(f"hint.{name}.trade_leaves", count=count)
                told = message(f"hint.{name}.traded", count=count, left=count - 10)
                yield mat.ask(say, place, total_of(count, -10), told)
            else:
                say = message(f"hint.{name}.trade", count=count)
                yield Step(say, mat.picture(place), "trade", f"trade_{name}")
            mat.trade(place)
        if stepping:
            mat.write(place)


def _take_away(mat: _Mat) -> Iterator[Step]:
    stepping = mat.mode == "steps"
    for place in mat.places:
        name, taking = PLACES[place], _digit(-mat.by, place)
        if mat.count(place) < taking:
            # Across a zero, a hundred is broken before there is a ten to break.
            source = next(above for above in mat.places[place + 1 :] if mat.count(above))
            for broken in range(source, place, -1):
                yield _break(mat, broken)
                mat.break_one(broken)
        if taking:
            count = mat.count(place)
            if stepping:
                say = message(f"hint.{name}.take_leaves", a=count, b=taking)
                told = message(f"hint.{name}.taken", a=count, b=taking, left=count - taking)
                yield mat.ask(say, place, total_of(count, -taking), told)
            else:
                yield Step(
                    message(f"hint.{name}.take", b=taking), mat.picture(place), "take", "take"
                )
            mat.take(place, taking)
        if stepping:
            mat.write(place)


def _break(mat: _Mat, place: int) -> Step:
    name, had = PLACES[place], mat.count(place - 1)
    if mat.mode != "steps":
        return Step(message(f"hint.{name}.break"), mat.picture(place), "break", f"break_{name}")
    say = message(f"hint.{name}.break_gives", had=had)
    told = message(f"hint.{name}.broken", had=had, count=had + 10)
    step = mat.ask(say, place - 1, total_of(had, 10), told)
    return replace(step, picture=mat.picture(place))


def _digit(number: int, place: int) -> int:
    return int(number // 10**place % 10)
