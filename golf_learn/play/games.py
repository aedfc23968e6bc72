"""Starting, showing and saving a game."""

import logging
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from golf_learn.activities.golf import corrections, scenes, scorecard
from golf_learn.activities.golf.best_rounds import beats_the_rest
from golf_learn.activities.golf.dealing import next_hole
from golf_learn.activities.golf.ending import Podium
from golf_learn.activities.golf.growing import suggestion
from golf_learn.activities.golf.state import Context, Game, GameMode, Seat
from golf_learn.activities.outcome import Outcome
from golf_learn.activities.player import LENGTHS
from golf_learn.activities.scene import Content, Scene
from golf_learn.game.rules import RULE_SETS
from golf_learn.people import set_work
from golf_learn.people.players import player_of, record, save_player
from golf_learn.people.set_work import Work
from golf_learn.play.bag import gifts_due
from golf_learn.play.draft import Draft, draft_like, first_draft
from golf_learn.play.notice import Notice
from golf_learn.play.places import Bag, EndOldGame, Home, InGame, Place, Rejoin
from golf_learn.play.visit import Visit
from golf_learn.records import children, games
from golf_learn.tutor.mats.telling import then
from golf_learn.tutor.messages import message

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class OldGameQuestion(Content):
    template = "old-game"


def start_solo(visit: Visit) -> Place:
    return start(visit, first_draft(visit.player, "solo"))


def play_course(visit: Visit, rules: str) -> Place:
    """Against Birdie. A game that is under way on that course carries on."""
    playing = games.playing(visit.db, visit.player.id).get("solo")
    saved = _readable(visit, playing) if playing else None
    if saved and draft_like(saved.game).rules == rules:
        return visit.to(InGame(saved.game.id))
    return start(visit, replace(first_draft(visit.player, "solo"), rules=rules))


def start(visit: Visit, draft: Draft) -> Place:
    """A child has one game of each mode on the go, so ask before ending one that has begun."""
    if _begun(visit, draft):
        return visit.to(EndOldGame(draft))
    return _start_afresh(visit, draft)


def end_old_game(visit: Visit, at: EndOldGame) -> Scene[Place]:
    draft = at.draft
    begun = _begun(visit, draft)
    if not begun:  # it has been finished on another device
        said = message("setup.old-game.gone")
        return Scene(Notice(), said, {"next": partial(start, visit, draft)})
    child_id, old = begun[0]
    taps = {
        "no": partial(resume, visit, old.mode, old.id),
        "yes": partial(_start_afresh, visit, draft),
    }
    said = message("setup.old-game.solo" if old.mode == "solo" else "setup.old-game.shared")
    scores = scorecard.scores(old, _context(visit, old.seats))
    if child_id != visit.player.id:
        seat = [seat.child_id for seat in old.seats].index(child_id)
        said = message("setup.old-game.theirs", name=scores.rows[seat].name)
    return Scene(OldGameQuestion(), said, taps, mood="thinking", scores=scores)


def resume(visit: Visit, mode: GameMode, game_id: str) -> Place:
    shared = visit.site.classroom and mode != "solo"
    return visit.to(Rejoin(game_id) if shared else InGame(game_id))


def correct(visit: Visit, game_id: str) -> Place:
    """Open the hands of a game of real cards that has been finished."""
    saved = _readable(visit, game_id)
    if saved and saved.game.task.kind == "end":
        games.save(visit.db, corrections.open_up(saved.game), saved.version, visit.now)
    return resume(visit, "real", game_id)


def finished(visit: Visit, length: int, rules: str | None = None) -> list[Game]:
    """The signed-in child's games of that many holes, without any whose scores cannot be read."""
    found = []
    for saved in games.finished_by(visit.db, visit.player.id, length, rules):
        with suppress(ValueError):
            scenes.check_scores(saved.game)
            found.append(saved.game)
    return found


def has_begun(visit: Visit, game_id: str) -> bool:
    saved = _readable(visit, game_id)
    return bool(saved and saved.game.begun)


def _unfinished(visit: Visit, draft: Draft) -> dict[str, str]:
    """The id of each seated child's game of this mode, which the new one would hide."""
    seated = dict.fromkeys(filter(None, (visit.player.id, *(s.child_id for s in draft.seats))))
    found = {child: games.playing(visit.db, child).get(draft.mode) for child in seated}
    return {child: game_id for child, game_id in found.items() if game_id}


def _begun(visit: Visit, draft: Draft) -> list[tuple[str, Game]]:
    """Those of them in which something would be lost, the signed-in child's first."""
    found = ((child, _readable(visit, id)) for child, id in _unfinished(visit, draft).items())
    return [(child, saved.game) for child, saved in found if saved and saved.game.begun]


