"""At a table with closed hands, a browser is sent only what its user may see, and says less."""

import re
from dataclasses import replace
from random import Random

import pytest

from golf_learn.game.cards import DECK, Card
from golf_learn.game.rules import NEAR
from golf_learn.pictures.cards import card_face
from golf_learn.play import respond
from golf_learn.records import games
from golf_learn.screen.drawing import draw
from tests.device import Device


def seated(device, *options):
    """Frog and Panda, with a bird between them, at the first passing of the device."""
    frog = device.join("frog").page.player.id
    panda = device.tap("home", "switch").join("panda").page.player.id
    device.tap("home", "switch", f"child:{frog}", "table", "add:bot", "seat:robin")
    device.tap("add:child", f"seat:{panda}", "next", *options, "start").play_until("table")
    return frog, panda


def hidden_from(game, seat):
    """The places in the deck of the cards that this seat, or with None an onlooker, cannot see."""
    hole = game.hole
    seen = {place.card for square in hole.squares for place in square if place.face_up}
    seen |= set(hole.discards)
    # A card that everyone watched being picked up or laid down is no secret from the narrator.
    seen |= {
        played.card
        for played in hole.log
        if played.move.kind != "draw" or hole.rules.open_play or played.seat == seat
    }
    if seat is not None:
        seen |= {hole.squares[seat][slot].card for slot in NEAR}
    return [key for key in range(len(hole.deck)) if key not in seen]


def sent_if_shuffled(device, keys, rng):
    """What the browser would be sent, had the cards at these places been each other."""
    saved = device.saved
    deck = list(saved.game.hole.deck)
    for key, card in zip(keys, rng.sample([deck[key] for key in keys], len(keys)), strict=True):
        deck[key] = card
    other = replace(saved, game=saved.game.with_record(deck=" ".join(map(str, deck))))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(games, "load", lambda *_: other)
        return draw(device.page)


def check(device, seat, rng):
    """Nothing that is sent depends on a card hidden from `seat`, nor any speech on a secret."""
    sent, game = draw(device.page), device.game
    assert sent_if_shuffled(device, hidden_from(game, seat), rng) == sent
    assert sent_if_shuffled(device, hidden_from(game, None), rng).speech == sent.speech


def faces(device):
    html = draw(device.page).html
    return {card for card in DECK if card_face(card) in html}


@pytest.mark.parametrize(
    "options",
    [
        (),
        (
            "tour",
            "rules:knock",
        ),
        ("tour", "rules:knock", "memory"),
        ("memory",),
    ],
)
def test_a_whole_hole_on_two_devices(device, site, options):
    _, panda = seated(device, *options)
    second = Device(site, "b" * 64).tap(f"child:{panda}", "table")
    rng, holder, advised = Random(2), None, 0
    while device.game.task.kind == "play":
        check(second, None, rng)
        check(device, holder, rng)
        scene, turn = device.scene, device.game.turn
        if "caddie" in scene.taps:
            action, advised = "caddie", advised + 1
        else:
            early = device.game.hole.turns_done < 7
            action = "draw" if early and "knock" in scene.taps else device.next_action(scene)
        if action == "ready":
            holder = device.game.hole.seat
        if device.tap(action).game.turn != turn:
            holder = None
    assert advised > 8


def test_a_pair_with_a_secret_card_is_shown_but_not_said(device, site):
    seated(device)
    saved = device.saved
    top = [Card(*name) for name in ("2S", "3S", "7S", "9S")]
    rest = [card for card in DECK if card not in (*top, Card("7", "H"))]
    deck = " ".join(map(str, [*top, *rest[:9], Card("7", "H"), *rest[9:]]))
    with site.database.write() as db:
        games.save(db, saved.game.with_record(deck=deck), saved.version, device.now)
    sent = draw(device.tap("ready", "draw").page)
    assert "That makes a pair!" in sent.html
    assert re.fullmatch(r"This is worth 7\. .*", sent.speech)


@pytest.mark.parametrize("away", ["home", "another child", "reloading"])
def test_the_cards_are_covered_again_after_leaving(device, site, away):
    _, panda = seated(device)
    on_show = faces(device)
    assert len(faces(device.tap("ready")) - on_show) == 2
    if away == "reloading":
        respond.opened(site, device.id, device.now)
    else:
        device.tap("home", *(("switch", f"child:{panda}") if away == "another child" else ()))
        device.tap("table")
    assert faces(device) == on_show
    assert set(device.scene.taps) == {"ready", "home"}
