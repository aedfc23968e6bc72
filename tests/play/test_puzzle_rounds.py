"""A round of puzzles, against a real database."""

import csv
import io
from dataclasses import replace
from html import unescape

import pytest

from golf_learn.progress import Period, exports
from golf_learn.progress.stuck import stuck_now
from golf_learn.records import activities, children, history, tables
from golf_learn.reports.tables import asked
from golf_learn.tutor.learner import rebuild
from golf_learn.tutor.puzzles import DEALERS
from golf_learn.words import say
from tests.grown_ups import page_test
from tests.tutor.asking import PUZZLES


@pytest.fixture
def child(device):
    return device.join(age=8).tap("home")


def answers(device):
    with device.site.database.read() as db:
        return history.answered(db, device.page.player.id)


def to_a_puzzle(device):
    return device.play_until(lambda scene: scene.attempt and not scene.attempt.solved).attempt


def put(device, puzzle):
    """Make this the puzzle that is waiting."""
    child_id = device.tap("tour", "puzzles").page.player.id
    with device.site.database.write() as db:
        saved = activities.load(db, child_id, "puzzles")
        items = (saved.round.item.of("alone", puzzle),)
        activities.save(db, child_id, "puzzles", replace(saved.round, items=items), saved.version)
    to_a_puzzle(device)


@pytest.mark.parametrize("age", [5, 10])
def test_it_is_every_kind_and_one_more_and_then_a_sticker(device, age):
    device.join(age=age).tap("home", "tour", "puzzles").play_until("puzzles-done")
    done = answers(device)
    assert [(one.source, one.solved, one.rung) for one in done] == [("puzzles", True, 0)] * 5
    assert {one.kind for one in done[:4]} == set(DEALERS)
    assert done[4].kind != done[3].kind
    assert [row.reason for row in device.rows(tables.stickers)] == ["puzzles"]
    assert rebuild(done, age=age) == device.page.player.profile.learner
    assert device.tap("again").scene.progress == (0, 5)


def test_it_carries_on_and_leaves_todays_round_alone(child):
    child.tap("practise").play_until(lambda scene: scene.progress.done == 3)
    child.tap("home", "tour", "puzzles").play_until(lambda scene: scene.progress.done == 2)
    to_a_puzzle(child)
    left = child.tap("help").scene.attempt
    assert child.tap("home", "practise").scene.progress == (3, 16)
    assert child.tap("home", "tour", "puzzles").scene.attempt == left


def test_a_rule_is_shown_before_the_first_puzzle_that_could_need_it(child):
    put(child, PUZZLES[2])
    assert {"A=1", "J=10", "pair=0", "three=-5"} <= set(child.page.player.profile.shown)


def test_a_waiting_puzzle_is_dealt_again_once_no_minus_is_set(child):
    put(child, PUZZLES[2])
    with child.site.database.write() as db:
        children.change(db, child.page.player.id, settings={"age": 8, "no_minus": True})
    assert (
        "-" not in to_a_puzzle(child.tap("home", "tour", "puzzles")).question.text.partition("(")[0]
    )


def test_grown_ups_see_any_true_answer_as_right(child, site):
    put(child, PUZZLES[11])
    child.tap("answer:300", "help")
    child_id = child.page.player.id
    with site.database.read() as db:
        (stuck,) = stuck_now(db, [child_id], child.now)
    assert asked(stuck.question) == "Mend the totals: 311, +16 → 327, +18 → 335, +36 → 371"
    assert "381" in say(child.tap("answer:381").scene.say)
    with site.database.read() as db:
        exported = exports.answers_csv(db, children.everyone(db), Period()).decode("utf-8-sig")
    (row,) = csv.DictReader(io.StringIO(exported))
    assert (row["right_answer"], row["first_try"], row["last_try"]) == ("381", "300", "381")
    child.play_until("puzzles-done")
    with page_test(site, "child", child=child_id) as app:
        shown = unescape(" ".join(element.proto.body for element in app.get("html")))
    assert shown.count("Puzzle: ") == len(DEALERS)
