"""When each fact and lesson is next due, from how it has gone. The figures are our judgement."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime, tzinfo
from functools import lru_cache
from typing import Literal, NamedTuple, Protocol

from golf_learn.tutor.learner import PastAnswer
from golf_learn.tutor.memory.facts import NUMBERS, Fact, fact_of
from golf_learn.tutor.mistakes import name_mistakes
from golf_learn.tutor.questions import from_text
from golf_learn.tutor.slips.slip import ABOUT_CARDS

GAPS = (1, 3, 7, 14, 30)  # days
KNOWN_AFTER = 2  # separate days, with no miss since
_WHILE_SLOW = 2  # the longest of the gaps for a fact that is still being worked out

FactStage = Literal["new", "worked-out", "known"]
Went = Literal["prompt", "right", "missed"]


class DatedAnswer(PastAnswer, Protocol):
    @property
    def at(self) -> datetime: ...
    @property
    def source(self) -> str: ...
    @property
    def source_id(self) -> str | None: ...
    @property
    def unaided(self) -> bool: ...
    @property
    def prompt(self) -> bool: ...


class Trace(NamedTuple):
    seen: int  # the day, as an ordinal
    gap: int = 0  # which of the GAPS it is waiting out
    prompt_days: int = 0
    worked_out: bool = True  # or else it has only ever been missed

    @property
    def due(self) -> int:
        return self.seen + GAPS[self.gap]


def after(trace: Trace | None, went: Went, day: int) -> Trace:
    if went == "missed":
        return Trace(day, worked_out=bool(trace and trace.worked_out))
    if trace is None:
        # One that is prompt at first sight was learnt elsewhere, and need not come back tomorrow.
        return Trace(day, 2, 1) if went == "prompt" else Trace(day)
    if day <= trace.seen:
        return trace._replace(worked_out=True)  # only a night shows that it has stuck
    longer = min(trace.gap + (day >= trace.due), len(GAPS) - 1)
    if went == "right":
        # Slow is never wrong, so a known fact stays known. It just comes back sooner.
        return Trace(day, min(longer, max(trace.gap - 1, _WHILE_SLOW)), trace.prompt_days)
    return Trace(day, longer, trace.prompt_days + 1)


@dataclass(frozen=True)
class Memory:
    facts: dict[Fact, Trace] = field(default_factory=dict)
    lessons: dict[str, Trace] = field(default_factory=dict)

    def stage(self, fact: Fact) -> FactStage:
        if fact not in self.facts or not self.facts[fact].worked_out:
            return "new"
        return "known" if self.facts[fact].prompt_days >= KNOWN_AFTER else "worked-out"

    def grid(self, *, taking: bool = False) -> dict[tuple[int, int], FactStage]:
        """By the two parts. For a subtraction, the first is the part that is taken away."""
        return {
            (a, b): self.stage(Fact(a, b, taking=True) if taking else Fact.adding(a, b))
            for a in NUMBERS
            for b in NUMBERS
        }


def day_number(moment: datetime, zone: tzinfo | None = None) -> int:
    return moment.astimezone(zone).toordinal()


def remembered(answers: Iterable[DatedAnswer], zone: tzinfo | None = None) -> Memory:
    """From a child's answers, oldest first. Days are those of `zone`, or of this computer."""
    memory = Memory()
    for answer in answers:
        if "together" in answer.supports:
            continue
        missed = not answer.solved or answer.rung > 0
        first_try = answer.tries.partition(" ")[0] if missed else ""
        if fact := _fact_in(answer.kind, answer.question, first_try):
            went: Went = (
                "missed" if missed else "prompt" if answer.unaided and answer.prompt else "right"
            )
            memory.facts[fact] = after(memory.facts.get(fact), went, day_number(answer.at, zone))
        if answer.source_id and answer.source in ("lesson", "review"):
            day, trace = day_number(answer.at, zone), memory.lessons.get(answer.source_id)
            begins = answer.source == "lesson" or missed
            memory.lessons[answer.source_id] = Trace(day) if begins else after(trace, "prompt", day)
    return memory


@lru_cache(maxsize=8192)
def _fact_in(kind: str, text: str, wrong: str) -> Fact | None:
    """None too where the miss was over what a card is worth, and not in the adding."""
    try:
        question = from_text(kind, text)
    except ValueError:
        return None
    if wrong and question.hand and set(name_mistakes(question, int(wrong))[:1]) & set(ABOUT_CARDS):
        return None
    return fact_of(question)
