"""Showing and saving a check-up. Where a child has got to follows from their answers."""

from dataclasses import dataclass, replace
from functools import partial

from golf_learn.activities.check_up import ask
from golf_learn.activities.outcome import Outcome
from golf_learn.activities.scene import Content, Scene
from golf_learn.people import set_work
from golf_learn.people.players import record
from golf_learn.people.set_work import Work
from golf_learn.play.notice import Notice
from golf_learn.play.places import Home, InCheckUp, MyWork, Place
from golf_learn.play.visit import Visit
from golf_learn.records import check_ups
from golf_learn.tutor.check_ups import check_up_named, next_question
from golf_learn.tutor.messages import message


@dataclass(frozen=True)
class CheckUpIntro(Content):
    template = "check-up-intro"


@dataclass(frozen=True)
class CheckUpDone(Content):
    template = "check-up-done"


def scene(visit: Visit, at: InCheckUp) -> Scene[Place]:
    player, check_up = visit.player, check_up_named(at.id)
    if check_up is None:
        taps = {"next": partial(visit.to, Home())}
        return Scene(Notice(), message("learn.gone"), taps, mood="kind")
    work = Work("check-up", check_up.name)
    taken = check_ups.taken(visit.db, check_up, [player.id]).get(player.id)
    given = taken.given if taken else {}
    asked = next_question(check_up, given, no_minus=player.settings.no_minus)
    if asked is None or (taken and taken.on_paper):
        return _ending(visit, at, work)
    if not at.begun:
        said = message("check_up.resume" if given else "check_up.begin")
        return Scene(CheckUpIntro(), said, {"next": partial(visit.to, replace(at, begun=True))})

    def save(outcome: Outcome[bool]) -> Place:
        record(visit.db, outcome, visit.now)
        if outcome.state:
            set_work.finish(visit.db, player.id, work, visit.now)
        return visit.to(replace(at, just_finished=outcome.state))

    # The version keeps an answer from a second device off a question that it never showed.
    return replace(ask(check_up, given, asked, player).then(save), version=asked.number)


def _ending(visit: Visit, at: InCheckUp, work: Work) -> Scene[Place]:
    child_id = visit.player.id

    def leave() -> Place:
        # It may still be waiting, if its answers came by a backup or a setting has cut it short.
        set_work.finish(visit.db, child_id, work, visit.now)
        return visit.to(MyWork() if set_work.waiting(visit.db, child_id) else Home())

    said = message("check_up.done" if at.just_finished else "check_up.done-before")
    rewarded = (child_id,) * at.just_finished
    return Scene(CheckUpDone(), said, {"done": leave}, mood="cheering", rewarded=rewarded)
