"""The pictures stay legible for every sum a game can bring. Text is measured in the real font."""

import re
from functools import cache
from importlib.resources import files
from itertools import combinations, product
from xml.etree import ElementTree

import pytest
from PIL import ImageFont

from golf_learn.pictures.colours import NEGATIVE, ONES, TENS
from golf_learn.pictures.figure import Box
from golf_learn.pictures.frames import PLAIN, Counters, in_frames, paper_frames, ten_frames
from golf_learn.pictures.number_line import Journey, flag_line, number_line
from golf_learn.pictures.paper_blocks import paper_blocks
from golf_learn.pictures.pieces import UNIT
from golf_learn.pictures.ruler import AXIS
from golf_learn.screen.mats import draw_mat
from golf_learn.tutor.ladder.following import mat_of, mats_for
from golf_learn.tutor.mats.line import Line
from golf_learn.tutor.questions import change
from tests.tutor.asking import HIGHEST, LOWEST, ask, questions, wanderings

# On the narrowest phone a number line is drawn at 0.46 of its size, and three places of blocks
# at 0.44, so this is 9 pixels. It is the least, for the 100 on a counter.
SMALLEST_TEXT = 20
# That phone has 296 by 215 pixels for blocks.
ROOM, SMALLEST_ONE = (296, 215), 7.5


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
        x += {"start": -left, "end": -right, "middle": 0}[label.get("text-anchor")]
        written.append((x + left, y + top, x + right, y + bottom))
    for a, b in combinations(written, 2):
        apart = a[2] + 3 <= b[0] or b[2] + 3 <= a[0] or a[3] <= b[1] or b[3] <= a[1]
        assert apart, labels(figure)
    for circle in elements(figure, "circle"):
        x, y, radius = numbers(circle, "cx", "cy", "r")
        shapes.append((x - radius, y - radius, x + radius, y + radius))
    boxes = [numbers(rect, "x", "y", "width", "height") for rect in elements(figure, "rect")]
    shapes += [(x, y, x + w, y + h) for x, y, w, h in boxes]
    for left, top, right, bottom in (*written, *shapes):
        assert 0 <= left <= right <= figure.width, labels(figure)
        assert 0 <= top <= bottom <= figure.height, labels(figure)


def running_scores():
    """Every third start, with a change that differs from start to start, and both extremes."""
    for start in range(LOWEST + 10, HIGHEST - 39, 3):
        yield change(start, start * 7 % 51 - 10, signed=start % 2 == 0)
    for start in (LOWEST + 10, -100, -95, -39, -11, -5, 0, 95, HIGHEST - 40):
        yield from (change(start, by, signed=True) for by in (-10, -9, 9, 10, 39, 40))


def drawn(mat, tells=True):
    return draw_mat(mat, None, tells=tells).figure


@pytest.mark.slow
def test_every_picture_is_legible_as_it_begins_and_ends_over_the_whole_range():
    asked = [*running_scores(), *questions(60, seed=9)]
    for mat in {mat.laid_out() for question in asked for mat in mats_for(question)}:
        for figure in filter(None, (drawn(mat), drawn(mat.finished()))):
            assert_legible(figure)


def test_every_picture_is_legible_whatever_is_done_to_it():
    for *_, attempt in wanderings(seed=5, count=30):
        if figure := drawn(mat_of(attempt)):
            assert_legible(figure)


def test_a_one_is_big_enough_to_count_on_a_phone_in_any_sum():
    tops = (*range(21, 200, 13), 99, 100, 190, 199)
    for top, by in product(tops, (-99, -89, -58, -9, 9, 40, 59)):
        blocks = [mat for mat in mats_for(change(top, by, signed=False)) if mat.name == "blocks"]
        if blocks and not blocks[0].in_discs:
            figure = drawn(blocks[0].laid_out())
            assert UNIT * min(ROOM[0] / figure.width, ROOM[1] / figure.height) >= SMALLEST_ONE


def sizes(figure, kind):
    boxes = (rect for rect in elements(figure, "rect") if rect.get("class") == kind)
    return [tuple(numbers(box, "width", "height")) for box in boxes]


@pytest.mark.parametrize(
    "figure",
    [drawn(mats_for(ask("147 + 38"))[0].laid_out()), paper_blocks((7, 4, 1), (8, 3, 0))],
    ids=["screen", "paper"],
)
def test_a_rod_is_ten_ones_and_a_flat_ten_rods(figure):
    ((side, _),) = set(sizes(figure, "one"))
    assert sizes(figure, "one") == [(side, side)] * 15
    assert sizes(figure, "rod") == [(10 * side, side)] * 7
    assert sizes(figure, "flat") == [(10 * side, 10 * side)]


