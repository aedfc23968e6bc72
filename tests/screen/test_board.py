import re
from html.parser import HTMLParser
from random import Random

import pytest

from golf_learn.pictures.colours import NEGATIVE_WASH
from golf_learn.screen.board import draw_board
from golf_learn.tutor.ladder import act, board, right_action
from tests.tutor.asking import HELPS, after, every_state, follow_the_glow, in_steps, questions
from tests.tutor.listening import text_numbers, written_numbers

PICTURE = ("help",) * 2
GEOMETRY = {"d", "x", "y", "cx", "cy", "r", "rx", "width", "height", "viewbox", "font-size"}
GEOMETRY |= {"style", "transform"}


class Page(HTMLParser):
    def __init__(self, attempt, *, pictures=True):
        super().__init__()
        self.elements, self.words = [], []
        self.html = str(draw_board(board(attempt)))
        self.feed(self.html if pictures else re.sub(r"<svg.*?</svg>", "", self.html, flags=re.S))

    def handle_starttag(self, tag, attributes):
        self.elements.append({"tag": tag, "text": "", **dict(attributes)})

    def handle_data(self, data):
        self.words += data.split()
        if self.elements:
            self.elements[-1]["text"] += data.strip()

    def having(self, name):
        return [element for element in self.elements if name in element]

    def labels(self, role):
        return [e["aria-label"] for e in self.having("role") if e["role"] == role]


def test_the_keypad_has_its_named_keys():
    keys = [key for key in Page(after("4 + 3")).elements if key["tag"] == "button"]
    names = [key.get("aria-label") or key["text"] for key in keys]
    assert names == [*"1234567890", "minus", "delete", "help", "check"]


@pytest.mark.parametrize(
    ("attempt", "label"),
    [
        (after("4 + (-5)"), "4 plus negative 5 equals what?"),
        (after("7 + ? = 10"), "7 plus what equals 10"),
        (after("-5 or 2"), "Which is lower, negative 5 or 2?"),
        (after("8 8 8 6: family"), "6 minus 5 equals what?"),
        (after("J 6 6 A: family", values=False), "Jack, 6, 6, Ace. What is the score?"),
        (after("47 + 38", *PICTURE), "47 plus 38 equals what?"),
        (in_steps("47 + 38", picture=True), "7 plus 8 equals what?"),
    ],
)
def test_the_sum_being_asked_is_read_out(attempt, label):
    assert Page(attempt).labels("math") == [label]


@pytest.mark.parametrize(
    ("attempt", "boxes"),
    [
        (after("47 + 38", *PICTURE), ["tens", "ones"]),
        (after("47 + 38", "join:0", "trade:0", picture=True), ["tens", "ones"]),
        (after("42 + 15", *PICTURE), ["tens", "ones"]),
        (after("96 + 17", *PICTURE), ["hundreds", "tens", "ones"]),
        (in_steps("47 + 38", picture=True), ["Your answer"]),
    ],
)
def test_digits_fill_the_boxes_as_the_number_is_read(attempt, boxes):
    assert [box["aria-label"] for box in Page(attempt).having("data-box")] == boxes


@pytest.mark.parametrize("method", ["columns", "line"])
@pytest.mark.parametrize("text", ["347 + 38", "403 - 26", "-163 + 38", "38 + ? = 461"])
def test_the_answer_is_not_on_the_page_until_it_is_given(text, method):
    for presses in range(5):
        *asking, solved = follow_the_glow(after(text, *["help"] * presses, method=method))
        answer = re.compile(rf"(?<![\d.]){abs(solved.question.answer)}(?![\d.])")
        for state in asking:
            page = Page(state)
            values = [
                value or ""
                for element in page.elements
                for name, value in element.items()
                if name not in GEOMETRY
            ]
            assert not answer.search(" ".join(values + page.words)), state
        assert str(abs(solved.question.answer)) in "".join(Page(solved).words)


def test_a_jump_over_zero_does_not_land_in_the_wash_for_below_zero():
    page = Page(after("-8 + ? = 25", "ten:1", "hop:10", together=True))
    wash = next(e for e in page.having("fill") if e["fill"] == NEGATIVE_WASH)
    landing = next(e for e in page.elements if e["tag"] == "text" and e["text"] == "10")
    assert float(wash["x"]) + float(wash["width"]) < float(landing["x"])


@pytest.mark.slow
def test_every_board_offers_what_the_ladder_takes_and_points_to_the_next_tap():
    random = Random(10)
    for question in questions(6, seed=10):
        for state in every_state(question, random.choice(HELPS)):
            page = Page(state, pictures=False)
            assert len(page.html) < 45_000
            assert len(page.labels("math")) == 1
            # The check on Birdie's numbers takes these to be on the screen.
            in_columns = re.sub(r"(?<=\d)(?:\s*<[^>]*>)+\s*(?=\d)", "", page.html)
            on_show = {*text_numbers(page.html), *text_numbers(in_columns)}
            assert {*written_numbers(board(state))} <= on_show, state
            ids = [element["id"] for element in page.having("id")]
            assert len(ids) == len(set(ids))
            assert all("id" in element for element in page.elements if element["tag"] == "button")
            taps = {e["data-tap"]: e for e in page.having("data-tap") if "aria-disabled" not in e}
            assert all(act(state, tap) for tap in taps), state
            for drop in page.having("data-move"):
                assert act(state, drop["data-move"]), state
                assert drop["data-from"] in ids
                # A longer drag of the ball is so many taps on a hop of one.
                assert re.sub(r"^ones:(-?)\d$", r"hop:\g<1>1", drop["data-move"]) in taps, state
            if state.solved:
                assert not page.having("data-box")
            elif (action := right_action(state)) in taps:
                assert {"glow", "next-move"} & set(taps[action]["class"].split()), state
            else:
                assert action.startswith("answer:"), state
                assert page.having("data-box"), state
