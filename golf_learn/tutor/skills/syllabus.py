"""Every skill, in teaching order, and which of them a question shows. The ids are public."""

from itertools import permutations, product

from golf_learn.tutor.questions import Missing, Question, Story, Unknown
from golf_learn.tutor.skills.skill import Claim, Skill
from golf_learn.tutor.skills.sorts import (
    DIGITS,
    GAPS,
    STORIES,
    TWO_DIGITS,
    adding,
    comparing,
    gapped,
    plus,
    span,
    spread,
    taking,
)


def _low(value: int) -> float:
    return -value


def _is_place_value(question: Question) -> bool:
    """10 + 10 + 4 and 20 + 4 are read off rather than added."""
    terms = [term for term in question.addends if term]
    tens = [term for term in terms if term >= 10]
    whole = set(tens) == {10} or (len(tens) == 1 and tens[0] % 10 == 0)
    return whole and len(terms) > 1 and len(terms) - len(tens) <= 1


# A pair scores nothing in the game, so doubles are sorts of their own here.
_IN_ORDER = (
    Skill(
        id="card-values",
        common_core=("K.CC.B.5",),
        england="Reception",
        difficulty=0.0,
        hand_sizes=(1, 2, 4),
        likes_card=_low,
        forms=("hands",),
        other_forms=("mistake",),
    ),
    Skill(
        id="add-within-10",
        common_core=("K.OA.A.2",),
        england="Year 1",
        age=6,
        prerequisites=("card-values",),
        difficulty=0.9,
        sorts=lambda: [
            (plus(n, n) for n in DIGITS),
            adding(DIGITS, span(1, 3)),
            adding(span(1, 10), span(0, 9)),
        ],
        hand_sizes=(4,),
        likes_card=_low,
        forms=("frames", "row", "hands"),
        other_forms=("line", "scorecard", "mistake"),
        frames=1,
    ),
    Skill(
        id="make-ten",
        common_core=("K.OA.A.4",),
        england="Year 1",
        age=6,
        prerequisites=("add-within-10",),
        difficulty=1.5,
        claim=Claim(
            among=("subtract-within-20",),
            fits=lambda question: isinstance(question, Missing) and question.total == 10,
            harder_by=lambda question: 0.12 * (question.answer - 5),
        ),
        sorts=lambda: [(Missing(start, 10) for start in DIGITS)],
        likes_card=_low,
        forms=("frames", "row"),
        other_forms=("mistake",),
        frames=1,
    ),
    Skill(
        id="tens-and-ones",
        common_core=("1.NBT.B.2",),
        england="Year 2",
        age=7,
        prerequisites=("add-within-10",),
        difficulty=1.9,
        claim=Claim(
            among=("add-within-20", "add-several", "add-no-regroup", "add-regroup"),
            fits=_is_place_value,
            harder_by=lambda q: 0.3 * (q.answer >= 20) + 0.1 * (len(q.addends) - 3),
        ),
        sorts=lambda: [
            (plus(*[10] * tens, ones) for tens in (1, 2, 3) for ones in span(1, 10)),
            adding(range(20, 100, 10), DIGITS),
        ],
        hand_sizes=(4,),
        likes_card=lambda value: value in (0, 10),
        forms=("row", "hands"),
        other_forms=("frames", "mistake"),
        frames=4,
        long_sums=True,
    ),
    Skill(
        id="compare",
        common_core=("1.NBT.B.3",),
        england="Year 2",
        age=7,
        prerequisites=("tens-and-ones",),
        difficulty=2.0,
        sorts=lambda: [
            comparing(permutations(span(0, 20), 2)),
            comparing((n, n % 10 * 10 + n // 10) for n in span(12, 98) if n % 10),
            comparing(p for p in permutations(span(15, 99), 2) if abs(p[0] - p[1]) < 12),
        ],
        forms=("row", "line"),
    ),
    Skill(
        id="add-within-20",
        common_core=("1.OA.C.6",),
        england="Year 1",
        age=6,
        prerequisites=("make-ten", "tens-and-ones"),
        difficulty=2.7,
        sorts=lambda: [
            (plus(n, n) for n in DIGITS),
            adding(DIGITS, DIGITS),
            adding(span(11, 19), DIGITS),
        ],
        hand_sizes=(4,),
        likes_card=_low,
        forms=("frames", "row", "hands"),
        other_forms=("line", "scorecard", "mistake"),
    ),
    Skill(
        id="subtract-within-20",
        common_core=("1.OA.C.6",),
        england="Year 1",
        age=6,
        prerequisites=("add-within-20",),
        difficulty=3.1,
        sorts=lambda: [
            taking(span(2, 10), DIGITS),
            taking(span(11, 20), DIGITS),
            taking(span(11, 20), span(1, 19)),
        ],
        forms=("line", "row"),
        other_forms=("frames", "mistake"),
    ),
    Skill(
        id="add-several",
        common_core=("1.OA.A.2", "2.NBT.B.6"),
        england="Year 2",
        age=7,
        prerequisites=("add-within-20",),
        difficulty=3.7,
        sorts=lambda: [
            (plus(*terms) for terms in product(span(1, 10), repeat=3)),
            (plus(*terms) for terms in permutations(span(2, 10), 4)),
        ],
        hand_sizes=(4,),
        forms=("hands", "row"),
        other_forms=("mistake",),
        long_sums=True,
    ),
    Skill(
        id="add-no-regroup",
        common_core=("1.NBT.C.4",),
        england="Year 2",
        age=7,
        prerequisites=("tens-and-ones",),
        difficulty=3.9,
        sorts=lambda: [
            adding(span(21, 98), DIGITS),
            adding(TWO_DIGITS, span(10, 59)),
        ],
        forms=("columns", "row"),
        other_forms=("blocks", "line", "scorecard", "mistake"),
    ),
    Skill(
        id="add-regroup",
        common_core=("1.NBT.C.4", "2.NBT.B.5"),
        england="Years 2, 3",
        age=7,
        prerequisites=("add-within-20", "add-no-regroup"),
        difficulty=4.9,
        sorts=lambda: [adding(TWO_DIGITS, DIGITS), adding(span(11, 88), span(11, 59))],
        forms=("columns", "scorecard"),
        other_forms=("blocks", "line", "row", "mistake"),
    ),
    Skill(
        id="add-past-100",
        common_core=("2.NBT.B.7",),
        england="Year 3",
        age=8,
        prerequisites=("add-regroup",),
        difficulty=5.5,
        sorts=lambda: [
            (q for q in adding(span(62, 99), span(2, 59)) if q.answer > 100),
            adding(span(101, 199), span(5, 39)),
        ],
        further=lambda: [adding(spread(104, 560), spread(115, 439))],
        forms=("columns", "scorecard"),
        other_forms=("line", "row", "mistake"),
    ),
    Skill(
        id="subtract-no-regroup",
        common_core=("2.NBT.B.5",),
        england="Year 2",
        age=7,
        prerequisites=("subtract-within-20", "add-no-regroup"),
        difficulty=5.0,
        sorts=lambda: [
            taking(TWO_DIGITS, DIGITS),
            (q for q in taking(TWO_DIGITS, span(10, 79)) if q.answer),
        ],
        forms=("columns", "row"),
        other_forms=("blocks", "line", "mistake"),
    ),
    Skill(
        id="subtract-regroup",
        common_core=("2.NBT.B.5", "2.NBT.B.7"),
        england="Years 2, 3",
        age=7,
        prerequisites=("subtract-no-regroup", "add-regroup"),
        difficulty=6.1,
        sorts=lambda: [
            taking(TWO_DIGITS, DIGITS),
            taking(TWO_DIGITS, span(11, 79)),
            taking(span(100, 125), span(2, 29)),
        ],
        further=lambda: [taking(spread(402, 960), spread(113, 389))],
        forms=("columns", "row"),
        other_forms=("blocks", "line", "mistake"),
    ),
    Skill(
        id="below-zero",
        common_core=("6.NS.C.6", "6.NS.C.7"),
        england="Years 4, 5",
        age=9,
        prerequisites=("compare", "subtract-within-20"),
        stretch=True,
        difficulty=6.2,
        sorts=lambda: [
            taking([0], span(1, 10)),
            comparing(p for p in permutations(span(-10, 10), 2) if max(p) >= 0),
            comparing(permutations(span(-15, -1), 2)),
        ],
        forms=("line", "row"),
        other_forms=("mistake",),
    ),
    Skill(
        id="add-negative",
        common_core=("7.NS.A.1",),
        england="Key stage 3",
        age=12,
        prerequisites=("below-zero",),
        stretch=True,
        difficulty=6.6,
        sorts=lambda: [
            adding(span(1, 20), span(-10, -1)),
            adding(span(21, 60), (-10, -5, -2, -1)),
        ],
        further=lambda: [adding(spread(101, 399), span(-49, -12))],
        hand_sizes=(4,),
        forms=("line", "row", "hands"),
        other_forms=("scorecard", "mistake"),
        long_sums=True,
    ),
    Skill(
        id="cross-zero",
        common_core=("7.NS.A.1",),
        england="Year 6",
        age=11,
        prerequisites=("add-negative",),
        stretch=True,
        difficulty=7.2,
        sorts=lambda: [
            taking(DIGITS, span(2, 10)),
            (q for q in adding(span(-10, -1), span(2, 15)) if q.answer > 0),
            adding(DIGITS, span(-10, -2)),
        ],
        further=lambda: [
            taking(span(12, 45), span(21, 79)),
            (q for q in adding(span(-49, -12), span(21, 79)) if q.answer > 0),
        ],
        hand_sizes=(4,),
        forms=("line", "row", "hands"),
        other_forms=("scorecard", "mistake"),
        long_sums=True,
    ),
    Skill(
        id="missing-numbers",
        common_core=("1.OA.D.7", "1.OA.D.8"),
        england="Years 1, 2",
        age=6,
        prerequisites=("add-within-10",),
        alongside=True,
        difficulty=3.2,
        sorts=lambda: [map(Unknown.read, gapped(shape)) for shape in GAPS],
        long_sums=True,
    ),
    Skill(
        id="stories",
        common_core=("K.OA.A.2", "1.OA.A.1", "2.OA.A.1"),
        england="Years 1, 2",
        age=6,
        prerequisites=("add-within-10",),
        alongside=True,
        difficulty=3.3,
        sorts=lambda: [map(Story.read, gapped(shape)) for shape in STORIES],
        wordy=True,
    ),
)
SKILLS = {skill.id: skill for skill in _IN_ORDER}


def skills_for(*, no_minus: bool) -> list[str]:
    """The ids, in teaching order, that the tutor may choose for a child."""
    skills = (skill for skill in SKILLS.values() if not skill.alongside)
    return [skill.id for skill in skills if not (no_minus and skill.stretch)]


def skill_of(question: Question) -> str:
    return _narrowest(question, question.skill)


def _narrowest(question: Question, broad: str) -> str:
    """The first claim in teaching order wins, and may then be claimed from in its turn."""
    for skill in SKILLS.values():
        if skill.claim and broad in skill.claim.among and skill.claim.fits(question):
            return _narrowest(question, skill.id)
    return broad


def difficulty(question: Question) -> float:
    """On the scale of the ratings."""
    if working := question.working:
        return difficulty(working) + question.harder_by
    skill = SKILLS[skill_of(question)]
    extra = skill.claim.harder_by(question) if skill.claim else question.harder_by
    return skill.difficulty + extra
