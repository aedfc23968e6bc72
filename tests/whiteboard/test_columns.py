"""Birdie explains the written sum, and all that she says of it is so."""

import re
from random import Random

import pytest

from golf_learn.activities.whiteboard.pictures import STEP, pictures_for, worked_so_far
from golf_learn.activities.whiteboard.reading import read_sum
from golf_learn.tutor.mats.telling import PLACES
from golf_learn.words import say
from golf_learn.words.regrouping import WORDS, using
from tests.whiteboard.test_pictures import sentences


def test_adding():
    assert sentences(read_sum("47 + 38"), "columns")[1:] == [
        "In the ones, 7 + 8 = 15.",
        "Trade 10 ones for a ten. Write 5 in the ones. Put a small 1 above the tens.",
        "In the tens, the small 1 counts too: 4 + 3 + 1. Finish the tens. What is the answer?",
    ]


def test_taking_away():
    assert sentences(read_sum("403 - 128"), "columns")[1:] == [
        "Too few ones, and no tens. Break a hundred. "
        "Cross out, and write 3 hundreds and 10 tens above.",
        "We need 8 ones but have 3. Break a ten. Cross out, and write 9 tens and 13 ones above.",
        "In the ones, 13 − 8 = 5. Write 5 in the ones.",
        "In the tens, 9 − 2 = 7. Write 7 in the tens.",
        "In the hundreds, we have 3 − 1. Finish the hundreds. What is the answer?",
    ]


def test_a_ten_that_the_small_1_makes_is_explained():
    assert sentences(read_sum("195 + 7"), "columns")[3].startswith("9 + 1 = 10. Trade 10 tens")


def test_the_ones_are_said_to_wait_while_the_tens_come_to_nothing():
    assert sentences(read_sum("52 - 47"), "columns")[2:] == [
        "In the ones, we have 12 − 7. We will come back to that.",
        "In the tens, 4 − 4 = 0, so the answer has no tens. Finish the ones. What is the answer?",
    ]


@pytest.mark.parametrize("word", WORDS[1:])
@pytest.mark.parametrize("typed", ["496 + 395", "403 - 128", "95 + 5"])
def test_it_uses_the_school_s_word_and_fits_the_bubble(word, typed):
    with using(word):
        lines = sentences(read_sum(typed), "columns")
    assert " ".join(lines).lower().count(word) == 2
    assert not re.search("trade|break", " ".join(lines).lower())
    assert max(map(len, lines)) <= 100


def some_sums(random):
    yield from ("156 + 7", "7 + 156", "55 + 45", "52 - 47", "56 - 20", "105 - 98", "47 - 47")
    for _ in range(150):
        low, high = sorted(random.randint(1, random.choice([30, 99, 499])) for _ in "ab")
        yield f"{high + 20} {random.choice('+-')} {low}"


def changes(was, now):
    return {(PLACES[n], one) for n, one in enumerate(now) if one not in (None, was[n])}


@pytest.mark.parametrize("by_hand", [0, 4])
def test_each_step_tells_just_what_it_wrote_and_leaves_the_first_digit(by_hand):
    random = Random(by_hand)
    for typed in some_sums(random):
        question = read_sum(typed)
        picture = pictures_for(question, "columns")["columns"]
        first, moves = PLACES[len(str(question.answer)) - 1], []
        for _ in range(by_hand):
            moves.append(random.choice(picture.mat.after(moves).moves()))
        while worked_so_far(question, picture, moves).mat.step().moves:
            moves.append(STEP)
            mat, before, said = worked_so_far(question, picture, moves)
            was, now, said = before.column, mat.column, say(said)
            digits = {(at, int(one)) for one, at in re.findall(r"Write (\d) in the (\w+)", said)}
            assert digits == {one for one in changes(was.digits, now.digits) if one[0] != first}
            notes = re.findall(r"small (\d) above the (\w+)s", said) + re.findall(
                r"(\d+) (one|ten|hundred)s?(?= above| and \d+ \w+ above)", said
            )
            notes = {(f"{at}s", int(one)) for one, at in notes}
            assert notes <= changes(was.above, now.above), (typed, moves)
            assert by_hand or notes == changes(was.above, now.above), (typed, moves)
            for at, working, total in re.findall(r"In the (\w+), ([\d +−]+) = (\d+)", said):
                assert at != first
                assert read_sum(working).answer == int(total) == mat.upper[PLACES.index(at)]
            assert said.endswith(f"{first}. What is the answer?") == (not mat.step().moves)
        digits = picture.mat.after(moves[:by_hand]).finished().column.digits
        assert "".join(str(one) for one in digits[::-1] if one is not None) == str(question.answer)


def test_a_move_by_hand_says_what_it_wrote(front):
    assert front.show("47 + 38", "columns").tap("join:0", "trade:0").sentence == (
        "10 ones became 1 ten. Write 5 in the ones. Put a small 1 above the tens."
    )


def test_columns_and_blocks_are_not_offered_together(front):
    for one, other in (("columns", "blocks"), ("blocks", "columns")):
        front.put_up().show("403 - 128", one).tap("side-by-side")
        assert f"picture:{other}" not in front.scene.taps
        front.put_up().show("403 - 128", "line", one)
        assert f"picture:{other}" not in front.tap("choose").scene.taps
        assert f"picture:{other}" in front.tap("forward", "second/choose").scene.taps
