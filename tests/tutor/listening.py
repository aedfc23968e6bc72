"""Birdie's sentences are read back as text, and held against arithmetic and against the board."""

import re
from collections import Counter
from functools import lru_cache
from itertools import pairwise

from golf_learn.activities.watching import worked_example
from golf_learn.game.scoring import card_value
from golf_learn.pictures.number_line import flag_line, number_line
from golf_learn.tutor.equations import Equation, gap_between
from golf_learn.tutor.ladder import Help, act, begin, board, right_action
from golf_learn.tutor.questions import Hand, Sum
from golf_learn.tutor.scripts.steps import Blocks, Flags, Frames, Hops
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
    rf"Trade {N} of the {N} \w+ for a \w+\. That leaves {N}": lambda b, a, c: a - b == c,
    rf"{N} is (\d+ and \d+)": lambda whole, parts: whole == parts,
    rf"{N} is lower than {N}": lambda a, b: a < b,
    rf"From {N} to {N} is up": lambda a, b: a < b,
    rf"From {N} to {N} is down": lambda a, b: a > b,
}
# What place value means, which holds whatever is on the board.
EXCHANGES = (
    r"Trade 10 (?:of the (\d+) )?(?:ones for a ten|tens for a hundred)"
    r"|Break a ten: (\d+ ones?) and 10 ones|Break a hundred: (\d+ tens?) and 10 tens"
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
        if not holds(*map(amount, found.groups())):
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
    for found, _ in _claims(sentence):
        # The result is blanked, so that what it is worked out from must still be seen.
        fills_a_gap = " + " in found[0] and int(found[2]) in _gaps_asked(view, int(found[1]))
        start, end = found.span(2 if fills_a_gap else found.lastindex)
        worked |= {count for count, _ in amounts(sentence[start:end])}
        sentence = sentence[:start] + "#" * (end - start) + sentence[end:]
    sentence = re.sub(EXCHANGES, r"\1\2\3", sentence)
    if isinstance(view.question, Hand):
        sentence = re.sub(WORTH, "", sentence)
    # A digit may be spoken of for what it counts: the 2 in 27, or the 9 of 42 − 19 to take.
    sentence = re.sub(r"The (\d) in (?=\d\d )", r"\1 tens in ", sentence)
    sentence = re.sub(r"(?<=to take )(?:all )?(\d)(?=\. )", r"\1 ones", sentence)
    ones = re.search(r"\b(\d) and (\d)(?= make #|\. Then the tens)", sentence)
    if ones and isinstance(view.question, Sum | Hand):
        # "7 and 9 make 16" must be the ones of two different numbers, as in 27 + 19.
        digits = Counter(abs(number) % 10 for number in _in_the_sum(view.question))
        yield from ((n, "to add") for n in Counter(map(int, ones.groups())) - digits)
        sentence = sentence.replace(ones[0], "")
    before, _, after = sentence.partition("#")
    yield from amounts(before)
    yield from (pair for pair in amounts(after) if pair[0] not in worked)


def _gaps_asked(view, start):
    asked = [one for one in (view.question.equation, view.small) if isinstance(one, Equation)]
    return [gap.answer for gap in asked if gap == gap_between(start, start + gap.answer)]


def _wrong_worth(sentence, hand):
    for found in re.finditer(rf"{WORTH}|(?<!what )scores? nothing", sentence):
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
    numbers = {*in_sum, *written_numbers(view), *_counted(view)}
    seen = {(n, "") for number in numbers for n in (number, abs(number))}
    for place, size in SIZES.items():
        seen |= {(abs(number) // size % 10, place) for number in in_sum if abs(number) >= size}
    seen |= {(0, "one")} if 0 in in_sum else set()
    seen |= {(view.last_try // 10, "ten")} if view.last_try else set()
    return seen | set(_places(view.picture))


@lru_cache(maxsize=64)
def _in_the_sum(question):
    if not isinstance(question, Hand):
        return _numbers(question.written)
    hand = question.score
    return [int(c.rank) if c.rank.isdigit() else card_value(c, hand.rules) for c in hand.cards]


def written_numbers(view):
    """Those that the board writes, besides the question itself."""
    yield from (number for number in (view.last_try, view.answer) if number is not None)
    yield from (pile.value for pile in view.piles if pile.value)
    if isinstance(view.small, Equation):
        yield from _numbers(view.small.text)
    yield from _on_the_line(view.picture)
    if isinstance(picture := view.picture, Hops) and "hop-on" in view.taps and not picture.flag:
        yield abs(picture.stops[picture.made + 1] - picture.stops[picture.made])  # on the buttons


@lru_cache(maxsize=1 << 16)
def _on_the_line(picture):
    match picture:
        case Hops(stops, made, asked, flag):
            return text_numbers(number_line(stops, made, asked=asked, flag=flag).svg)
        case Flags(low, high):
            return text_numbers(flag_line(low, high).svg)
    return ()


def text_numbers(markup):
    return _numbers(re.sub(r"<[^>]*>", " ", str(markup)))


def _numbers(text):
    return tuple(map(int, re.findall(N, text.replace("−", "-"))))


def _counted(view):
    """How many spots have been touched, and how many counters lie in each heap."""
    if spots := sum(pile.counted for pile in view.piles):
        yield spots
    if isinstance(picture := view.picture, Blocks) and picture.place is not None:
        yield sum(picture.rows[picture.place])
    if isinstance(picture, Frames):
        yield picture.filled
        in_tray = 0 if view.piles else picture.waiting
        heaps = (picture.added, picture.filled - picture.added, picture.filled % 10, picture.moved)
        yield from filter(None, (*heaps, picture.wanted, in_tray))


def _places(picture):
    match picture:
        case Frames(filled):
            yield from ((filled // 10, "ten"), (filled % 10, "one"))
        case Blocks(rows, gone, _, _, column):
            for index, (place, row, taken) in enumerate(zip(SIZES, rows, gone, strict=False)):
                noted = column.above[index] if column else None
                counts = (*filter(None, (*row, taken, noted)), sum(row), sum(row) - taken)
                yield from ((count, place) for count in counts)


def check(question, covered):
    """Every fault in the help for one question. What was looked at is added to `covered`."""
    name, right, views = question.text, f"answer:{question.answer}", {}
    for state in help_states(question):
        covered["states"] += 1
        after = act(state, right)
        # A small question may have the same answer, and is then the one that has been answered.
        stepped = after and right_action(state) == right and after.step == state.step + 1
        if not (after and (after.solved or stepped)):
            yield f"{name}: the right answer is not accepted in {state}"
        view = board(state)
        views[view.say, view.picture, view.piles, view.small, view.last_try] = view, None
    # In a worked example, each sentence tells how the board before it turns into its own.
    for before, view in pairwise(worked_example(begin(question, Help()), question.opening())):
        views[view] = view, on_screen(before) | on_screen(view)
    covered["sentences"] += len(views)
    for view, seen in views.values():
        sentence = plain(view.say)
        yield from (f"{name}: {fault} in {sentence!r}" for fault in faults_in(sentence, view, seen))
