"""The keypad never turns a right answer into a wrong one."""

import pytest
from playwright.sync_api import expect

from golf_learn.records import tables
from golf_learn.tutor import ladder
from tests.browser.keypad import entries, misread
from tests.browser.test_ladder import put
from tests.tutor.game_sums import game_questions


@pytest.mark.slow
def test_the_right_answer_can_be_entered_at_every_step_of_every_sum(browser):
    """That the tutor then accepts each of them is tested with its hints."""
    cases = set().union(*map(entries, game_questions()))
    assert {boxes for boxes, *_ in cases} == {0, 2, 3}
    assert misread(browser, cases) == []


@pytest.mark.slow
def test_a_column_sum_is_typed_as_it_is_said_or_from_the_box_that_is_tapped(screen):
    page = screen.hold_still().page
    screen.device.join(age=8)
    ways = [
        ("47 + 38", "8 5", "8 5", "85"),
        ("47 + 38", "ones 5 8", "8 5", "85"),
        ("47 + 38", "ones 5 1 8", "8 5", "85"),  # the carry, typed out of habit, is written over
        ("47 + 38", "tens 8 check 5", "8 5", "85"),  # half an answer is not sent
        ("47 + 38", "ones 5 check 8", "8 5", "85"),
        (
            "47 + 38",
            "join:0 trade:0 ones 5 join:1 8",
            "8 5",
            "85",
        ),  # the blocks, between the digits
        ("47 + 38", "7 5 tens 8", "8 5", "85"),
        ("47 + 38", "ones 5 7 delete 8", "8 5", "85"),
        ("103 - 5", "9 8", "_ 9 8", "98"),
        ("52 - 47", "0 5", "0 5", "5"),
        ("96 + 17", "ones 3 1 1", "1 1 3", "113"),
    ]
    screen.open()
    for question, presses, boxes, answer in ways:
        put(screen.device, question, ladder.Help(picture=True))
        screen.catch_up()
        for name in presses.split():
            box = page.locator(f".box.{name}" if name.isalpha() else "nothing")
            if ":" in name:
                screen.tap(name)
            else:
                (box if box.count() else screen.button(name)).click()
        assert " ".join(text or "_" for text in page.locator(".box").all_inner_texts()) == boxes
        screen.button("check").click()
        expect(page.locator("#board-right")).to_have_text(answer)
        assert [row.tries for row in screen.device.rows(tables.answers)] == [answer]

    # Enter checks, whatever was last clicked. It presses only a button that Tab has reached.
    for clicked in ("7", "say it again"):
        put(screen.device, "3 + 4")
        screen.catch_up()
        for name in dict.fromkeys(("7", clicked)):
            screen.button(name).click()
        page.keyboard.press("Enter")
        expect(page.locator("#board-right")).to_have_text("7")
    put(screen.device, "70 + 8")
    screen.catch_up()
    screen.button("7").click()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#board-answer")).to_have_text("78")
