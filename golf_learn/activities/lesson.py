"""A lesson: watch one, do one together, do some alone."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from random import Random

from golf_learn.activities.outcome import Outcome, Sticker
from golf_learn.activities.player import Player
from golf_learn.activities.rounds import Round, RoundItem, ask
from golf_learn.activities.scene import Content, Progress, Scene
from golf_learn.activities.scoring_rules import before_adding, having_seen
from golf_learn.activities.watching import watch
from golf_learn.game.cards import parse_cards
from golf_learn.game.rules import FAMILY
from golf_learn.game.scoring import Group, score
from golf_learn.tutor.learner import next_skill, writes_signed
from golf_learn.tutor.lessons import Lesson, LessonStep
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.questions import Compare, Hand, Missing, Sum, change, from_text, parse_sum
from golf_learn.tutor.skills import SKILLS, questions
from golf_learn.tutor.skills.generators import with_suits


@dataclass(frozen=True)
class Telling(Content):
    template = "tell"
    title: str
    groups: tuple[Group, ...]


@dataclass(frozen=True)
class LessonCard(Content):
    template = "lesson-card"
    holes: tuple[int, ...]  # the child's points so far
    totals: tuple[int, ...]  # or else their total, and then Birdie's


@dataclass(frozen=True)
class LessonDone(Content):
    template = "holed"


def up_next(course: Mapping[str, Lesson], player: Player) -> str:
    """The lesson that glows: a grown-up's choice, or the first new one at the child's level."""
    settings = player.settings
    if settings.focus and settings.focus in course:
        return settings.focus
    names = [name for name in course if not (settings.no_minus and is_stretch(course[name]))]
    skill = next_skill(player.profile.learner, age=settings.age, no_minus=settings.no_minus)
    level = names.index(skill) if skill in names else 0
    onwards_then_back = [*names[level:], *reversed(names[:level])]
    new = (name for name in onwards_then_back if name not in player.profile.lessons_done)
    return next(new, names[level])


def is_stretch(lesson: Lesson) -> bool:
    return lesson.skill is not None and SKILLS[lesson.skill].stretch


def start(round_id: str, name: str, lesson: Lesson, player: Player, rng: Random) -> Round:
    items: list[RoundItem] = []
    for step in lesson.steps:
        first, *rest = items_of(step, lesson, player, rng, items)
        items += [replace(first, say=step.say or ""), *rest]
    return Round(round_id, tuple(items), name, lesson.title)


def items_of(
    step: LessonStep, lesson: Lesson, player: Player, rng: Random, so_far: list[RoundItem]
) -> Iterator[RoundItem]:
    no_minus = player.settings.no_minus and not is_stretch(lesson)
    signed = writes_signed(player.profile.learner, age=player.settings.age)
    if step.cards:
        rules = FAMILY.with_options("no-minus") if no_minus else FAMILY
        # The same cards get the same suits, so that a child knows them again in the next step.
        cards = with_suits(parse_cards(step.cards), Random(step.cards))
        yield RoundItem.of(step.do, Hand(score(cards, rules)))
    elif step.sum:
        yield RoundItem.of(step.do, parse_sum(step.sum))
    elif step.missing:
        yield RoundItem.of(step.do, from_text(Missing.kind, step.missing))
    elif step.scorecard:
        for hole, points in enumerate(step.scorecard[1:], start=1):
            asked = change(sum(step.scorecard[:hole]), points, signed=signed)
            yield replace(RoundItem.of(step.do, asked), holes=tuple(step.scorecard[: hole + 1]))
    elif step.lower:
        yield replace(RoundItem.of(step.do, Compare(*step.lower)), totals=tuple(step.lower))
    elif step.gap:
        low, high = sorted(step.gap)
        gap = Sum(high, (("-", low),)) if low >= 0 else Missing(low, high)
        yield replace(RoundItem.of(step.do, gap), totals=tuple(step.gap))
    elif step.make and lesson.skill:
        made = questions(
            lesson.skill, step.make + len(so_far), rng, no_minus=no_minus, signed=signed
        )
        made.sort(key=lambda new: any(RoundItem.of(i.do, new).text == i.text for i in so_far))
        yield from (RoundItem.of(step.do, question) for question in made[: step.make])
    else:
        yield RoundItem("tell")


def scene(state: Round, player: Player) -> Scene[Outcome[Round]]:
    def follow(outcome: Outcome[Round]) -> Outcome[Round]:
        if not outcome.state.finished:
            return outcome
        assert state.lesson is not None
        done = tuple(dict.fromkeys((*player.profile.lessons_done, state.lesson)))
        proud = next(iter(outcome.players), player).remembering(lessons_done=done)
        return replace(outcome, players=(proud,), stickers=(Sticker(player.id, "lesson"),))

    counted = [number for number, item in enumerate(state.items) if item.do != "tell"]
    progress = Progress(sum(number < state.at for number in counted), len(counted))
    return replace(_scene(state, player).then(follow), progress=progress)


def _scene(state: Round, player: Player) -> Scene[Outcome[Round]]:
    if state.finished:
        said = message("learn.lesson.done")
        return Scene(LessonDone(), said, mood="cheering", rewarded=(player.id,))
    item = state.item
    own_words = message("learn.text", text=item.say) if item.say else None
    if item.do == "tell":
        hand = item.question.hand if item.kind else None
        groups = hand.groups if hand else ()
        told = (having_seen(player, groups),) if groups else ()
        taps = {"next": lambda: Outcome(state.moved_on(), told)}
        said = own_words or message("learn.text", text=state.title)
        return Scene(Telling(state.title, groups), said, taps)
    if not state.attempt and (rule := before_adding([item.question.hand], [player], state)):
        return rule
    has_card = bool(item.holes or item.totals)
    if has_card and state.beat == 0:
        return _scorecard(state, own_words)
    prompt = own_words if own_words and not has_card else _prompt(state)
    if item.do == "watch":
        return _watch(state, player, prompt, first=int(has_card))
    # A sum beyond the child's reach has its own opening, and is not "your turn".
    shared = (state.attempt or item.begin(player)).help.together
    return ask(state, player, None if shared else prompt)


def _scorecard(state: Round, said: Message | None) -> Scene[Outcome[Round]]:
    item = state.item
    if item.holes:
        usual = message("learn.card.hole", hole=len(item.holes), points=item.holes[-1])
    else:
        usual = message("learn.card.totals", yours=item.totals[0], mine=item.totals[1])
    taps = {"next": lambda: Outcome(replace(state, beat=1))}
    return Scene(LessonCard(item.holes, item.totals), said or usual, taps)


def _watch(state: Round, player: Player, opening: Message, first: int) -> Scene[Outcome[Round]]:
    """`first` is the round's beat at which Birdie begins."""
    return watch(
        state.item.begin(player),
        opening,
        state.beat - first,
        lambda beat: Outcome(replace(state, beat=first + beat)),
        lambda: Outcome(state.moved_on()),
    )


def _prompt(state: Round) -> Message:
    """The question, and whose turn it is whenever that changes."""
    item = state.item
    if item.totals and item.kind != Compare.kind:
        asked = message("learn.card.gap", low=min(item.totals), high=max(item.totals))
    else:
        asked = item.question.opening()
    if item.do == "alone" and state.at and state.items[state.at - 1].do == "alone":
        return asked
    return message(f"learn.turn.{item.do}", question=asked)
