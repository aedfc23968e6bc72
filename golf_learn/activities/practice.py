"""Today's round: what is due, a few new facts, and sums at the child's level.

The facts and lessons are planned at the start. Each other sum is chosen once the one before it has
been answered.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from golf_learn.activities.lesson_items import borrowed, is_stretch
from golf_learn.activities.outcome import Outcome, Sticker
from golf_learn.activities.player import Player
from golf_learn.activities.presenting import present
from golf_learn.activities.rounds import Round, RoundItem
from golf_learn.activities.scene import Content, Progress, Scene
from golf_learn.activities.warm_up import warm_up, warm_ups
from golf_learn.tutor.learner import has_outgrown, is_far_ahead, seems_known
from golf_learn.tutor.lessons import Lesson
from golf_learn.tutor.memory import Fact, FactStage, Memory, fact_of
from golf_learn.tutor.memory.today import facts_for, is_fluent, lessons_due
from golf_learn.tutor.messages import message
from golf_learn.tutor.practice import BREATHER_EVERY, pick
from golf_learn.tutor.ways import worked

SHORT, LONG, LONG_FROM = 12, 16, 7  # questions in a round, and the age at which it grows
MOST_REVIEWS = 2
_LEVEL_EVERY, _LEVEL_EVERY_IF_FLUENT = 4, 2  # one question in so many is at the child's own level
_REVIEW_EVERY_IF_FAR_AHEAD = 8  # and all but one in so many, for such a child
_PAST_FACTS = "add-no-regroup"  # a child who knows this skill can work out any fact
_AGAIN_AFTER = 2  # other facts, when one has been missed


@dataclass(frozen=True)
class PracticeDone(Content):
    template = "range"
    fresh: frozenset[tuple[int, int]]  # the squares of the grid that this round has played
    stages: Mapping[tuple[int, int], FactStage] = field(default_factory=dict)


def start(
    round_id: str,
    player: Player,
    rng: Random,
    memory: Memory,
    course: Mapping[str, Lesson],
    day: int,
) -> Round:
    settings = player.settings
    length = LONG if settings.age >= LONG_FROM else SHORT
    state = Round(round_id, (), length=length, fluent=is_fluent(memory))
    room = sum(not _is_at_their_level(state, place, player) for place in range(length))
    reviews = _reviews(player, rng, memory, course, day)[: MOST_REVIEWS if room > SHORT // 2 else 1]
    facts = facts_for(
        memory, player.profile.learner, day, room - len(reviews), rng, age=settings.age
    )
    waiting = [_fact_item(fact, memory, rng) for fact in facts]
    for review in reviews:
        waiting.insert(rng.randint(min(1, len(waiting)), len(waiting)), review)
    state = replace(state, items=warm_ups(player, rng) if facts else (), waiting=tuple(waiting))
    return _settled(state, player) if state.items else _with_next_sum(state, player, rng)


def carry_on(state: Round, new_id: str, player: Player, rng: Random) -> Round:
    """If a grown-up has changed what is to be practised, the waiting sum is chosen again."""
    if _settled(state, player) == state:
        return state
    facts = tuple(item for item in state.waiting if not item.lesson)
    # Answers are filed under the id, and the old sum may already have a try on record.
    return _with_next_sum(
        replace(state, id=new_id, attempt=None, beat=0, waiting=facts), player, rng
    )


def next_item(
    player: Player, so_far: Sequence[RoundItem], rng: Random, *, bolder: bool = False
) -> RoundItem:
    """A sum at the child's level, or on their focus."""
    settings = player.settings
    question, unaided = pick(
        player.profile.learner,
        rng,
        age=settings.age,
        no_minus=settings.no_minus,
        focus=settings.focus,
        asked=[item.question for item in so_far if item.is_counted],
        bolder=bolder,
    )
    return RoundItem.of("alone" if unaided else "practise", question)


