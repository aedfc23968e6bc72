"""A child's own number facts, filling in."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from golf_learn.activities.scene import Content, Scene
from golf_learn.play.places import MyFacts, Place
from golf_learn.play.visit import Visit
from golf_learn.records import history
from golf_learn.tutor.memory import FactStage, Memory, remembered
from golf_learn.tutor.messages import message


@dataclass(frozen=True)
class FactGrid(Content):
    template = "facts"
    taking: bool
    stages: Mapping[tuple[int, int], FactStage]


def memory_of(visit: Visit) -> Memory:
    """It reads all of the child's answers, so it is not for every tap."""
    return remembered(history.answered(visit.db, visit.player.id))


def scene(visit: Visit, at: MyFacts) -> Scene[Place]:
    stages = memory_of(visit).grid(taking=at.taking)
    furthest = next((one for one in ("known", "worked-out") if one in stages.values()), "new")
    said = message(
        f"learn.facts.{furthest}",
        facts=message(f"learn.facts.{'taking' if at.taking else 'adding'}"),
    )
    taps = {
        "adding": partial(visit.to, MyFacts()),
        "taking": partial(visit.to, MyFacts(taking=True)),
    }
    return Scene(FactGrid(at.taking, stages), said, taps)
