"""What Birdie says at the table is true, and says whose turn it is."""

import re

import pytest

from golf_learn.activities.player import Profile, Settings
from golf_learn.game.rules import RULE_SETS
from tests.activities.golf.sitting import Sitting


def past_the_bots(sitting):
    while sitting.scene.wait:
        sitting.tap("next")
    return sitting


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ("knock", "A Jack with one eye takes 1 off your score!"),
        ("knock+no-minus", "Each one-eyed Jack scores nothing in this game."),
    ],
)
def test_the_jacks_are_introduced_as_they_score(rules, said):
    sitting = Sitting(rules=rules, settings=Settings(age=8), profile=Profile())
    assert sitting.tap("next").said == said


def test_open_hands_are_not_called_secret():
    sitting = Sitting("cg", profile=Profile(), open_hands=True).until("play")
    assert sitting.said == "Fox! Your near cards are on show. Tap a glowing pile!"


def test_with_open_hands_each_turn_is_named_and_a_bots_turn_is_told():
    sitting = Sitting("ccb", open_hands=True)
    assert sitting.tap("take", "keep0").said == "Panda! Your turn! Tap a pile."
    event, _, rest = past_the_bots(sitting.tap("take", "keep0")).said.partition(" Fox! ")
    assert event.startswith(("I kept", "I made", "I dropped", "I have a plan", "Oops", "Good card"))
    assert rest == "Your turn!"


def test_a_bots_last_move_is_told_before_passing_and_before_the_reveal():
    sitting = past_the_bots(Sitting("cgb").tap("ready", "take", "keep0", "ready", "take", "keep0"))
    assert sitting.said.startswith(("I ", "Oops, my", "Good card"))
    assert sitting.said.endswith(" Pass to Fox. No peeking, everyone!")
    assert sitting.until("reveal").said.startswith(("I ", "Oops, my", "Good card"))


def test_with_others_at_the_table_every_question_names_who_is_to_answer():
    sitting = Sitting("ccg", length=1, open_hands=True)
    asked = set()
    for scene in sitting.steps():
        if scene.attempt and sitting.game.agenda.attempt is None:
            asked.add(sitting.game.task.kind)
            assert sitting.said.startswith(f"{sitting.players[sitting.game.task.by].name}! ")
    assert asked == {"hand", "lower", "gap"}


def test_a_last_turn_with_no_knock_on_offer_does_not_speak_of_knocking():
    sitting = Sitting("cg", "knock", profile=Profile(), open_hands=True).until("play")
    assert sitting.move("take keep2 " * 19).said == "Guest 2! This is your last turn. Tap a pile."


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_childs_own_move_is_never_told_and_a_lone_bot_is_never_waited_for(rules):
    sitting = Sitting(rules=rules)
    for scene in sitting.steps():
        if scene.name == "table":
            assert not re.search("You (drew|took|kept|dropped|turned|swapped|made)", sitting.said)
            assert not (scene.wait and sitting.game.hole.log)


@pytest.mark.parametrize("rules", ["family", "knock", "tens"])
def test_a_bots_turn_is_shown_and_told_as_it_was_played(rules):
    sitting, turns = Sitting("cbb", rules, 9, seed=3), 0
    for scene in sitting.steps():
        if scene.name != "table" or not scene.shows.flights:
            continue
        turns += 1
        hole = sitting.game.hole
        seat = hole.log[-1].seat
        lies = {spot.card: f"spot-{seat}-{n}" for n, spot in enumerate(hole.squares[seat])}
        lies[hole.discards[-1]] = "discards"
        for key, card, (*_, end) in scene.shows.flights:
            assert end.spot == lies[key]
            assert card in (None, hole.deck[key])
        if named := re.search(r"(dropped|swapped out|was) an? (black |red )?(\w+)", sitting.said):
            assert hole.deck[hole.discards[-1]].rank in (named[3], named[3][0])
    assert turns > 40


def test_birdie_says_so_when_the_low_card_that_it_lost_was_a_hidden_one():
    sitting = Sitting().stack("9S 9H 8S 8H", "AS 7H 6D 5D", "QH JH 3C")
    sitting.game = sitting.game.with_record(moves="draw discard turn0 draw keep0")
    assert sitting.said == "Oops, my hidden card was an Ace! Your turn!"


@pytest.mark.parametrize("rules", ["little", "family", "tens"])
def test_birdie_never_drops_a_low_card_or_keeps_a_high_one_without_a_reason(rules):
    sitting = Sitting(rules=rules, length=18, seed=2)
    said = " ".join(sitting.said for _ in sitting.steps())
    assert "I dropped" in said
    assert not re.search(r"dropped (an Ace|a King|a 2|a red|a black Ace)", said)
    assert not re.search(r"I kept (a Jack|a Queen|a 10|a black [3-9])", said)
