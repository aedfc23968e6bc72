"""What the pictures say and write, for the back of the room."""

import re

import pytest

from golf_learn.activities.whiteboard.pictures import STEP, pictures_for, worked_so_far
from golf_learn.activities.whiteboard.reading import read_sum
from golf_learn.pictures.ruler import NARROW
from golf_learn.screen.mats import draw_mat
from golf_learn.tutor.equations import number
from golf_learn.words import say
from golf_learn.words.regrouping import WORDS, using
from tests.tutor.asking import ask
from tests.whiteboard.front import written


def sentences(question, name, *by_hand):
    picture = pictures_for(question, "columns")[name]
    steps = len(list(picture.mat.after(by_hand).plan()))
    return [
        say(worked_so_far(question, picture, [*by_hand, *[STEP] * n]).said) for n in range(steps)
    ]


def labels(drawn):
    return re.findall(r">([^<]+)</text>", drawn.figure.svg)


@pytest.mark.parametrize(
    ("typed", "name", "by_hand", "done"),
    [
        ("156 + 7", "blocks", (), "We traded 10 ones for a ten. What number"),
        ("55 + 45", "blocks", (), "We traded 10 tens for a hundred. What number"),
        ("47 + 38", "blocks", (), "We put the tens together. What number"),
        ("52 - 27", "blocks", (), "We took away 2 tens. What number"),
        ("47 + 38", "line", (), "We hopped on 5. Where did the ball land?"),
        ("8 + 5", "line", ("hop:1",) * 7, "We hopped back 2. Where did the ball land?"),
        ("12 - 7", "line", (), "That step is done. Where"),  # the last hop is the answer too
        ("8 + 5", "frames", (), "We moved 2 counters across."),
        ("13 - 5", "frames", (), "We moved 2 counters to the tray."),
        ("7 + ? = 10", "line", (), "We hopped to the flag."),
        ("7 + ? = 10", "frames", (), "We put a counter in each ring."),
        ("2 - 5", "counters", (), "We made all the pairs"),
        ("6 + 7", "near-doubles", (), "We put a ring round the double."),
    ],
)
def test_the_last_step_says_what_it_did_and_asks_for_the_answer(typed, name, by_hand, done):
    assert sentences(read_sum(typed), name, *by_hand)[-1].startswith(done)


def test_the_last_card_is_told_by_what_it_adds():
    assert sentences(ask("Q 9 7 5: family"), "cards")[-1].startswith("We added on 5.")


def test_sliding_a_card_away_does_not_repeat_why():
    first, second, *_ = sentences(ask("K 2 3 4: family"), "cards")
    assert first == "A King scores 0. Slide it away."
    assert second == "Off it goes! Tap a card to count each of its spots."


@pytest.mark.parametrize("surface", ["wall", "half-wall"])
@pytest.mark.parametrize(
    "typed",
    [
        "403 - 128",
        "47 + 38",
        "496 + 395",
        "95 + 8",
        "38 + ? = 62",
        "47 + 29",
        "12 - 35",
        "19 + 9",
        "87 + 66",
        "101 - 72",
        "71 - 33",
        "68 - 59",
        "89 - 18",
        "948 - 344",
        "95 + ? = 410",
        "178 + ? = 681",
    ],
)
def test_the_line_names_every_hop_and_wherever_birdie_has_landed(typed, surface):
    for name, picture in pictures_for(read_sum(typed), "columns").items():
        named = []
        for mat, _ in picture.mat.plan() if picture.mat.name == "line" else ():
            drawn = labels(draw_mat(mat, None, tells=True, surface=surface))
            hops = [int(one.replace("−", "-")) for one in drawn if re.fullmatch(r"[+−]\d+", one)]
            # A number below zero would be taken for a hop, and a short line counts its hops.
            if min(mat.marks) >= 0 and not mat.is_short:
                assert sum(hops) == mat.at - mat.start, name
            named.append(number(mat.at))  # by Birdie, as the ball lands there
            assert set(named) <= set(drawn), name


def test_a_line_keeps_its_scale_where_there_is_room_and_is_shorter_beside_another(front):
    assert "60" in written(front.show("47 + 38", "line").html)
    assert f"--across:{NARROW};" in front.tap("side-by-side", "picture:round").html


def test_a_strip_with_a_gap_has_no_total():
    (picture,) = pictures_for(read_sum("4 + 3 = ? + 2"), "columns").values()
    drawn = draw_mat(picture.mat.finished(), None, tells=False)
    assert labels(drawn) == ["4 + 3", "7", "? + 2", "?"]


@pytest.mark.parametrize(("typed", "rounds"), [("20+30", False), ("47-20", False), ("47+29", True)])
def test_rounding_is_offered_only_where_something_is_rounded(typed, rounds):
    assert ("round" in pictures_for(read_sum(typed), "columns")) == rounds


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("5-(-3)", "Taking away −3 is the same as adding 3."),
        ("12+-5", "Adding −5 is the same as taking away 5."),
    ],
)
def test_birdie_says_why_a_negative_number_is_pictured_as_it_is(front, typed, why):
    pictures = pictures_for(read_sum(typed), "columns")
    assert next(iter(pictures)) == "line"
    assert all(say(picture.opening).startswith(why) for picture in pictures.values())
    assert front.show(typed, "line").tap("side-by-side", "forward").sentence.startswith(why)


@pytest.mark.parametrize("word", WORDS)
def test_the_buttons_for_the_two_ways_of_trading_differ_in_any_word(word):
    with using(word):
        tools = draw_mat(read_sum("403 - 128").mats("columns")[0], None, tells=False).tools
    makes = ["1 hundred", "10 tens", "1 ten", "10 ones"]
    assert [tool.caption for tool in tools] == (
        ["trade", "break"] * 2 if word == "trade" else makes
    )
