"""Scripts for small sums: counters go into ten-frames, one by one or a number at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from golf_learn.tutor.equations import gap_between
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.scripts.steps import (
    Frames,
    HelpMode,
    Script,
    Step,
    count_and_copy,
    fact,
    place_to_count,
    place_value,
    small_sum,
    then,
)

MOST_IN_FRAMES = 40


def fits_frames(terms: Sequence[int]) -> bool:
    """Whether the frames hold the total, and the tray each number after the biggest."""
    smaller = sorted(terms)[:-1]
    most = 20 if len(terms) == 2 else MOST_IN_FRAMES
    return min(terms) > 0 and sum(terms) <= most and all(term <= 10 for term in smaller)


def easy_order(terms: Sequence[int]) -> list[int]:
    """Indexes of the terms as a teacher would take them: tens, two that make ten, biggest first."""
    left = sorted(range(len(terms)), key=lambda index: -terms[index])
    order = [index for index in left if terms[index] >= 10]
    for index in left:
        partners = (i for i in left if i != index and i not in order)
        partner = next((i for i in partners if terms[i] + terms[index] == 10), None)
        if index not in order and partner is not None:
            order += [index, partner]
    return order + [index for index in left if index not in order]


def add_counters(terms: Sequence[int], mode: HelpMode, *, from_cards: bool = False) -> Script:
    """Add the terms in the order given. With cards, the frames start empty and have no tray."""
    total = sum(terms)
    end = Frames(total, total, added=terms[-1] if len(terms) == 2 else 0, moved=terms[-1])
    if mode == "steps":
        return Script(tuple(_small_questions(terms)), end)
    if len(terms) == 2 and not from_cards:
        start, more = terms
        if mode == "together" or total <= 10:
            return Script(tuple(_count_on(start, more)), replace(end, moved=0))
        if start < 10:
            return Script(tuple(_fill_a_ten(start, more)), replace(end, moved=0))
    taps = _pour(terms, from_cards=from_cards, aloud=mode == "together")
    if mode == "together" and total > 10:
        ending: tuple[Step, ...] = count_and_copy(total, end, place_to_count(total))
    else:
        ending = (_how_many(end),)
    return Script((*taps, *ending), replace(end, moved=0))


def fill_up(start: int, total: int, mode: HelpMode) -> Script:
    """start + ? = total, within one frame."""
    gap = total - start

    def picture(added: int, moved: int = 0) -> Frames:
        return Frames(start + added, total, added=added, moved=moved, wanted=gap - added)

    told = fact(start, gap)
    if mode == "steps":
        full = Step(
            message("hint.frames.how_many_now"),
            picture(0),
            answer=start,
            ask=message("hint.frames.counters"),
            told=message("hint.frames.holds", count=start),
        )
        empty = Step(
            message("hint.frames.count_rings", total=total), picture(0), answer=gap, told=told
        )
        return Script((full, empty) if start else (empty,), picture(gap))
    opening = message("hint.frames.fill_to", start=start, total=total)
    taps = [
        _count_one(counted(added) if added else opening, picture(added, min(added, 1)))
        for added in range(gap)
    ]
    asking = then(counted(gap), message("hint.frames.how_many_added"))
    return Script((*taps, Step(asking, picture(gap, 1), answer=gap, told=told)), picture(gap))


def counted(count: int) -> Message:
    return message("hint.count", count=count)


def _count_one(say: Message, picture: Frames) -> Step:
    return Step(say, picture, "add", "count", counts=True)


def _count_on(start: int, more: int) -> Iterator[Step]:
    total = start + more
    for added in range(more + 1):
        picture = Frames(start + added, total, more - added, added, moved=min(added, 1))
        if added == 0:
            yield _count_one(message("hint.frames.count_on", start=start, more=more), picture)
        elif added < more:
            yield _count_one(counted(start + added), picture)
        else:
            asking = then(counted(total), message("hint.frames.altogether"))
            yield Step(asking, picture, answer=total, told=fact(start, more))


def _fill_a_ten(start: int, more: int) -> Iterator[Step]:
    total, gap = start + more, 10 - start
    yield Step(message("hint.frames.fill", start=start), Frames(start, total, more), "add", "fill")
    yield Step(
        message("hint.frames.the_rest", rest=more - gap),
        Frames(10, total, more - gap, added=gap, moved=gap),
        "add",
    )
    yield _how_many(Frames(total, total, added=more, moved=more - gap))


def _pour(terms: Sequence[int], *, from_cards: bool, aloud: bool) -> Iterator[Step]:
    for index in range(0 if from_cards else 1, len(terms)):
        filled, more = sum(terms[:index]), terms[index]
        moved = terms[index - 1] if index > (0 if from_cards else 1) else 0
        say = message("hint.frames.card" if from_cards else "hint.frames.pour", more=more)
        picture = Frames(filled, sum(terms), 0 if from_cards else more, moved=moved)
        if aloud and index > 1:
            say, picture = then(fact(filled - moved, moved), say), replace(picture, added=moved)
        yield Step(say, picture, "add", "frames", term=index)


def _how_many(picture: Frames) -> Step:
    total = picture.filled
    if total <= 10:
        told = message("hint.frames.holds", count=total)
        return Step(message("hint.frames.altogether"), picture, answer=total, told=told)
    told = place_value(total, "hint.made")
    return Step(message("hint.frames.tens_then_ones"), picture, answer=total, told=told)


def _small_questions(terms: Sequence[int]) -> Iterator[Step]:
    total, at, moved = sum(terms), terms[0], 0
    if len(terms) == 1:
        yield _how_many(Frames(total, total))
    for index, more in enumerate(terms[1:], 1):
        gap = -at % 10
        picture = Frames(at, total, more, moved=moved)
        if 0 < gap < more:
            ten, rest = at + gap, more - gap
            yield Step(
                message("hint.frames.to_ten", start=at, ten=ten),
                replace(picture, wanted=gap),
                answer=gap,
                ask=gap_between(at, ten),
                told=fact(at, gap),
                term=index,
            )
            picture = Frames(ten, total, rest, added=gap, moved=gap)
            yield small_sum(
                message("hint.frames.left", used=gap, more=more), picture, more, -gap, index
            )
            yield small_sum(message("hint.frames.and", a=ten, b=rest), picture, ten, rest, index)
            moved = rest
        elif len(terms) == 2 and total <= 10:
            for added in range(more):
                picture = Frames(at + added, total, more - added, added, moved=min(added, 1))
                say = message("hint.frames.one_more", a=at + added)
                yield small_sum(say, picture, at + added, 1, index)
        else:
            yield small_sum(message("hint.frames.and", a=at, b=more), picture, at, more, index)
            moved = more
        at += more