def scene(state: Round, player: Player, rng: Random) -> Scene[Outcome[Round]]:
    progress = Progress(state.done, state.length)
    if state.finished:
        facts = (fact_of(item.question) for item in state.items if item.is_counted)
        played = [fact for fact in facts if fact and not fact.taking]
        fresh = frozenset(square for a, b, _ in played for square in ((a, b), (b, a)))
        said = message("learn.range.done")
        return Scene(
            PracticeDone(fresh), said, mood="cheering", rewarded=(player.id,), progress=progress
        )

    def follow(outcome: Outcome[Round]) -> Outcome[Round]:
        after, now = outcome.state, next(iter(outcome.players), player)
        if not after.finished:
            return outcome
        if after.done >= after.length:
            return replace(outcome, stickers=(Sticker(player.id, "practice"),))
        return outcome.with_state(_with_next_sum(_with_any_miss_to_come_again(after), now, rng))

    shown = warm_up(state, player) if state.item.do == "type" else present(state, player)
    return replace(shown.then(follow), progress=progress)


def _is_past_facts(player: Player) -> bool:
    return seems_known(player.profile.learner, _PAST_FACTS, age=player.settings.age)


def _is_far_below(lesson: Lesson, player: Player) -> bool:
    learner, age = player.profile.learner, player.settings.age
    outgrown = lesson.skill is not None and has_outgrown(learner, lesson.skill, age=age)
    return outgrown and is_far_ahead(learner, age=age)


def _is_at_their_level(state: Round, place: int, player: Player) -> bool:
    if player.settings.focus:
        return bool(place % BREATHER_EVERY)
    if is_far_ahead(player.profile.learner, age=player.settings.age):
        return bool(place % _REVIEW_EVERY_IF_FAR_AHEAD)
    return (place + 1) % (_LEVEL_EVERY_IF_FLUENT if state.fluent else _LEVEL_EVERY) == 0


def _settled(state: Round, player: Player) -> Round:
    return replace(state, focus=player.settings.focus, no_minus=player.settings.no_minus)


def _with_next_sum(state: Round, player: Player, rng: Random) -> Round:
    if state.waiting and not _is_at_their_level(state, state.done, player):
        item, state = state.waiting[0], replace(state, waiting=state.waiting[1:])
    else:
        item = next_item(player, state.items[: state.at], rng, bolder=_is_past_facts(player))
    return _settled(replace(state, items=(*state.items[: state.at], item)), player)


def _with_any_miss_to_come_again(state: Round) -> Round:
    """A fact that has just been missed gets one more turn."""
    item = state.items[-1]
    if state.at - 1 not in state.missed or item.lead == "again" or not fact_of(item.question):
        return state
    again = replace(RoundItem.of("practise", item.question), way=item.way, lead="again")
    return replace(
        state, waiting=(*state.waiting[:_AGAIN_AFTER], again, *state.waiting[_AGAIN_AFTER:])
    )


def _fact_item(fact: Fact, memory: Memory, rng: Random) -> RoundItem:
    """A new one comes with its strategy: a word from Birdie, and that way of helping."""
    item = RoundItem.of("practise", fact.question(rng))
    if fact in memory.facts:
        return item
    way = fact.strategy if worked(item.question, fact.strategy) else ""
    if fact.taking:
        return replace(item, lead="undo" if fact.a else "")
    has_a_lead = fact.a and not (fact.strategy == "count-on" and fact.a == fact.b)
    return replace(item, way=way, lead=fact.strategy if has_a_lead else "")


def _reviews(
    player: Player, rng: Random, memory: Memory, course: Mapping[str, Lesson], day: int
) -> list[RoundItem]:
    passed, no_minus = player.profile.lessons_passed, player.settings.no_minus
    finished = (
        name for name in course if name in passed and not (no_minus and is_stretch(course[name]))
    )
    wanted = (name for name in finished if not _is_far_below(course[name], player))
    due = lessons_due(memory, wanted, day)[: 2 * MOST_REVIEWS]
    return [
        replace(item, do="alone")
        for name in due
        for item in borrowed(name, course[name], player, rng)[:1]
    ]
