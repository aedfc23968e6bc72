"""Birdie's sentences are read back as text, and held against arithmetic and against the board."""

import re
from collections import Counter
from functools import lru_cache
from itertools import pairwise

from golf_learn.game.scoring import card_value
from golf_learn.screen.mats import draw_mat
from golf_learn.tutor.equations import Equation, gap_between
from golf_learn.tutor.ladder import Help, act, begin, board, right_action
from golf_learn.tutor.ladder.aloud import worked_aloud
from golf_learn.tutor.mats.blocks import Blocks, worth_of
from golf_learn.tutor.mats.cards import Cards
from golf_learn.tutor.mats.counters import SignCounters
from golf_learn.tutor.mats.frames import FillingFrames, Frames, TakingFrames
from golf_learn.tutor.mats.line import Line
from golf_learn.tutor.questions import Hand, Sum
from golf_learn.words import say
from tests.tutor.game_sums import help_states

SIZES = {"one": 1, "ten": 10, "hundred": 100}
N = r"(-?\d+)"
AMOUNTS = r"((?:-?\d+(?: (?:one|ten|hundred)s?)?(?:, | and )?)+)"
MOST_COUNTED = 10  # one at a time

# A claim, and whether its numbers make it true. Its last part is the one that it works out.
CLAIMS = {
    rf"{N} \+ {N} = {N}": lambda a, b, c: a + b == c,
    rf"{N} - {N} = {N}": lambda a, b, c: a - b == c,
    rf"{AMOUNTS} make {AMOUNTS}": lambda parts, whole: parts == whole,
    rf"Build {N} from {AMOUNTS}": lambda whole, parts: parts == whole,
    rf"{AMOUNTS} take away {AMOUNTS} leaves {AMOUNTS}": lambda a, b, c: a - b == c,
    rf"Hop on {N} from {N} and land on {N}": lambda by, a, b: a + by == b,
    rf"Hop back {N} from {N} and land on {N}": lambda by, a, b: a - by == b,
    rf"Split the {N} into (\d+ and \d+)": lambda whole, parts: whole == parts,
    rf"{N} needs (\d+ to (?:make|reach) -?\d+)": None,
    rf"{N} is (\d+ past -?\d+)": None,
    rf"Hop (?:on|back) {N} of the {N}\. That leaves {N}": lambda b, a, c: a - b == c,
    rf"{N} \w+ are enough .*Trade 10 of them\. That leaves {N}": lambda a, b: a - 10 == b,
    rf"From {N} (?:back )?to {N} is {N}": lambda a, b, far: abs(a - b) == far,
    rf"{N} is lower than {N}": lambda a, b: a < b,
}
# Two of them work out a ten, and how far off it is.
TO_A_TEN = {
    "needs": lambda at, gap, ten: at + gap == ten,
    "past": lambda at, by, ten: at - by == ten,
}
# What place value means, which holds whatever is on the board.
EXCHANGES = (
    r"Trade 10 (?:of them|ones for a ten|tens for a hundred)|It takes 10 \w+"
    r"|10 \w+ became 1 \w+|1 \w+ became 10 \w+"
)
# What a card or a match is said to score, and how to know it among a hand's groups.
WORTH = rf"(?:scores?|scores just|score is) {N}"
RANKS = {"Ace": "A", "Jack": "J", "Queen": "Q", "King": "K"}
KINDS = {"pair": "pair", "hree of a kind": "three", "our of a kind": "four"}


def plain(said):
    return say(said).replace("−", "-")


def amounts(text):
    """Each number, with the place that it counts if one is named."""
    found = re.findall(rf"{N}(?: (one|ten|hundred)s?\b)?", text)
    return [(int(count), place) for count, place in found]


def amount(text):
    return sum(count * SIZES.get(place, 1) for count, place in amounts(text))


@lru_cache(maxsize=4096)
def _claims(sentence):
    return [
        (found, holds) for claim, holds in CLAIMS.items() for found in re.finditer(claim, sentence)
    ]


def untrue(sentence):
    for found, holds in _claims(sentence):
        if holds:
            true = holds(*map(amount, found.groups()))
        else:
            at, far, ten = _numbers(found[0])
            true = (
                TO_A_TEN["past" if "past" in found[0] else "needs"](at, far, ten) and ten % 10 == 0
            )
        if not true:
            yield f"{found[0]!r} is untrue"


