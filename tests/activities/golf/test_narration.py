"""What Birdie says at the table is true, and says whose turn it is."""

import pytest

from golf_learn.activities.player import Profile, Settings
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


def test_with_open_hands_each_turn_is_named_and_a_bots_move_is_told_to_its_end():
    sitting = Sitting("ccb", open_hands=True)
    assert sitting.tap("take", "keep0").said == "Panda! Your turn! Tap a pile."
    event, _, rest = past_the_bots(sitting.tap("take", "keep0")).said.partition(" Fox! ")
    assert event.startswith(("I kept", "I made", "I turned up"))
    assert rest == "Your turn! Tap a pile."


def test_a_bots_last_move_is_told_before_passing_and_before_the_reveal():
    sitting = past_the_bots(Sitting("cgb").tap("ready", "take", "keep0", "ready", "take", "keep0"))
    assert sitting.said.startswith("I ")
    assert sitting.said.endswith(" Pass to Fox. No peeking, everyone!")
    assert sitting.until("reveal").said.startswith("I ")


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
