"""The map of the tour, where a course is chosen."""

from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from golf_learn.activities.golf.best_rounds import best_rounds
from golf_learn.activities.golf.growing import invitation
from golf_learn.activities.scene import Content, Scene, Taps
from golf_learn.game.rules import RULE_SETS, Rules
from golf_learn.play import games, learning
from golf_learn.play.places import Options, Place, Tour
from golf_learn.play.visit import Visit
from golf_learn.tutor.messages import message


class TourStop(NamedTuple):
    rules: Rules
    best: int | None  # the child's own, over as many holes as are chosen


@dataclass(frozen=True)
class TourMap(Content):
    template = "tour"
    stops: list[TourStop]
    glowing: str  # the name of a rule set
    length: int


def scene(visit: Visit, at: Tour) -> Scene[Place]:
    draft, player = at.draft, visit.player
    taps: Taps[Place] = {
        f"rules:{rules.name}": partial(visit.to, Options(replace(draft, rules=rules.name), "rules"))
        for rules in draft.rule_sets
    }
    invited = invitation(player) if draft.mode == "solo" else None
    said = message(f"rules.{invited}.invite") if invited else message("tour.choose")
    if draft.mode == "solo":
        taps["puzzles"] = partial(learning.start_puzzles, visit)
    else:
        taps["back"] = partial(visit.to, Options(draft))
    best = best_rounds(games.finished(visit, draft.length), player.id)
    stops = [
        TourStop(rules, best[name].score if name in best else None)
        for name, rules in RULE_SETS.items()
    ]
    return Scene(TourMap(stops, invited or draft.rules, draft.length), said, taps)