def faults_in(sentence, view, seen=None):
    """What is wrong with saying this over this board."""
    yield from untrue(sentence)
    for size in re.findall(rf"count (?:on|back) {N}", sentence):
        if int(size) > MOST_COUNTED:
            yield f"nobody counts {size} one at a time"
    if isinstance(view.question, Hand):
        yield from _wrong_worth(sentence, view.question.score)
    seen = seen or on_screen(view)
    for count, place in _to_be_seen(sentence, view):
        if (count, place) not in seen:
            yield f"{count} {place}".strip() + " is not on the screen"


def _to_be_seen(sentence, view):
    """The numbers that the sentence does not itself work out from others."""
    # The number to copy must be the one that the sentence has just arrived at.
    copy = re.search(rf" (?:Type|Tap) {N}\.$", sentence)
    if copy and int(copy[1]) in _numbers(sentence[: copy.start()]):
        sentence = sentence[: copy.start()]
    worked = set()
    if isinstance(view.small, Equation) and view.shown is not None:
        worked.add(view.small.answer)
    for found, _ in _claims(sentence):
        # The result is blanked, so that what it is worked out from must still be seen.
        fills_a_gap = " + " in found[0] and int(found[2]) in _gaps_asked(view, int(found[1]))
        start, end = found.span(2 if fills_a_gap else found.lastindex)
        worked |= {count for count, _ in amounts(sentence[start:end])}
        sentence = sentence[:start] + "#" * (end - start) + sentence[end:]
    sentence = re.sub(EXCHANGES, "", sentence)
    # In a count, only the number that it ends on is left to be seen.
    for run in re.findall(r"(?:\d+, )+\d+(?=\.)", sentence):
        counts = _numbers(run)
        if counts == tuple(range(counts[0], counts[-1] + 1)):
            sentence = sentence.replace(run, str(counts[-1]))
    # The ten that a child may have rounded to is not drawn, but it must be the nearest.
    rounded = re.search(r"Did you (?:add|take) (\d+0)\?\D+(\d+)", sentence)
    if rounded and abs(int(rounded[1]) - int(rounded[2])) <= 5:
        sentence = sentence.replace(rounded[0], rounded[2])
    if isinstance(view.question, Hand):
        sentence = re.sub(WORTH, "", sentence)
    # A digit may be spoken of for what it counts: the 2 in 27, or the 9 of 42 − 19 to take.
    sentence = re.sub(r"The (\d) in (?=\d\d )", r"\1 tens in ", sentence)
    sentence = re.sub(r"(?<=to take )(?:all )?(\d)(?=\. )", r"\1 ones", sentence)
    ones = re.search(r"\b(\d) and (\d)(?= make #|\. Then the tens)", sentence)
    if ones and view.mat is None and isinstance(view.question, Sum | Hand):
        # "7 and 9 make 16" must be the ones of two different numbers, as in 27 + 19.
        digits = Counter(abs(number) % 10 for number in _in_the_sum(view.question))
        yield from ((n, "to add") for n in Counter(map(int, ones.groups())) - digits)
        sentence = sentence.replace(ones[0], "")
    yield from (pair for pair in amounts(sentence) if pair[0] not in worked)


def _gaps_asked(view, start):
    asked = [one for one in (view.question.equation, view.small) if isinstance(one, Equation)]
    return [gap.answer for gap in asked if gap == gap_between(start, start + gap.answer)]


def _wrong_worth(sentence, hand):
    for found in re.finditer(rf"{WORTH}|(?<![Ww]hat )scores? nothing", sentence):
        value = int(found[1] or 0)
        names = re.findall("|".join([*RANKS, *KINDS, r"(?<=Th.. )\d+"]), sentence[: found.start()])
        # "Three of a kind beats a pair! It scores −5" is about the three.
        name = next((name for name in names if " of a " in name), names[-1] if names else "hand")
        meant = [
            group.value
            for group in hand.groups
            if KINDS.get(name) == group.kind or RANKS.get(name, name) == group.cards[0].rank
        ]
        if value not in ([hand.total] if name == "hand" else meant):
            yield f"no {name} here scores {value}"


