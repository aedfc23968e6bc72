"""A round of puzzles, played by taps."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.play.test_puzzle_rounds import put
from tests.tutor.asking import PUZZLES

pytestmark = pytest.mark.slow


def test_a_hand_is_made_mended_and_handed_in(screen):
    put(screen.device.join(age=9).tap("home"), PUZZLES[1])
    screen.hold_still().open().tap("pick:0", "pick:1", "pick:2", "pick:3", "answer:16")
    assert screen.sentence == "That hand scores 16, which is 3 too low. Swap a card."
    screen.tap("return:0", "return:2", "pick:4", "pick:5", "answer:19")
    assert screen.page.inner_text("#pick-sum") == "3 + 2 + 8 + 6 = 19"
    assert Axe().run(screen.page).response["violations"] == []
    screen.play_until("puzzles-done")
