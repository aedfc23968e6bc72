"""Whole games at every kind of table, drawn as the browser would get them."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from golf_learn.activities.player import Profile, Settings
from golf_learn.game.moves import TAKE
from golf_learn.game.rules import NEAR
from golf_learn.pictures.cards import card_face
from golf_learn.play.respond import Page
from golf_learn.screen.drawing import draw
from golf_learn.words import say
from tests.activities.golf.sitting import Sitting

tables = st.text("cgb", min_size=1, max_size=5).map(lambda others: "c" + others)
rule_sets = st.sampled_from(["family", "knock", "family+no-minus", "knock+no-minus"])


def may_see(sitting, scene):
    """The cards that may be on the table's page, worked out apart from the views."""
    game, hole = sitting.game, sitting.game.hole
    people = game.people
    moving = any(re.match("draw|take|keep|turn|discard", tap) for tap in scene.taps)
    looking = scene.shows.button == "look"
    if looking or (moving and not game.memory and not game.open_hands):
        owners = [hole.seat]
    elif game.memory:
        owners = []
    else:
        owners = people if game.open_hands or len(people) == 1 else []
    keys = {place.card for square in hole.squares for place in square if place.face_up}
    keys |= {hole.squares[seat][slot].card for seat in owners for slot in NEAR}
    keys |= set(hole.discards)
    keys |= {played.card for played in hole.log[-2:] if played.move == TAKE}  # seen on its way
    if hole.held is not None and (moving or hole.rules.open_play or hole.stage == "taken"):
        keys.add(hole.held)
    return {hole.deck[key] for key in keys}


@settings(max_examples=25)
@given(tables, rule_sets, st.sampled_from(["", "memory", "open_hands"]), st.integers(0, 999))
def test_no_page_holds_a_card_that_its_reader_may_not_see(who, rules, option, seed):
    sitting = Sitting(who, rules, length=1, seed=seed, **({option: True} if option else {}))
    for scene in sitting.steps():
        if scene.name == "table":
            html = draw(Page(scene, "", None)).html
            on_page = {card for card in sitting.game.hole.deck if card_face(card) in html}
            assert on_page
            assert on_page <= may_see(sitting, scene)


@settings(max_examples=20)
@given(tables, rule_sets, st.integers(5, 10), st.booleans(), st.integers(0, 999))
def test_every_game_ends_with_totals_that_add_up(who, rules, age, real, seed):
    mode = "real" if real else None
    who = who.replace("b", "g") if real else who
    sitting = Sitting(who, rules, mode=mode, seed=seed, settings=Settings(age), profile=Profile())
    for scene in sitting.steps():
        assert len(say(scene.say)) < 130
    for seat, row in enumerate(sitting.scene.scores.rows):
        hands = sum(sitting.game.hand(seat, hole).total for hole in range(3))
        assert row.total == sum(row.handicaps) + hands
        assert "no-minus" not in rules or min(cell.points for cell in row.cells) >= 0
    for child in sitting.players.values():
        own = [a for a in sitting.answers.values() if a.child_id == child.id and a.source == "game"]
        assert len(own) >= 5
        assert all(answer.solved for answer in own)


def test_people_pass_the_device_between_turns_unless_hands_are_open():
    sitting = Sitting("cg").tap("ready", "take", "keep0")
    assert (sitting.said, list(sitting.scene.taps)) == (
        "Pass to Guest 2. No peeking, everyone!",
        ["ready"],
    )
    assert "draw" in Sitting("cg", open_hands=True).tap("take", "keep0").scene.taps


def test_a_memory_game_gives_one_look():
    sitting = Sitting(memory=True)
    assert [bool(seen.card) for seen in sitting.scene.shows.view.squares[0]] == [0, 0, 1, 1]
    assert not any(seen.card for seen in sitting.tap("ready").scene.shows.view.squares[0])


@pytest.mark.parametrize("kind", ["play", "hand", "hops", "count", "lower"])
def test_a_game_goes_on_when_one_of_its_children_is_deleted(kind):
    sitting = Sitting("ccb", "knock", seed=4).until(kind)
    sitting.leave(sitting.game.task.by or 0)
    assert len(sitting.until("end").game.holes) == 3