def on_screen(view):
    """Each number that is drawn, as (4, ""), and each count of a place, as (4, "ten")."""
    in_sum = _in_the_sum(view.question)
    numbers = {*in_sum, *written_numbers(view), *_counted(view.mat), *_counted(view.before)}
    seen = {(n, "") for number in numbers for n in (number, abs(number))}
    for place, size in SIZES.items():
        seen |= {(abs(number) // size % 10, place) for number in in_sum if abs(number) >= size}
    groups = view.question.hand.groups if view.question.hand else ()
    seen |= {
        (group.value // 10, "ten") for group in groups if group.in_tens
    }  # a black card's spots
    seen |= {(0, "one")} if 0 in in_sum else set()
    seen |= {(view.last_try // 10, "ten")} if view.last_try else set()
    return seen | {pair for mat in (view.mat, view.before) for pair in _places(mat)}


@lru_cache(maxsize=64)
def _in_the_sum(question):
    if not isinstance(question, Hand):
        return _numbers(question.written)
    hand = question.score
    cards = (*hand.cards, *(hand.twin.cards if hand.twin else ()))  # one may count twice
    return [int(c.rank) if c.rank.isdigit() else card_value(c, hand.rules) for c in cards]


def written_numbers(view):
    """Those that the board writes, besides the question itself."""
    yield from (number for number in (view.last_try, view.answer) if number is not None)
    yield from (pile.value for pile in view.piles if pile.value)
    if isinstance(view.small, Equation):
        yield from _numbers(view.small.text)
    if view.mat:
        tells = view.answer is not None or view.mode in ("together", "watching")
        yield from _on_the_mat(view.mat, tells, bool(view.taps) and "up" not in view.taps)


@lru_cache(maxsize=1 << 14)
def _on_the_mat(mat, tells, with_tools):
    if isinstance(mat, Blocks | Cards):
        return ()
    drawn = draw_mat(mat, None, tells=tells)
    captions = " ".join(tool.caption for tool in drawn.tools) if with_tools else ""
    return text_numbers(f"{drawn.figure.svg} {captions}")


def text_numbers(markup):
    return _numbers(re.sub(r"<[^>]*>", " ", str(markup)))


def _numbers(text):
    return tuple(map(int, re.findall(N, text.replace("−", "-"))))


def _counted(mat):
    """What can be counted, as against read."""
    match mat:
        case Frames(_, frames):
            counts = list(map(len, frames))
            yield from (10, *counts, *(10 - count for count in counts))
            yield from (sum(counts) - count for count in (0, *counts))  # all but one frame
        case TakingFrames(frames, left, taken):
            yield from (*frames, sum(frames), left, taken)
        case FillingFrames(_, _, added):
            yield from (added, mat.wanted)
        case Cards(hand, added):
            yield from (mat.so_far, -mat.so_far % 10, mat.so_far + -mat.so_far % 10)
            yield from (group.value - some for group, some in zip(hand.groups, added, strict=True))
        case Line():
            # Hops, and marks to the next ten or to the end, lie on a ruled line.
            yield from (len(mat.hops), mat.left, mat.at % 10, -mat.at % 10, sum(mat.hops))
            yield from (sum(mat.step().moves.count(m) * n for m, n in _BIG_HOPS.items()),)
        case SignCounters(plus, minus, pairs):
            yield from (plus, minus, min(plus, minus) - pairs, pairs, plus - minus)
        case Blocks():
            yield from (count for count, _ in _places(mat))
            yield from (worth_of(mat.lower), getattr(mat, "left", 0))


_BIG_HOPS = {f"hop:{way * 10**power}": 10**power for way in (1, -1) for power in range(4)}


def _places(mat):
    match mat:
        case Frames() | Cards() if not isinstance(mat, Blocks):
            total = mat.so_far if isinstance(mat, Cards) else mat.value
            yield from ((total // 10, "ten"), (total % 10, "one"))
        case Blocks():
            lacking = getattr(mat, "left", 0) or getattr(mat, "unbuilt", 0)
            for index, (place, size) in zip(mat.places, SIZES.items(), strict=False):
                counts = (
                    mat.upper[index],
                    mat.lower[index],
                    mat.loose(index),
                    lacking // size % 10,
                )
                yield from ((count, place) for count in counts)


def check(question, covered):
    """Every fault in the help for one question. What was looked at is added to `covered`."""
    name, right, views = question.text, f"answer:{question.answer}", {}
    for state in help_states(question):
        covered["states"] += 1
        after = act(state, right)
        # A small question may have the same answer, and is then the one that has been answered.
        stepped = after and right_action(state) == right and not after.missed
        if not (after and (after.solved or stepped)):
            yield f"{name}: the right answer is not accepted in {state}"
        view = board(state)
        views[view.say, view.mat, view.piles, view.small, view.last_try] = view, None
    # In a worked example, each sentence tells how the board before it turns into its own.
    for before, view in pairwise(worked_aloud(begin(question, Help()), question.opening())):
        views[view] = view, on_screen(before) | on_screen(view)
    covered["sentences"] += len(views)
    for view, seen in views.values():
        sentence = plain(view.say)
        yield from (f"{name}: {fault} in {sentence!r}" for fault in faults_in(sentence, view, seen))
