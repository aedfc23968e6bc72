"""The free mat asks nothing and records nothing."""

import pytest

from golf_learn.play.free_mat import MOST_UNDONE
from golf_learn.records import children, tables
from golf_learn.words import say


@pytest.fixture
def mat(device):
    return device.join().tap("home", "mat")


def shown(device):
    scene = device.scene
    return scene.shows.mat.value, say(scene.say)


def test_a_number_is_built_traded_broken_and_put_away(mat):
    assert shown(mat.tap("build:1", *["build:0"] * 12)) == (22, "1 ten and 12 ones make 22.")
    assert shown(mat.tap("trade:0")) == (22, "10 ones became 1 ten. It is still 22!")
    assert shown(mat.tap("trade:0"))[1] == "It takes 10 ones to make a ten. We have 2."
    assert shown(mat.tap("break:1", "take:0")) == (21, "Off it goes! 1 ten and 11 ones make 21.")
    assert shown(mat.tap("clear"))[0] == 0
    assert shown(mat.tap("undo", "undo", "undo")) == (22, "2 tens and 2 ones make 22.")
    assert mat.rows(tables.answers) == []


def test_the_number_goes_with_the_child_to_the_line_and_back(mat):
    mat.tap("build:1", "build:0", "another")
    assert shown(mat.tap("hop:10", "ten:-1")) == (20, "1 less than 21 is 20.")
    assert mat.tap("another").scene.shows.mat.upper == (0, 2, 0)


def test_the_line_goes_below_zero_unless_a_grown_up_has_said_no_minus(mat, site):
    assert shown(mat.tap("another", "ones:-3")) == (-3, "3 less than 0 is −3.")
    child_id = mat.page.player.id
    with site.database.write() as db:
        children.change(db, child_id, settings={"no_minus": True})
    assert shown(mat.tap("clear", "hop:-1")) == (0, "That hop would go off the end of our line.")


def test_neither_the_blocks_nor_what_is_stored_grow_without_end(mat):
    assert shown(mat.tap(*["build:2"] * 10)) == (900, "There is no room for more of those.")
    assert shown(mat.tap("clear", *["build:0"] * 31))[0] == 30
    mat.tap("another", *["hop:10"] * 20)
    assert len(mat.scene.shows.mat.hops) == 12
    assert sum(mat.send("undo") for _ in range(MOST_UNDONE + 5)) == MOST_UNDONE
