"""From a stored child to the player that the activities see."""

import logging
from collections.abc import Mapping
from dataclasses import fields
from datetime import datetime
from typing import Any

from golf_learn.activities.outcome import Outcome, State
from golf_learn.activities.player import Player, Profile, Settings
from golf_learn.people.names import own_name
from golf_learn.records import answers, children, history, stickers, stored
from golf_learn.records.children import Child
from golf_learn.records.database import Connection
from golf_learn.records.sittings import with_misses_spread
from golf_learn.tutor.learner import rebuild

log = logging.getLogger(__name__)
_SETTINGS = {setting.name for setting in fields(Settings)}
_TODAYS = ("activity", "focus")  # in a class, these are always the class's


def settings_of(child: Child) -> Settings:
    own = without_todays(child.settings) if child.class_id else child.settings
    return settings_from({**(child.class_settings or {}), **own})


def settings_from(chosen: Mapping[str, Any]) -> Settings:
    return Settings(**{name: value for name, value in chosen.items() if name in _SETTINGS})


def without_todays(settings: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in settings.items() if name not in _TODAYS}


def player_of(child: Child) -> Player:
    try:
        profile = stored.load(Profile, child.profile)
    except ValueError:
        log.warning("The ratings of child %s cannot be read, so they start afresh.", child.id)
        profile = Profile()
    return Player(child.id, own_name(child), child.animal, settings_of(child), profile)


def save_player(db: Connection, player: Player) -> None:
    children.change(db, player.id, profile=stored.dump(Profile, player.profile))


def record(db: Connection, outcome: Outcome[State], now: datetime) -> None:
    """Save all of an outcome but its state, which each activity keeps in its own place."""
    for player in outcome.players:
        save_player(db, player)
    for answer in outcome.answers:
        answers.save(db, answer, now)
    for sticker in outcome.stickers:
        stickers.give(db, sticker.child_id, sticker.reason, now)
    wronged = {t.child_id for t in outcome.true_answers if answers.withdraw_if_wronged(db, t)}
    for child_id in wronged:
        if child := children.load(db, child_id):
            relearn(db, child)


def relearn(db: Connection, child: Child) -> None:
    """Work the ratings out afresh, once answers that they rest on have changed."""
    player = player_of(child)
    learner = rebuild(with_misses_spread(history.answered(db, child.id)), age=player.settings.age)
    save_player(db, player.remembering(learner=learner))
