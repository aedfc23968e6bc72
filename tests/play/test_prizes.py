"""Best rounds, keepsakes and stickers: what earns them, and what a child can do with them."""

from dataclasses import replace

import pytest

from golf_learn.activities.golf.best_rounds import beats_the_rest, best_rounds
from golf_learn.activities.golf.state import Game, HoleRecord, Seat
from golf_learn.activities.kit import Kit, StuckOn
from golf_learn.game.keeping import Terms
from golf_learn.pictures.characters import face
from golf_learn.pictures.keepsakes import keepsake
from golf_learn.records import stickers, tables
from golf_learn.screen.drawing import draw
from golf_learn.words import say


def give(device, count, reason="game"):
    with device.site.database.write() as db:
        for _ in range(count):
            stickers.give(db, device.page.player.id, reason, device.now)
    return device


def offered(device, kind):
    return sorted(tap.partition(":")[2] for tap in device.scene.taps if tap.startswith(f"{kind}:"))


def finished(id, rules, *hands, held_back=0, terms=None):
    holes = [HoleRecord(rules, hands=(hand, 9), held_back=held_back, terms=terms) for hand in hands]
    return Game(
        id, "solo", rules, len(hands), (Seat("fox", "zoe"), Seat("birdie")), holes=(*holes,)
    )


def test_play_is_one_tap_and_stays_family_golf_after_a_visit_elsewhere(device):
    device.join(age=7).tap("home", "tour", "rules:tens", "start").play_until("end")
    assert device.tap("home", "play").game.rules.startswith("family")


def test_every_course_is_open_to_a_new_child(device):
    assert len(offered(device.join(age=5).tap("home", "tour"), "rules")) == 7


def test_each_course_shows_the_childs_own_best_round(device):
    device.join(age=7).play_until("end")
    total = device.game.total(0)
    best = {stop.rules.name: stop.best for stop in device.tap("home", "tour").scene.shows.stops}
    assert {name: score for name, score in best.items() if score is not None} == {"family": total}


def test_a_best_round_is_the_lowest_of_its_course():
    games = [
        finished("a", "family", 9, 3, 0),
        finished("b", "family+no-minus", 4, 4, 0),
        finished("c", "par", 4, 4, terms=Terms(pars=(6, 7))),
        finished("d", "countdown", 4, 5, terms=Terms(store=50)),
    ]
    scores = {name: best.score for name, best in best_rounds(games, "zoe").items()}
    assert scores == {"family": 8, "par": 8, "countdown": 9}
    assert [beats_the_rest(game, games, "zoe") for game in games] == [False, True, False, False]


def test_small_cards_got_by_missing_sums_make_no_best_round():
    games = [finished("a", "family", 9, 9, 0), finished("b", "family", 1, 1, 0, held_back=4)]
    assert best_rounds(games, "zoe")["family"].score == 18
    assert not beats_the_rest(games[1], games, "zoe")


@pytest.mark.parametrize("misses", [0, 1, 3])
def test_a_game_earns_the_same_however_its_sums_go(device, misses):
    device.join(age=7)
    while (scene := device.scene).name != "end":
        attempt = scene.attempt
        missing = attempt and not attempt.solved and len(attempt.tries) < misses
        if not (missing and attempt.rung < misses and device.send("answer:777")):
            device.tap(device.next_action(scene))
        elif device.scene.attempt.rung == attempt.rung:
            device.tap(device.next_action())
    assert [row.reason for row in device.rows(tables.stickers)] == ["game"]


@pytest.mark.parametrize(("finishes", "due"), [(0, 0), (1, 1), (3, 1), (4, 2), (7, 3), (999, 21)])
def test_finishing_things_earns_gifts(finishes, due):
    assert Kit().gifts_due(finishes) == due


def test_a_gift_is_tried_on_before_it_is_kept_and_is_then_seen_in_play(device):
    give(device.join(age=9).tap("home", "bag"), 5, "trick")
    assert offered(device, "use") == ["ball/plain", "flag/plain", "hat/plain"]
    give(device, 7).tap("use:hat/wizard", "use:hat/crown")
    assert device.page.player.profile.kit == Kit()
    device.tap("keep", "use:ball/fire", "keep", "use:flag/fish", "keep")
    assert len(offered(device, "use")) == 6
    assert "present" not in draw(device.tap("home").page).html
    device.tap("play").play_until(lambda scene: "draw" in scene.taps)
    for thing in (face("fox+crown"), keepsake("ball", "fire"), keepsake("flag", "fish")):
        assert thing in draw(device.page).html
    assert device.tap("home", "bag", "use:hat/plain").page.player.face == "fox"
    assert device.tap("use:hat/crown").page.player.face == "fox+crown"


def test_stickers_are_put_in_a_picture_moved_and_never_multiplied(device):
    device.join(age=7).tap("home", "tour", "rules:countdown", "start", "home", "stickers")
    first, second = list(give(device, 2).scene.shows.owned)
    assert device.tap(f"sticker:{first}").scene.shows.place == "moon"
    device.tap("spot:3")
    assert (offered(device, "spot"), offered(device, "hold")) == (["3"], [second])
    device.tap(f"hold:{second}", "spot:3", "later", "spot:0")  # which picks the first one up
    album = device.page.player.profile.album
    assert album == (StuckOn(second, "moon", 3), StuckOn(first, "castle", 0))
    assert device.tap("back", f"sticker:{second}").scene.shows == replace(
        device.scene.shows, place="moon", holding="", tray=[]
    )
    assert "move it" in say(device.scene.say)
