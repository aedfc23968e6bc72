"""Which tap makes which sound, and how an older child is spoken to."""

import pytest

from golf_learn.records import children
from golf_learn.screen.drawing import draw
from golf_learn.tutor import ladder
from golf_learn.tutor.messages import message
from golf_learn.words import say
from tests.browser.test_ladder import put


def sounds(device, *actions):
    return [draw(device.tap(action).page, after=action).sound for action in actions]


def test_cards_trades_hops_and_a_right_answer_each_have_a_sound(device):
    device.join(age=8).play_until("table")
    assert sounds(device, "caddie", "draw", "keep0") == ["", "card", "card"]
    put(device, "47 + 38", ladder.Help(picture=True))
    assert sounds(device, "join:0", "trade:0", "trade:0", "answer:85") == ["", "trade", "", "drop"]
    assert draw(device.page).sound == ""  # the same page, loaded again
    put(device, "2 - 5", ladder.Help(picture=True))
    assert sounds(device, "hop:-1") == ["hop"]
    device.tap("home", "mat")
    assert sounds(device, "build:1", "trade:0", "break:1") == ["", "", "trade"]


@pytest.mark.parametrize("help", [ladder.Help(), ladder.Help(together=True)])
@pytest.mark.parametrize("question", ["47 + 38", "2 - 5"])
def test_a_wrong_answer_has_no_sound(device, question, help):
    put(device.join(age=8), question, help)
    assert set(sounds(device, *["answer:500"] * 12)) == {""}


@pytest.mark.parametrize(
    ("age", "look", "quiet"),
    [(8, "by-age", False), (9, "by-age", True), (10, "playful", False), (6, "quiet", True)],
)
def test_the_quiet_look_is_the_usual_one_from_nine(device, site, age, look, quiet):
    child = device.join(age=age).tap("home").page.player.id
    with site.database.write() as db:
        children.change(db, child, settings={"age": age, "look": look})
    drawn = draw(device.page)
    assert ("is-quiet" in drawn.html, "!" not in drawn.speech) == (quiet, quiet)


def test_the_quiet_tone_leaves_a_name_as_it_was_typed():
    assert say(message("home.hello", name="Bo!"), quiet=True).startswith("Hello, Bo!. What would")


def test_an_older_child_gets_a_picture_only_on_asking_or_when_stuck(device):
    device.join(age=9).tap("home", "tour", "rules:par", "length:3", "start")
    while (scene := device.scene).name != "end":
        assert scene.name != "sum" or scene.shows.board.mat is None
        device.tap(device.next_action(scene))
    device.tap("again").play_until("sum")
    attempt = device.scene.attempt

    def pictured(*actions):
        state = attempt
        for action in actions:
            state = ladder.act(state, action)
        return ladder.board(state).mat is not None

    assert [pictured(*["answer:500"] * misses) for misses in (1, 2, 3)] == [False, False, True]
    assert pictured("answer:500", "help")
