"""Starting, showing and saving a game."""

import logging
from dataclasses import replace
from functools import partial

from golf_learn.activities.golf import scenes
from golf_learn.activities.golf.dealing import next_hole
from golf_learn.activities.golf.state import Context, Game, Seat
from golf_learn.activities.outcome import Outcome
from golf_learn.activities.player import LENGTHS
from golf_learn.activities.scene import Scene
from golf_learn.play.visit import Place, Visit
from golf_learn.records import children, games
from golf_learn.records.tables import new_id
from golf_learn.school.players import player_of, record, save_player
from golf_learn.tutor.lines import line

log = logging.getLogger(__name__)


def setup(visit: Visit) -> Scene[Place]:
    player = visit.player

    def choose(**changes: object) -> Place:
        save_player(visit.db, player.remembering(**changes))
        return visit.to("setup")

    taps = {f"length:{length}": partial(choose, length=length) for length in LENGTHS}
    taps["start"] = partial(start_solo, visit)
    return Scene("setup", line("home.setup"), {"lengths": LENGTHS}, taps)


def start_solo(visit: Visit) -> Place:
    player = visit.player
    seats = (Seat(player.animal, player.id), Seat("birdie", bot_level=player.profile.level))
    rules = f"{player.rules}+no-minus" if player.settings.no_minus else player.rules
    return start(visit, Game(new_id(), "solo", rules, player.length, seats))


def start(visit: Visit, game: Game) -> Place:
    """A child has one game of each mode on the go, so an unfinished one is put away."""
    if unfinished := games.playing(visit.db, visit.player.id).get(game.mode):
        games.set_aside(visit.db, unfinished, "left")
    games.add(visit.db, next_hole(game, _context(visit, game)), visit.now)
    return visit.to("game", id=game.id)


def game(visit: Visit) -> Scene[Place]:
    game_id = visit.place.args["id"]
    try:
        saved = games.load(visit.db, game_id)
        if saved and saved.status in ("playing", "finished"):
            return _saved_game(visit, saved)
    except (ValueError, LookupError, TypeError, AssertionError):
        log.exception("Saved game %s cannot be read. It is kept, but set aside.", game_id)

    def move_on() -> Place:
        games.set_aside(visit.db, game_id, "unreadable")
        return visit.to("home")

    return Scene("notice", line("home.game-gone"), taps={"next": move_on}, mood="kind")


def _saved_game(visit: Visit, saved: games.Saved) -> Scene[Place]:
    def save(outcome: Outcome[Game]) -> Place:
        games.save(visit.db, outcome.state, saved.version, visit.now)
        record(visit.db, outcome, visit.now)
        return visit.place

    scene = scenes.scene(saved.game, _context(visit, saved.game)).then(save)
    if saved.game.finished:
        scene = scene.offering({"again": partial(start_solo, visit)})
    return replace(scene, version=saved.version)


def _context(visit: Visit, game: Game) -> Context:
    players = {}
    for number, seat in enumerate(game.seats):
        if seat.child_id == visit.player.id:
            players[number] = visit.player
        elif seat.child_id and (child := children.load(visit.db, seat.child_id)):
            players[number] = player_of(child)
    return Context(players, visit.rng)
