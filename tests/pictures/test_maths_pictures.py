"""The pictures stay legible for every sum a game can bring. Text is measured in the real font."""

import re
from functools import cache
from importlib.resources import files
from itertools import combinations
from xml.etree import ElementTree

import pytest
from PIL import ImageFont

from golf_learn.pictures.blocks import blocks
from golf_learn.pictures.colours import NEGATIVE, ONES, TENS
from golf_learn.pictures.columns import column_sum
from golf_learn.pictures.frames import ten_frames
from golf_learn.pictures.number_line import flag_line, number_line
from golf_learn.pictures.paper import loose_blocks
from golf_learn.tutor.ladder.following import script_for
from golf_learn.tutor.questions import change
from golf_learn.tutor.scripts.steps import Flags, Hops
from tests.tutor.asking import HIGHEST, LOWEST, questions

# On the narrowest phone a number line is drawn at 0.57 of its size, which makes this 11 pixels.
SMALLEST_TEXT = 20


@cache
def font():
    package = files("fontpkg_lexend")
    path = next(path for path in package.rglob("*.ttf"))
    loaded = ImageFont.truetype(str(path), 1000)
    loaded.set_variation_by_axes([600])
    return loaded


@cache
def ink(words):
    return [edge / 1000 for edge in font().getbbox(words, anchor="ms")]


def elements(figure, name):
    return list(ElementTree.fromstring(figure.svg).iter(f"{{http://www.w3.org/2000/svg}}{name}"))


def labels(figure):
    return [label.text for label in elements(figure, "text")]


def numbers(element, *names):
    return [float(element.get(name)) for name in names]


def assert_legible(figure):
    written, shapes = [], []
    for label in elements(figure, "text"):
        x, y, size = numbers(label, "x", "y", "font-size")
        assert size >= SMALLEST_TEXT, labels(figure)
        left, top, right, bottom = (edge * size for edge in ink(label.text))
        written.append((x + left, y + top, x + right, y + bottom))
    for a, b in combinations(written, 2):
        apart = a[2] + 3 <= b[0] or b[2] + 3 <= a[0] or a[3] <= b[1] or b[3] <= a[1]
        assert apart, labels(figure)
    for circle in elements(figure, "circle"):
        x, y, radius = numbers(circle, "cx", "cy", "r")
        shapes.append((x - radius, y - radius, x + radius, y + radius))
    boxes = [numbers(rect, "x", "y", "width", "height") for rect in elements(figure, "rect")]
    shapes += [(x, y, x + w, y + h) for x, y, w, h in (*boxes, *figure.spots.values())]
    for left, top, right, bottom in (*written, *shapes):
        assert 0 <= left <= right <= figure.width, labels(figure)
        assert 0 <= top <= bottom <= figure.height, labels(figure)


def running_scores():
    """Every start, with a change that differs from one start to the next, and both extremes."""
    for start in range(LOWEST + 10, HIGHEST - 39):
        yield change(start, start * 7 % 51 - 10, signed=start % 2 == 0)
    for start in (LOWEST + 10, -100, -95, -39, -11, -5, 0, 95, HIGHEST - 40):
        yield from (change(start, by, signed=True) for by in (-10, -9, 9, 10, 39, 40))


@pytest.mark.parametrize("mode", ["picture", "steps", "together"])
def test_number_lines_are_legible_over_the_whole_range(mode):
    asked = [*running_scores(), *questions(100, seed=9)]
    scripts = [script_for(question, mode, "line") for question in asked]
    # The last scenes are the fullest.
    for picture in {
        picture for script in scripts for picture in (script.steps[-1].picture, script.end)
    }:
        if isinstance(picture, Hops):
            assert_legible(
                number_line(picture.stops, picture.made, asked=picture.asked, flag=picture.flag)
            )
        elif isinstance(picture, Flags):
            assert_legible(flag_line(picture.low, picture.high, rolled=picture.rolled))


def test_a_ruled_line_shows_every_number_and_counts_the_hops():
    figure = number_line((2, 1, 0, -1, -2, -3), 3)
    assert labels(figure) == ["below zero", "−4", "−3", "−2", "−1", *"01234", *"123"]
    negative = [label for label in elements(figure, "text") if label.text.startswith("−")]
    assert {label.get("fill") for label in negative} == {NEGATIVE}


def test_an_open_line_keeps_its_landing_to_itself():
    stops = (47, 57, 60, 65)
    assert labels(number_line(stops, 1)) == ["47", "57", "+10"]
    assert labels(number_line(stops, 1, asked="landing")) == ["47", "57", "?", "+10", "+3"]
    assert "65" not in labels(number_line(stops, 3, asked="landing"))
    assert labels(number_line(stops, 0, asked="size", flag=True)) == ["47", "57", "65", "?"]


def test_nothing_below_zero_is_shown_to_a_child_who_stays_above_it():
    assert labels(number_line((3, 2, 1, 0), 3))[0] == "0"


@pytest.mark.parametrize("filled", range(41))
def test_frames_hold_their_counters_and_full_ones_are_tens(filled):
    figure = ten_frames(filled, room=filled + 1, waiting=10)
    assert_legible(figure)
    colours = [circle.get("fill") for circle in elements(figure, "circle")]
    assert (colours.count(TENS), colours.count(ONES)) == (filled // 10 * 10, filled % 10 + 10)


@pytest.mark.parametrize("count", range(11))
def test_every_row_of_blocks_fits_the_mat(count):
    rows = [(count, 10 - count), (10 - count, count), (min(count, 9), 9 - min(count, 9))]
    for place in range(3):
        assert_legible(blocks(rows, gone=(count, 0, 0), place=place))


def test_blocks_show_each_digit():
    colours = [rect.get("fill") for rect in elements(blocks([(7, 8), (4, 3)]), "rect")]
    assert (colours.count(TENS), colours.count(ONES)) == (7, 15)


def test_columns_line_up_on_the_right_and_leave_boxes():
    figure = column_sum(96, "+", 7, above=(None, 1), digits=(3,))
    across = {label.text: label.get("x") for label in elements(figure, "text")}
    assert across["6"] == across["7"] == across["3"] != across["9"] == across["1"]
    assert set(figure.spots) == {"digit-1", "digit-2"}
    assert_legible(figure)
    assert_legible(column_sum(700, "-", 688, above=(10, 10, 6), digits=(2, 1, 0)))


@pytest.mark.parametrize(
    "figure",
    [
        ten_frames(17, waiting=3, paper=True),
        loose_blocks(347, 38),
        number_line((2, 0, -3), 2, flag=True, paper=True),
        flag_line(-5, 12, paper=True),
    ],
    ids=["frames", "blocks", "line", "flags"],
)
def test_paper_pictures_fill_no_shape_with_ink(figure):
    shapes = [*elements(figure, "rect"), *elements(figure, "path")]
    shapes += [circle for circle in elements(figure, "circle") if float(circle.get("r")) > 7]
    assert {shape.get("fill") for shape in shapes} <= {None, "none", "#fff"}
    assert not re.search(r"visibility|opacity", figure.svg)
