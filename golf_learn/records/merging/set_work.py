"""One child's set work from both sides. Whatever was done, or taken back, on either stays so."""

from dataclasses import replace

from sqlalchemy import Connection

from golf_learn.records import set_work
from golf_learn.records.merging.tally import Additions
from golf_learn.records.set_work import Assignment


def add(db: Connection, new: Connection, child_id: str, added: Additions) -> None:
    here = {(one.kind, one.what): one for one in set_work.of_child(db, child_id)}
    for theirs in set_work.of_child(new, child_id):
        ours = here.get((theirs.kind, theirs.what))
        both = _combined(ours, theirs) if ours else theirs
        if both != ours:
            set_work.save(db, both)
            added.count("set-work")


def _combined(ours: Assignment, theirs: Assignment) -> Assignment:
    earlier, later = sorted((ours, theirs), key=lambda one: one.set_at)
    is_same_setting = earlier.set_at == later.set_at
    if not is_same_setting and not (earlier.done_at and earlier.done_at >= later.set_at):
        return later  # what was done before it was set again does not count
    # Of two finishes, the one that earned more flags, and then the first.
    done = [(-len(one.flagged), one.done_at) for one in (ours, theirs) if one.done_at]
    return replace(
        later,
        begun_at=min(filter(None, (ours.begun_at, theirs.begun_at)), default=None),
        done_at=min(done)[1] if done else None,
        played=ours.played | theirs.played,
        flagged=ours.flagged | theirs.flagged,
        taken_back=later.taken_back or (is_same_setting and earlier.taken_back),
    )