def _start_afresh(visit: Visit, draft: Draft) -> Place:
    for unfinished in _unfinished(visit, draft).values():
        games.set_aside(visit.db, unfinished, "left")
    context = _context(visit, draft.seats)
    # A child deleted while the table was being set leaves a guest's seat, as in a saved game.
    seats = [
        seat if number in context.players else replace(seat, child_id=None)
        for number, seat in enumerate(draft.seats)
    ]
    new = replace(draft, seats=tuple(seats)).game(list(context.players.values()))
    games.add(visit.db, next_hole(new, context), visit.now)
    for player in context.players.values():
        set_work.begin(visit.db, player.id, Work("course", draft.rules), visit.now)
    return visit.to(InGame(new.id))


def children_in(visit: Visit, game_id: str) -> list[Seat]:
    """Nobody, when the game cannot be read: its own screen then says so."""
    saved = _readable(visit, game_id)
    return [seat for seat in saved.game.seats if seat.child_id] if saved else []


def game(visit: Visit, at: InGame) -> Scene[Place]:
    saved = _readable(visit, at.id)
    if saved and saved.status in ("playing", "finished"):
        return _saved_game(visit, saved, at.claimed)

    def move_on() -> Place:
        games.set_aside(visit.db, at.id, "unreadable")
        return visit.to(Home())

    return Scene(Notice(), message("home.game-gone"), {"next": move_on}, mood="kind")


def _readable(visit: Visit, game_id: str) -> games.SavedGame | None:
    try:
        if saved := games.load(visit.db, game_id):
            scenes.check(saved.game)
    except ValueError:
        log.exception("Saved game %s cannot be read. It is kept, but set aside.", game_id)
        return None
    return saved


def _saved_game(visit: Visit, saved: games.SavedGame, claimed: str) -> Scene[Place]:
    def save(outcome: Outcome[Game]) -> Place:
        games.save(visit.db, outcome.state, saved.version, visit.now)
        record(visit.db, outcome, visit.now)
        # The sticker comes once, so correcting an old game is not finishing one. Nor is stopping
        # before the shortest game would have ended.
        for sticker in outcome.stickers:
            if sticker.reason == "game" and outcome.state.length >= LENGTHS[0]:
                course = Work("course", draft_like(saved.game).rules)
                set_work.finish(visit.db, sticker.child_id, course, visit.now)
        return visit.to(InGame(saved.game.id, outcome.state.claimed))

    here = replace(saved.game, claimed=claimed)
    scene = scenes.scene(here, _context(visit, here.seats)).then(save)
    if isinstance(scene.shows, Podium):
        scene = _with_next_game(visit, saved.game, scene, scene.shows)
    return replace(scene, version=saved.version)


def _with_next_game(visit: Visit, ended: Game, scene: Scene[Place], podium: Podium) -> Scene[Place]:
    draft, child_id = draft_like(ended), visit.player.id
    scene = scene.offering({"again": partial(start, visit, draft)})
    if gifts_due(visit):
        scene = scene.offering({"bag": partial(visit.to, Bag())})
    seated = [number for number, seat in enumerate(ended.seats) if seat.child_id == child_id]
    if seated and beats_the_rest(ended, finished(visit, ended.length, draft.rules), child_id):
        podium = replace(podium, new_best=seated[0])
        best = "game.end.best" if len(ended.people) == 1 else "game.end.best-of"
        scene = replace(scene, say=then(scene.say, message(best, name=visit.player.called)))
    suggested = suggestion(visit.player, draft.rules) if ended.mode == "solo" else None
    if suggested is None:
        return replace(scene, shows=podium)

    def take_it_up() -> Place:
        save_player(visit.db, suggested.player)
        return start(visit, replace(first_draft(suggested.player, "solo"), rules=suggested.rules))

    course = RULE_SETS.get(suggested.code)
    offer = f"rules.{course.name}.invite" if course else f"game.suggest.{suggested.code}"
    shows = replace(podium, suggested=suggested.code, host=course.showcase.host if course else None)
    said = then(scene.say, message(offer))
    return replace(scene, shows=shows, say=said).offering({"try": take_it_up})


def _context(visit: Visit, seats: tuple[Seat, ...]) -> Context:
    players = {}
    for number, seat in enumerate(seats):
        if seat.child_id == visit.player.id:
            players[number] = visit.player
        elif seat.child_id and (child := children.load(visit.db, seat.child_id)):
            players[number] = player_of(child)
    return Context(players, visit.rng)
