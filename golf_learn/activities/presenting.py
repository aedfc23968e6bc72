"""The scenes of one item of a round: whatever leads up to its question, and then the question."""

from dataclasses import dataclass, replace
from functools import partial

from golf_learn.activities.outcome import Outcome
from golf_learn.activities.player import Player
from golf_learn.activities.rounds import Round, ask
from golf_learn.activities.scene import Content, Scene, Taps
from golf_learn.activities.scoring_rules import before_adding, having_seen
from golf_learn.activities.watching import watch
from golf_learn.game.scoring import Group
from golf_learn.tutor.mats.telling import then
from golf_learn.tutor.messages import Message, message
from golf_learn.tutor.questions import Compare, Question


@dataclass(frozen=True)
class Telling(Content):
    template = "tell"
    title: str
    groups: tuple[Group, ...]
    sums: tuple[str, ...] = ()


@dataclass(frozen=True)
class LessonCard(Content):
    template = "lesson-card"
    holes: tuple[int, ...]  # the child's points so far
    totals: tuple[int, ...]  # or else their total, and then Birdie's


@dataclass(frozen=True)
class Episode(Content):
    template = "story"
    story: Question
    beat: int


def present(state: Round, player: Player) -> Scene[Outcome[Round]]:
    item = state.item
    own_words = message("learn.text", text=item.say) if item.say else None
    if item.do == "tell":
        return _telling(state, player, own_words or message("learn.text", text=state.title))
    if not state.attempt and (rule := before_adding(item.question.hands, [player], state)):
        return rule
    has_card = bool(item.holes or item.totals)
    leading_up = int(has_card) or len(item.question.episodes)
    if state.beat < leading_up:
        return _scorecard(state, own_words) if has_card else _episode(state, own_words)
    prompt = own_words if own_words and not leading_up else _prompt(state)
    if item.do == "watch":
        return watch(
            state.begun(player),
            prompt,
            state.beat - leading_up,
            lambda beat: _at_beat(state, leading_up + beat),
            lambda: Outcome(state.moved_on()),
        )
    # A sum beyond the child's reach has its own opening, and is not "your turn".
    return ask(state, player, None if state.begun(player).help.together else prompt)


def _at_beat(state: Round, beat: int) -> Outcome[Round]:
    return Outcome(replace(state, beat=beat))


def _telling(state: Round, player: Player, said: Message) -> Scene[Outcome[Round]]:
    item = state.item
    groups = item.question.hand.groups if item.kind and item.question.hand else ()
    told = (having_seen(player, groups),) if groups else ()
    card = LessonCard(item.holes, item.totals) if item.holes or item.totals else None
    taps = {"next": lambda: Outcome(state.moved_on(), told)}
    return Scene(card or Telling(state.title, groups, item.sums), said, taps)


def _scorecard(state: Round, said: Message | None) -> Scene[Outcome[Round]]:
    item = state.item
    if item.holes:
        usual = message("learn.card.hole", hole=len(item.holes), points=item.holes[-1])
    else:
        usual = message("learn.card.totals", yours=item.totals[0], mine=item.totals[1])
    taps = {"next": partial(_at_beat, state, 1)}
    return Scene(
        LessonCard(item.holes, item.totals), said or _introduced(state, usual, tip=False), taps
    )


def _episode(state: Round, own_words: Message | None) -> Scene[Outcome[Round]]:
    story, beat = state.item.question, state.beat
    said = story.episodes[beat]
    taps: Taps[Outcome[Round]] = {"next": partial(_at_beat, state, beat + 1)}
    if beat:
        taps["step-back"] = partial(_at_beat, state, beat - 1)
    else:
        said = then(own_words, said) if own_words else _introduced(state, said)
    return Scene(Episode(story, beat), said, taps)


def _prompt(state: Round) -> Message:
    item = state.item
    if item.question.episodes:
        return item.question.opening()
    if item.totals and item.kind != Compare.kind:
        asked = message("learn.card.gap", low=min(item.totals), high=max(item.totals))
    else:
        asked = item.question.opening()
    if (item.holes or item.totals) and not item.tip:
        return asked
    return _introduced(state, asked)


def _introduced(state: Round, said: Message, *, tip: bool = True) -> Message:
    """After the lesson's tip, or else whose turn it is, whenever that changes."""
    item = state.item
    if item.tip and tip:
        return then(message("learn.text", text=item.tip), said)
    if item.lead:
        return then(message(f"learn.lead.{item.lead}"), said)
    is_new_turn = not state.at or state.items[state.at - 1].do != item.do
    if state.lesson and is_new_turn:
        return message(f"learn.turn.{item.do}", question=said)
    return said