def test_no_block_lies_on_another():
    for *_, attempt in wanderings(seed=6, count=30):
        if mat_of(attempt).name == "blocks":
            rects = (rect for rect in elements(drawn(mat_of(attempt)), "rect") if rect.get("class"))
            boxes = [Box(*numbers(rect, "x", "y", "width", "height")) for rect in rects]
            assert not any(a.overlaps(b) for a, b in combinations(boxes, 2)), attempt


def test_the_mat_keeps_its_size_on_birdies_way():
    for text in ("47 + 38", "96 + 17", "103 - 5", "688 + 32"):
        figures = [drawn(mat) for mat, _ in mats_for(ask(text))[0].plan()]
        assert len({(figure.width, figure.height) for figure in figures}) == 1


def test_in_a_trade_ten_ones_line_up_where_the_new_rod_comes():
    joined = mats_for(ask("47 + 38"))[0].laid_out().after(["join:0"])
    groups = elements(draw_mat(joined.after(["trade:0"]), joined, tells=False).figure, "g")
    ones = [group[0] for group in groups if group.get("class") == "line-up"]
    (rod,) = (group[0] for group in groups if group.get("class") == "fuse")
    x, y = numbers(rod, "x", "y")
    assert [numbers(one, "x", "y") for one in ones] == [[x + n * UNIT, y] for n in range(10)]


def test_hops_are_to_scale():
    figure = number_line(Journey(47, (10, 10, 3, 5)))
    arcs = [path.get("d") for path in elements(figure, "path") if "Q" in path.get("d")]
    ends = [map(float, re.findall(r"[\d.]+", arc)[::4]) for arc in reversed(arcs)]
    widths = [end - start for start, end in ends]
    assert [round(10 * width / widths[0], 1) for width in widths] == [10, 10, 3, 5]
    assert all(f" {AXIS - 8}" in arc for arc in arcs)


def test_a_short_line_shows_every_number_and_counts_the_hops():
    figure = number_line(Journey(2, (-1, -1, -1)), holding=[-3])
    assert sorted(labels(figure)) == sorted(["below zero", "−4", "−3", "−2", "−1", *"01234123"])
    negative = [label for label in elements(figure, "text") if label.text.startswith("−")]
    assert {label.get("fill") for label in negative} == {NEGATIVE}


def test_a_long_line_leaves_the_landing_for_the_child_to_name():
    line = Line.of((47, 19)).finished()
    assert {"47", "57", "60", "?", "+10", "+3", "+6"} <= set(labels(drawn(line, tells=False)))
    assert "66" not in labels(drawn(line, tells=False))
    assert "66" in labels(drawn(line))


def test_nothing_below_zero_is_shown_to_a_child_who_stays_above_it():
    assert not any("−" in label for label in labels(number_line(Journey(3, (-1, -1, -1)))))


@pytest.mark.parametrize("filled", range(40))
def test_frames_hold_their_counters_and_full_ones_are_tens(filled):
    figure = ten_frames(Counters(in_frames([PLAIN] * filled, filled + 1), (PLAIN,) * 10))
    assert_legible(figure)
    colours = [circle.get("fill") for circle in elements(figure, "circle")]
    assert (colours.count(TENS), colours.count(ONES)) == (filled // 10 * 10, filled % 10 + 10)


def test_a_finished_bar_is_to_scale():
    bars = elements(drawn(mats_for(ask("15 + ? = 60"))[1].finished()), "rect")
    whole, *parts = (float(bar.get("width")) for bar in bars)
    assert [60 * part / whole for part in parts] == [15, 45]


@pytest.mark.parametrize(
    "figure",
    [
        paper_frames(17, gone=3),
        paper_blocks((7, 4, 1), (8, 3, 0)),
        number_line(Journey(2, (-2, -3)), flag=-3, paper=True),
        flag_line(-5, 12, paper=True),
    ],
    ids=["frames", "blocks", "line", "flags"],
)
def test_paper_pictures_fill_no_shape_with_ink(figure):
    shapes = [*elements(figure, "rect"), *elements(figure, "path")]
    shapes += [circle for circle in elements(figure, "circle") if float(circle.get("r")) > 7]
    assert {shape.get("fill") for shape in shapes} <= {None, "none", "#fff"}
    assert not re.search(r"visibility|opacity", figure.svg)
