"""Scripts for the number line: a ball hops in ones, or jumps in tens, and through zero."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from golf_learn.tutor.equations import gap_between, total_of
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.scripts.steps import Flags, HelpMode, Hops, Script, Step, fact, small_sum

MOST_SINGLE_HOPS = 10

Route = tuple[int, ...]


def hop_along(terms: Sequence[int], mode: HelpMode) -> Script:
    """Start on the first term and hop each of the others. Each gets a stretch of line."""
    routes = list(_routes(terms, mode))
    total = sum(terms)
    if not routes:
        return stand_still(total)
    steps: list[Step] = []
    for index, (term, stops) in enumerate(routes):
        if mode == "steps":
            steps += _ask_landings(stops, term)
            continue
        by, made = stops[-1] - stops[0], len(stops) - 1
        steps += _tap_hops(stops, term, _setting_off(stops, terms[term], sum(terms[:term])))
        if index + 1 < len(routes):
            whole = by == terms[term]
            reached = fact(stops[0], by) if whole else message("hint.line.reached", at=stops[-1])
            steps.append(Step(reached, Hops(stops, made), "go-on", term=term))
        else:
            picture, told = Hops(stops, made, "landing"), fact(stops[0], by)
            steps.append(Step(message("hint.line.where"), picture, answer=total, told=told))
    last = routes[-1][1]
    return Script(tuple(steps), Hops(last, len(last) - 1))


def stand_still(at: int) -> Script:
    picture = Hops((at,), 0)
    told = message("hint.line.stays", at=at)
    return Script((Step(message("hint.line.no_hops"), picture, answer=at, told=told),), picture)


def hop_the_gap(start: int, total: int, mode: HelpMode) -> Script:
    gap = total - start
    told = fact(start, gap)
    if gap == 0:
        there = Hops((start,), 0, flag=True)
        return Script((Step(message("hint.line.there"), there, answer=0, told=told),), there)
    if mode == "together" and gap > MOST_SINGLE_HOPS:
        return _gap_together(start, total)
    in_ones = mode != "steps" and gap <= MOST_SINGLE_HOPS
    stops = _in_ones(start, total) if in_ones else _count_up(start, total)
    if mode == "steps" and len(stops) == 2 and gap <= MOST_SINGLE_HOPS:
        stops, in_ones = _in_ones(start, total), True
    end = Hops(stops, len(stops) - 1, flag=True)
    if in_ones:
        taps = [] if mode == "steps" else _tap_to_flag(stops)
        return Script((*taps, Step(message("hint.line.how_many"), end, answer=gap, told=told)), end)
    steps = list(_ask_sizes(stops) if mode == "steps" else _tap_to_flag(stops))
    first, *others = (after - before for before, after in pairwise(stops))
    if others:
        asked = total_of(first, *others) if mode == "steps" else None
        steps.append(Step(message("hint.line.add_jumps"), end, answer=gap, ask=asked, told=told))
    elif mode != "steps":
        steps.append(Step(message("hint.line.how_far"), end, answer=gap, told=told))
    return Script(tuple(steps), end)


def roll_to_lower(left: int, right: int, mode: HelpMode) -> Script:
    low, high = sorted((left, right))
    before, after = Flags(low, high, rolled=False), Flags(low, high, rolled=True)
    told = message("hint.compare.lower", low=low, high=high)
    if mode == "steps":
        way = "down" if right == low else "up"
        first = Step(
            message("hint.compare.which_way", start=left, end=right),
            before,
            way,
            told=message(f"hint.compare.{way}", start=left, end=right),
        )
    else:
        first = Step(message("hint.compare.roll"), before, "roll", "roll")
    last = Step(message("hint.compare.first"), after, answer=low, told=told)
    return Script((first, last), after)


def _jumps(start: int, end: int, *, tens_apart: bool = True) -> Route:
    """The biggest place first, resting at zero and at any ten that the ones cross."""
    if start * end < 0:
        tens_apart = abs(end - start) <= 40
        return _jumps(start, 0, tens_apart=tens_apart) + _jumps(0, end, tens_apart=tens_apart)[1:]
    way = 1 if end > start else -1
    far = abs(end - start)
    tens, ones = divmod(far % 100, 10)
    to_ten = (-way * (end - way * ones)) % 10
    sizes = [far // 10**place % 10 * 10**place for place in range(len(str(far)) - 1, 1, -1)]
    sizes += [10] * tens if tens_apart and tens <= 3 else [tens * 10]
    sizes += [to_ten, ones - to_ten] if to_ten < ones else [ones]
    stops = [start]
    for size in filter(None, sizes):
        stops.append(stops[-1] + way * size)
    return tuple(stops)


def _routes(terms: Sequence[int], mode: HelpMode) -> Iterator[tuple[int, Route]]:
    moves = [(term, by) for term, by in enumerate(terms) if term and by]
    for count, (term, by) in enumerate(moves, 1):
        start, way = sum(terms[:term]), 1 if by > 0 else -1
        end = start + by
        if mode == "together" and count == len(moves):
            # The last few are hopped one by one, which a child who can only count can do.
            from_zero = start * end < 0 and abs(by) > MOST_SINGLE_HOPS
            near = end - way * _last_few(abs(end if from_zero else by))
            if near != start:
                yield term, _jumps(start, near)
            yield term, _in_ones(near, end)
        elif mode != "steps" and abs(by) <= (MOST_SINGLE_HOPS if len(moves) == 1 else 2):
            yield term, _in_ones(start, end)
        elif mode == "steps" and start * end < 0:
            yield term, (start, 0, end)
        elif len(stops := _jumps(start, end)) == 2 and len(moves) == 1 and abs(by) < 10:
            # One jump would only ask the whole question again.
            yield term, _in_ones(start, end) if abs(by) <= 5 else (start, start + 5 * way, end)
        else:
            yield term, stops


def _last_few(size: int) -> int:
    return (size - 1) % 10 + 1


def _in_ones(start: int, end: int) -> Route:
    way = 1 if end > start else -1
    return tuple(range(start, end + way, way))


def _count_up(start: int, total: int) -> Route:
    rests = {0}
    for size in (10, 100) if total - start > 100 else (10,):
        rests |= {start + -start % size, total - total % size}
    return (start, *sorted(rest for rest in rests if start < rest < total), total)


def _setting_off(stops: Route, term: int, start: int) -> Message:
    """A term that is hopped in two stretches is split aloud, as neither part is in the sum."""
    way, size = "on" if term > 0 else "back", abs(term)
    if (stops[0], stops[-1]) == (start, start + term):
        return message(f"hint.line.start_{way}", start=start, size=size)
    part, split = ("first", stops[-1]) if stops[0] == start else ("rest", stops[0])
    first = abs(split - start)
    return message(f"hint.line.{part}_{way}", size=size, first=first, rest=size - first)


def _tap_hops(stops: Route, term: int, opening: Message) -> Iterator[Step]:
    by = stops[-1] - stops[0]
    way, in_ones = "on" if by > 0 else "back", len(stops) - 1 == abs(by)
    for made, (at, landing) in enumerate(pairwise(stops)):
        if made == 0:
            say = opening
        elif at == 0:
            say = message("hint.line.zero")
        elif in_ones:
            say = message("hint.line.made", count=made)
        else:
            say = message(f"hint.line.now_{way}", at=at, size=abs(landing - at))
        deed = "past_zero" if at == 0 and made else f"hop_{way}"
        told = message(f"hint.line.way_{way}")
        yield Step(say, Hops(stops, made), f"hop-{way}", deed, told=told, counts=in_ones, term=term)


def _ask_landings(stops: Route, term: int) -> Iterator[Step]:
    by = stops[-1] - stops[0]
    way = "on" if by > 0 else "back"
    for made, (at, landing) in enumerate(pairwise(stops)):
        if at == 0 and made:
            done = abs(stops[0])
            say = message("hint.line.left", size=abs(by), done=done)
            told = message("hint.line.still", a=abs(by), b=done, c=abs(by) - done)
            yield replace(small_sum(say, Hops(stops, made), abs(by), -done, term), told=told)
        size = abs(landing - at)
        say = message(f"hint.line.ask_{way}", at=at, size=size)
        step = small_sum(say, Hops(stops, made, "landing"), at, landing - at, term)
        yield replace(step, told=message(f"hint.line.lands_{way}", at=at, size=size, end=landing))


def _tap_to_flag(stops: Route) -> list[Step]:
    in_ones = len(stops) - 1 == stops[-1] - stops[0]
    steps = []
    for made, at in enumerate(stops[:-1]):
        if made == 0:
            say = message("hint.line.to_flag", start=at, total=stops[-1])
        elif in_ones:
            say = message("hint.line.made", count=made)
        else:
            say = message("hint.line.on_to_flag", at=at)
        picture, told = Hops(stops, made, flag=True), message("hint.line.way_flag")
        steps.append(Step(say, picture, "hop-on", "to_flag", told=told, counts=in_ones))
    return steps


def _ask_sizes(stops: Route) -> Iterator[Step]:
    for made, (at, landing) in enumerate(pairwise(stops)):
        yield Step(
            message("hint.line.ask_size", at=at, end=landing),
            Hops(stops, made, "size", flag=True),
            answer=landing - at,
            ask=gap_between(at, landing),
            told=fact(at, landing - at),
        )


def _gap_together(start: int, total: int) -> Script:
    few = _last_few(total - start)
    near, big = total - few, total - start - few
    jump, stops = (start, near), _in_ones(near, total)
    end = Hops(stops, few, flag=True)
    opening = message("hint.line.start_on", start=start, size=big)
    made, whole_way = fact(big, few), Hops((start, near, total), 2, flag=True)
    steps = (
        Step(opening, Hops(jump, 0), "hop-on", told=message("hint.line.way_on")),
        Step(fact(start, big), Hops(jump, 1), "go-on"),
        *_tap_to_flag(stops),
        Step(
            message("hint.line.how_many"),
            end,
            deed="to_flag",
            answer=few,
            ask=message("hint.line.hops"),
            told=fact(near, few),
        ),
        Step(made, whole_way, answer=total - start, told=made, given=True),
    )
    return Script(steps, whole_way)
