"""Ways to go wrong with a hand: in what its cards score, and then in its sum."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product

from golf_learn.game.rules import FAMILY, usual_value
from golf_learn.game.scoring import Group, HandScore, card_value
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.slips.slip import Slip, wording
from golf_learn.tutor.slips.sums import sum_slips
from golf_learn.tutor.slips.thoughts import thought, worked
from golf_learn.tutor.slips.writing import writing_slips

COUNTED_ON = {"J": 11, "Q": 12, "K": 13}
# A hand has no signs to misread, and a number left out of it is a card.
NOT_IN_A_HAND = ("wrong_operation", "wrong_way_below_zero", "one_number_only", "ignores_minus")

Rescoring = Iterable[tuple[Group, list[int]]]  # some groups, and what the child added for each


def hand_slips(hand: HandScore) -> Iterator[Slip]:
    singles = [group for group in hand.groups if group.kind == "single"]
    minus_lost = list(_minus_cards(hand))
    for slip in _pictures(hand, singles):
        # Reading −5 as 5 adds ten, as a King taken for 10 does, and it is the likelier slip.
        doubtful = any(slip.answer == other.answer for other in minus_lost)
        yield slip._replace(far_fetched=slip.far_fetched or doubtful)
    yield from _pairs(hand)
    singles = [group for group in singles if not group.twin]
    yield from _sets(hand, singles)
    yield from _false_pairs(hand, singles)
    yield from minus_lost
    for group in singles if len(hand.cards) > 1 else ():
        said = _about("card_left_out", group)
        terms = _terms(hand, [(group, [])])
        own = thought("hand.card_left_out", card=_card(group), working=worked(*terms))
        yield Slip("card_left_out", sum(terms), said, thinking=own)
    yield from _its_sum(hand)


def forgotten_rule(hand: HandScore, answer: int) -> tuple[Message, ...]:
    """A reminder, where cards were scored as in Family Golf, and not by this game's twist.

    It has no id, as it says nothing about a child's arithmetic.
    """
    if hand.twin and answer == hand.total - hand.twin.value:
        return wording("rule.twice")
    if hand.twin and answer == 2 * (hand.total - hand.twin.value):
        return wording("rule.only_highest")
    if hand.rules.by_colour:
        return _colours(hand, answer)
    special = [
        group
        for group in hand.groups
        if group.kind == "single" and card_value(group.cards[0], FAMILY) == 10 != group.value
    ]
    for groups in _some(special):
        if answer == sum(_terms(hand, [(group, [10]) for group in groups])):
            if _rank(groups[0]) == "Q":
                return wording("rule.queen", value=0) + wording("rule.queen_plain")
            said = wording("rule.one_eyed", value=groups[0].value, eyes=1)
            return said + wording("rule.one_eyed_plain")
    return ()


def _colours(hand: HandScore, answer: int) -> tuple[Message, ...]:
    singles = [group for group in hand.groups if group.kind == "single"]

    def scoring(black: int, red: int) -> int:
        worth = ((g, [usual_value(g.cards[0]) * (black if g.in_tens else red)]) for g in singles)
        return sum(_terms(hand, worth))

    if answer == scoring(1, 1):
        return wording("rule.black", ten=10) + wording("rule.black_plain")
    return wording("rule.red") if answer in (scoring(1, 10), scoring(10, 10)) else ()


def _pictures(hand: HandScore, singles: list[Group]) -> Iterator[Slip]:
    for groups in _some([group for group in singles if group.value == 1]):
        said = wording("ace_as_eleven.is", ace=1)
        yield _rescored("ace_as_eleven", hand, [(group, [11]) for group in groups], said)
    for groups in _some([group for group in hand.groups if _rank(group) == "K"]):
        first, said = groups[0], wording("king_as_ten.is", king=0)
        if first.value:  # these Kings are a set, so they do not score nothing
            said = _about_set("set_counted", first) + wording("set_counted.plain")
        slip = _rescored("king_as_ten", hand, [(g, [10] * len(g.cards)) for g in groups], said)
        yield slip._replace(far_fetched=first.kind != "single")

    # A child who counts on from ten may still know the cards that are not worth ten.
    courts = [group for group in singles if _rank(group) in COUNTED_ON]
    tens = [group for group in courts if group.value == 10]
    for others in ((), *_some([group for group in courts if group.value != 10])):
        if groups := (*tens, *others):
            scores = [(group, [COUNTED_ON[_rank(group)]]) for group in groups]
            said = _about("court_cards_counted_on", (*others, *tens)[0])
            yield _rescored("court_cards_counted_on", hand, scores, said)


def _pairs(hand: HandScore) -> Iterator[Slip]:
    pairs = [(group, _faces(group, hand)) for group in hand.groups if group.kind == "pair"]
    pairs = [(group, faces) for group, faces in pairs if any(faces)]
    for counts in product((2, 1, 0), repeat=len(pairs)):
        scores = [(pair, faces[:n]) for (pair, faces), n in zip(pairs, counts, strict=True) if n]
        if counted := [faces for _, faces in scores]:
            said = wording("pair_counted.once", pair=0)
            if len(counted[0]) == 2 and min(counted[0]) > 0 and not hand.rules.by_colour:
                a, b = counted[0]
                said = wording("pair_counted.twice", a=a, b=b, c=a + b, pair=0) + said
            yield _rescored("pair_counted", hand, scores, said)


def _sets(hand: HandScore, singles: list[Group]) -> Iterator[Slip]:
    for group in hand.groups:
        if group.kind in ("three", "four"):
            size, faces = len(group.cards), _faces(group, hand)
            yield _rescored("set_as_zero", hand, [(group, [])], _about_set("set_as_zero", group))
            said = _about_set("set_counted", group)
            if any(faces):
                yield _rescored("set_counted", hand, [(group, faces)], said)
                if size == 3:  # a pair has been slid away, and the third card counted
                    terms = _terms(hand, [(group, faces[-1:])])
                    own = thought("hand.third_counted", working=worked(*terms))
                    yield Slip("set_counted", sum(terms), said, True, own)
        elif group.kind == "pair":
            for third in (single for single in singles if _rank(single) == _rank(group)):
                said = wording("set_as_zero.pairs_only")
                yield _rescored("set_as_zero", hand, [(third, [])], said)


def _false_pairs(hand: HandScore, singles: list[Group]) -> Iterator[Slip]:
    if not hand.rules.matches:
        for groups in _some(singles):
            ranks = [_rank(group) for group in groups]
            if all(ranks.count(rank) > 1 for rank in ranks):
                said = wording("false_pair.never")
                yield _rescored("false_pair", hand, [(group, []) for group in groups], said)
        return
    for a, b in combinations([group for group in singles if group.value == 10], 2):
        said = wording("false_pair.unlike", a=_card(a), b=_card(b), ten=10)
        yield _rescored("false_pair", hand, [(a, []), (b, [])], said)


def _minus_cards(hand: HandScore) -> Iterator[Slip]:
    for groups in _some([group for group in hand.groups if group.value < 0]):
        first = groups[0]
        if first.kind == "single":
            said = _about("ignores_minus", first) + wording("ignores_minus.card_plain")
        else:
            said = _about_set("ignores_minus", first) + wording("ignores_minus.set_plain")
        yield _rescored("ignores_minus", hand, [(group, [-group.value]) for group in groups], said)


def _its_sum(hand: HandScore) -> Iterator[Slip]:
    """The cards in the order that they lie, with whatever takes points off left until last."""
    scoring = [group for group in hand.groups if group.value]
    terms = tuple(sorted((group.value for group in scoring), key=lambda value: value < 0))
    if len(terms) > 1:
        slips = sum_slips(terms, terms)
        # A minus is printed on no card, so these nudges would name a number that is not there.
        for slip in (slip for slip in slips if slip.id not in NOT_IN_A_HAND):
            if any(group.in_tens for group in scoring):  # nor is a black card's 0
                yield slip._replace(wordings=wording("rule.by_colour"))
            else:
                yield slip if min(terms) > 0 else slip._replace(wordings=())
        own = thought("one_number_only", number=terms[0])
        yield Slip("one_number_only", terms[0], wording("card_left_out.plain"), True, own)
        return
    yield from writing_slips(hand.total)
    if hand.total < 0:
        yield Slip("stops_at_zero", 0)
        yield Slip("sign_flipped", -hand.total)
    elif scoring and _rank(scoring[0]) not in COUNTED_ON:
        for error in (-1, 1):
            yield Slip("off_by_one", hand.total + error, wording("off_by_one.spots"))


def _some(groups: Sequence[Group]) -> Iterator[tuple[Group, ...]]:
    """Every choice of one or more, the most first: a wrong idea is usually held throughout."""
    for count in range(len(groups), 0, -1):
        yield from combinations(groups, count)


def _rescored(mistake: str, hand: HandScore, scores: Rescoring, said: tuple[Message, ...]) -> Slip:
    terms = _terms(hand, scores)
    own = thought(f"hand.{mistake}", working=worked(*terms))
    return Slip(mistake, sum(terms), said, thinking=own)


def _terms(hand: HandScore, scores: Rescoring) -> list[int]:
    """What the child added up, having scored every other group rightly."""
    own = {id(group): values for group, values in scores}  # cards with no suit can be equal
    terms = [term for group in hand.groups for term in own.get(id(group), [group.value])]
    return [term for term in terms if term] or [0]


def _faces(group: Group, hand: HandScore) -> list[int]:
    return [card_value(card, hand.rules) for card in group.cards]


def _rank(group: Group) -> str:
    return group.cards[0].rank


def _card(group: Group) -> Message:
    return message("ask.rank.one_eyed" if _by_its_eye(group) else f"cards.rank.{_rank(group)}")


def _by_its_eye(group: Group) -> bool:
    """Whether it is a Jack that must be told from a Jack worth 10."""
    return group.cards[0].one_eyed and group.value != 10


def _about_set(mistake: str, group: Group) -> tuple[Message, ...]:
    return wording(f"{mistake}.{group.kind}", size=len(group.cards), value=group.value)


def _about(mistake: str, group: Group) -> tuple[Message, ...]:
    named = int(_rank(group)) if _rank(group).isdigit() else 1 if _by_its_eye(group) else None
    return wording(f"{mistake}.card", card=_card(group), value=group.value, named=named)
