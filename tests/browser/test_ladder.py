"""The whole ladder of help, climbed by taps in a real game with real cards."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from golf_learn.activities.golf.state import Agenda, HoleRecord, Task
from golf_learn.records import games, tables
from golf_learn.tutor import ladder
from tests.tutor.asking import ask

pytestmark = pytest.mark.slow


def put(device, question, help=None):
    """Make this the question on screen, in a game's second hole."""
    saved = device.saved
    holes = (HoleRecord("family", hands=("2 3 4 5", "2 3 4 5")),) * 2
    attempt = ladder.begin(ask(question), help or ladder.Help(values=False, signed=True))
    agenda = Agenda((Task("total", 0, 0), Task("scorecard")), attempt)
    with device.site.database.write() as db:
        games.save(db, replace(saved.game, holes=holes, agenda=agenda), saved.version, device.now)


def attempt_of(screen):
    return screen.device.scene.attempt


def climb(screen, question, wrong, right, acts):
    put(screen.device, question)
    screen.catch_up()
    page = screen.page
    assert page.get_by_role("math").count() == 1

    screen.tap(f"answer:{wrong}")
    assert attempt_of(screen).rung == 1
    assert right not in screen.sentence.split()
    if page.locator("[data-tap=down]").count():
        screen.tap("down")

    screen.tap("answer:500")
    assert attempt_of(screen).rung == 2
    done = set()
    while (glowing := page.locator("#board button.next-move")).count():
        done.add(action := glowing.first.get_attribute("data-tap"))
        screen.tap(action)
    assert screen.faults() == []
    assert acts in done

    screen.tap("answer:11" if page.locator("[data-box=digit]").count() else "answer:500")
    assert attempt_of(screen).rung == 3
    # A child who gets every step wrong, and then follows the glowing keys, still gets there.
    while not attempt_of(screen).solved:
        stamp = screen.stamp
        if (glowing := page.locator("#board button.glow")).count():
            key = glowing.first.get_attribute("data-key")
            glowing.first.click()
            if key in (None, "check"):
                screen.wait_past(stamp)
        else:
            screen.tap("answer:500")
    expect(page.locator("#board-right")).to_have_text(right.replace("-", "−"))
    (row,) = screen.device.rows(tables.answers)
    assert (row.rung, row.solved, row.tries.split()[-1]) == (3, True, right)


@pytest.mark.parametrize(
    "cases",
    [
        [("47 + 38", "75", "85", "trade:0"), ("42 - 17", "35", "25", "break:1")],
        [("2 + (-5)", "0", "-3", "ten:-1"), ("6S 6H 2D 3C: family", "17", "5", "slide:0")],
    ],
    ids=["trades", "zero and a hand"],
)
def test_the_whole_ladder(screen, cases):
    screen.device.join(age=8)
    screen.hold_still().open()
    for case in cases:
        climb(screen, *case)
