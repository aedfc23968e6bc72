"""Everything on the page about one child, in plain text and values, for a host to lay out."""

from dataclasses import dataclass
from datetime import datetime, tzinfo
from functools import cached_property
from typing import NamedTuple

from golf_learn.people.players import settings_of
from golf_learn.progress import ChildReport, Example, Habit, Period
from golf_learn.progress.child import report_from
from golf_learn.progress.counts import Tally, tally_by_kind
from golf_learn.progress.habits import DIFFERENT_SUMS
from golf_learn.progress.past_games import PastGame, past_games
from golf_learn.progress.thinking import account_of
from golf_learn.progress.timeline import Timeline, timeline
from golf_learn.records import classes, history
from golf_learn.records.children import Child
from golf_learn.records.database import Connection
from golf_learn.records.history import StoredAnswer
from golf_learn.reports.dates import dated
from golf_learn.tutor.memory import Memory, remembered
from golf_learn.words import translate

MOST_EXAMPLES = 5
FIRST_GAMES = 6
MORE_GAMES = 12  # each time that earlier ones are asked for


class ShownMistake(NamedTuple):
    habit: Habit
    title: str
    examples: list[tuple[Example, str]]  # the latest, each with its day
    more: int
    advice: dict[str, str]  # by heading


class ShownGame(NamedTuple):
    game: PastGame
    when: str
    title: str


@dataclass(frozen=True)
class ChildPage:
    """The slower parts are worked out when asked for, so that the top can be shown first."""

    child: Child
    report: ChildReport
    summary: str
    mistakes: list[ShownMistake]
    games: list[ShownGame]
    has_earlier_games: bool
    answers: list[StoredAnswer]
    zone: tzinfo | None

    @property
    def why_no_mistakes(self) -> str:
        too_few = self.report.done.counted < DIFFERENT_SUMS
        return translate("child_page.mistakes.too-few" if too_few else "child_page.mistakes.none")

    @property
    def about_facts(self) -> str:
        timed = settings_of(self.child).timing
        return translate("child_page.facts.about" if timed else "child_page.facts.about-untimed")

    @cached_property
    def memory(self) -> Memory:
        return remembered(self.answers, self.zone)

    @cached_property
    def timeline(self) -> Timeline:
        return timeline(self.answers, self.zone)

    @cached_property
    def kinds(self) -> dict[str, Tally]:
        return tally_by_kind(self.answers)


def child_page(
    db: Connection, child: Child, now: datetime, zone: tzinfo | None, most_games: int
) -> ChildPage:
    answers = history.answered(db, child.id)
    report = report_from(child, answers, Period(zone=zone))
    games = past_games(db, child.id, most_games + 1)
    return ChildPage(
        child,
        report,
        _summary(db, child, report, now, zone),
        [_mistake(report.name, habit, now, zone) for habit in report.mistakes],
        [_game(game, now, zone) for game in games[:most_games]],
        len(games) > most_games,
        answers,
        zone,
    )


def advice_on(name: str, habit: Habit) -> dict[str, str]:
    return {
        translate("progress.heading.thinking"): account_of(name, habit),
        translate("progress.heading.try"): translate(f"mistakes.{habit.id}.try"),
    }


def _summary(
    db: Connection, child: Child, report: ChildReport, now: datetime, zone: tzinfo | None
) -> str:
    group = classes.load(db, child.class_id) if child.class_id else None
    said = [group.name] if group else []
    said.append(translate("child_page.age", age=settings_of(child).age))
    if report.done.total:
        said.append(translate("progress.done", sums=report.done.total, days=report.days_played))
    if played := history.last_played(db, [child.id])[child.id]:
        said.append(dated("child_page.last-played", played, now, zone))
    return " · ".join(said)


def _mistake(name: str, habit: Habit, now: datetime, zone: tzinfo | None) -> ShownMistake:
    def day(example: Example) -> str:
        code = "child_page.on-paper" if example.on_paper else "child_page.on-screen"
        return dated(code, example.at, now, zone)

    latest = [(example, day(example)) for example in habit.examples[:MOST_EXAMPLES]]
    title = translate(f"mistakes.{habit.id}.title")
    return ShownMistake(
        habit, title, latest, len(habit.examples) - len(latest), advice_on(name, habit)
    )


def _game(game: PastGame, now: datetime, zone: tzinfo | None) -> ShownGame:
    when = dated("child_page.game-started", game.started_at, now, zone)
    return ShownGame(game, when, f"{when} · {game.title} · {game.result}")
