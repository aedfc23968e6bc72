"""How each answer went, and where that leaves a child in each skill."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from golf_learn.records.history import StoredAnswer
from golf_learn.records.sittings import latest
from golf_learn.tutor.questions import KINDS, Question, from_text
from golf_learn.tutor.skills import SKILLS
from golf_learn.words import translate

How = Literal["unaided", "picture", "missed", "together"]
Standing = Literal[
    "secure", "growing", "pictures", "hard", "habit",
    "right-so-far", "hard-so-far", "too-few", "not-met", "later",
]  # fmt: skip

LATEST = 10  # sums behind a skill's count, or more so that a sheet counts whole
ENOUGH = 5
SECURE_SHARE = 0.8
HARD_SHARE = 0.4
_MORE_THAN_A_SLIP = 2  # misses


def how(answer: StoredAnswer) -> How:
    """An unfinished sum is stored only after a wrong try or the help key, so it is a miss."""
    if "together" in answer.supports:
        return "together"
    if answer.unaided:
        return "unaided"
    first_try = answer.solved and not answer.rung
    return "picture" if first_try and "picture" in answer.supports else "missed"


def tries_of(answer: StoredAnswer) -> list[int]:
    return [int(tried) for tried in answer.tries.split()]


@lru_cache(maxsize=8192)
def question_of(kind: str, text: str) -> Question | None:
    """None for a question that this version cannot read. It still counts towards its skill."""
    try:
        return from_text(kind, text)
    except ValueError:
        return None


@dataclass(frozen=True)
class Tally:
    unaided: int = 0
    picture: int = 0  # right first time, with the picture showing
    missed: int = 0
    together: int = 0

    @property
    def counted(self) -> int:
        """The sums that the child did themself."""
        return self.unaided + self.picture + self.missed

    @property
    def total(self) -> int:
        return self.counted + self.together


def tally(answers: Iterable[StoredAnswer]) -> Tally:
    found = Counter(map(how, answers))
    return Tally(found["unaided"], found["picture"], found["missed"], found["together"])


def tally_by_kind(answers: Sequence[StoredAnswer]) -> dict[str, Tally]:
    """For each kind of question that the child has answered themself."""
    found = {kind: tally(one for one in answers if one.kind == kind) for kind in KINDS}
    return {kind: done for kind, done in found.items() if done.counted}


@dataclass(frozen=True)
class SkillCount:
    """The latest sums of one skill, leaving out those done together with Birdie."""

    skill: str
    latest: tuple[How, ...]  # oldest first, but a sheet's as they were printed
    on_paper: int  # of the latest
    together: int  # in all
    has_habit: bool  # a mistake keeps coming back in this skill
    comes_later: bool = False  # in school, than the child's age

    @property
    def counted(self) -> int:
        return len(self.latest)

    @property
    def unaided(self) -> int:
        return self.latest.count("unaided")

    @property
    def picture(self) -> int:
        return self.latest.count("picture")

    @property
    def missed(self) -> int:
        return self.latest.count("missed")

    @property
    def standing(self) -> Standing:
        if self.known and self.missed / self.counted >= HARD_SHARE:
            return "hard"
        if self.has_habit:
            return "habit"
        if not self.known:
            return self._so_far
        if self.unaided / self.counted >= SECURE_SHARE:
            return "secure"
        return "pictures" if self.picture > self.unaided else "growing"

    @property
    def _so_far(self) -> Standing:
        """A few sums cannot show that a child has a skill, but they can say how those few went."""
        if not (self.counted or self.together):
            return "later" if self.comes_later else "not-met"
        if self.counted and self.unaided == self.counted:
            return "right-so-far"
        is_hard = self.missed >= max(_MORE_THAN_A_SLIP, self.counted / 2)
        return "hard-so-far" if is_hard else "too-few"

    @property
    def known(self) -> bool:
        return self.counted >= ENOUGH

    @property
    def standing_text(self) -> str:
        return translate(f"progress.standing.{self.standing}")

    @property
    def text(self) -> str:
        """Such as "8 of the last 10 without help". Empty for a skill not yet met."""
        if self.counted:
            # Beside a sign that says hard, a count of the right ones would seem to deny it.
            figure = "missed" if self.standing in ("hard", "hard-so-far") else self.right_with
            said = self.sentence(f"progress.count.{'latest' if self.known else 'so-far'}.{figure}")
            is_elsewhere = self.has_habit and not self.missed
            return translate("progress.count.elsewhere", said=said) if is_elsewhere else said
        return translate("progress.count.together", count=self.together) if self.together else ""

    @property
    def right_with(self) -> Literal["unaided", "picture", "both"]:
        """How the right answers were reached."""
        if not self.picture:
            return "unaided"
        return "both" if self.unaided else "picture"

    def sentence(self, code: str, **values: object) -> str:
        """An entry that quotes these figures. It has a variant for when some were on paper."""
        return translate(
            f"{code}-paper" if self.on_paper else code,
            count=self.counted,
            unaided=self.unaided,
            picture=self.picture,
            missed=self.missed,
            paper=self.on_paper,
            **values,
        )


def skill_counts(
    answers: Sequence[StoredAnswer], with_habits: Container[str], age: int | None = None
) -> tuple[SkillCount, ...]:
    """Every skill, in teaching order."""
    together = Counter(answer.skill for answer in answers if how(answer) == "together")
    return tuple(
        SkillCount(
            skill,
            tuple(map(how, done)),
            sum(one.on_paper for one in done),
            together[skill],
            skill in with_habits,
            age is not None and age < SKILLS[skill].age,
        )
        for skill, done in latest_by_skill(answers).items()
    )


def latest_by_skill(answers: Iterable[StoredAnswer]) -> dict[str, Sequence[StoredAnswer]]:
    """The sums behind each skill's count."""
    own: dict[str, list[StoredAnswer]] = {skill: [] for skill in SKILLS}
    for answer in answers:
        if answer.skill in own and how(answer) != "together":
            own[answer.skill].append(answer)
    return {skill: latest(done, LATEST) for skill, done in own.items()}
