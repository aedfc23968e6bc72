"""A child's latest games, with their scorecards."""

from dataclasses import dataclass, replace
from datetime import datetime
from random import Random

from golf_learn.activities.golf import scorecard
from golf_learn.activities.golf.ending import winners
from golf_learn.activities.golf.state import Context
from golf_learn.activities.scores import ScoreRow, Scores
from golf_learn.game.rules import parse_rules
from golf_learn.people.names import names_for_classmates
from golf_learn.people.players import player_of
from golf_learn.records import children, games
from golf_learn.records.database import Connection
from golf_learn.words import say, translate


@dataclass(frozen=True)
class PastGame:
    started_at: datetime
    title: str
    result: str
    rows: tuple[ScoreRow, ...]  # as the child saw them, with what was not worked out blank
    winners: tuple[int, ...]  # seats; none until the game is finished
    scores: Scores


def past_games(db: Connection, child_id: str, most: int) -> list[PastGame]:
    """Newest first."""
    saved = games.played_by(db, child_id, most)
    return [_past(db, one) for one in saved if one.status != "unreadable" and one.game.holes]


def _past(db: Connection, saved: games.SavedGame) -> PastGame:
    game = saved.game
    sitting = {seat: children.load(db, game.seats[seat].child_id or "") for seat in game.children}
    tags = names_for_classmates(list(filter(None, sitting.values())))
    players = {
        seat: replace(player_of(child), name=tags[child.id])
        for seat, child in sitting.items()
        if child
    }
    scores = scorecard.scores(game, Context(players, Random()))
    rows = scores.rows
    won = tuple(winners(game)) if game.finished else ()
    if not won:
        result = translate("progress.game.unfinished", hole=len(game.holes), length=game.length)
    elif len(won) > 1:
        result = translate("progress.game.shared", total=game.total(won[0]))
    else:
        result = translate(
            "progress.game.won", name=say(rows[won[0]].name), total=game.total(won[0])
        )
    rules = translate(f"rules.{parse_rules(game.rules).name}.title")
    title = translate(f"progress.game.{game.mode}", rules=rules)
    return PastGame(saved.started_at, title, result, rows, won, scores)
