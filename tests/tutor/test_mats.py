"""Whatever a child does to a picture, its value stays, undo restores it, and help finishes it."""

from dataclasses import replace
from itertools import pairwise

import pytest
from pydantic import TypeAdapter

from golf_learn.tutor.ladder import Attempt, act, board
from golf_learn.tutor.ladder.following import mat_of, mats_for
from golf_learn.tutor.ladder.moving import MOST_MOVES
from golf_learn.tutor.mats.adding_blocks import AddingBlocks
from golf_learn.tutor.mats.bar import Bar
from golf_learn.tutor.mats.card_blocks import CardBlocks
from golf_learn.tutor.mats.cards import Cards
from golf_learn.tutor.mats.counters import SignCounters
from golf_learn.tutor.mats.flags import Flags
from golf_learn.tutor.mats.frames import FillingFrames, Frames, TakingFrames
from golf_learn.tutor.mats.line import GapLine, Line
from golf_learn.tutor.mats.taking_blocks import TakingBlocks
from golf_learn.words import say
from tests.tutor.asking import (
    after,
    ask,
    by_the_help_key,
    follow_the_glow,
    wanderings,
)
from tests.tutor.listening import faults_in, plain

EVERY_KIND = {
    *(AddingBlocks, TakingBlocks, Frames, TakingFrames, FillingFrames),
    *(Line, GapLine, Flags, Bar, SignCounters, Cards, CardBlocks),
}


def in_blocks(counts):
    return sum(count * size for count, size in zip(counts, (1, 10, 100), strict=False))


def counted(mat):
    """The answer, from what lies on the mat and what is still to do, without asking the mat."""
    match mat:
        case AddingBlocks():
            assert min(*mat.upper, *mat.lower, mat.unbuilt) >= 0
            return in_blocks(mat.upper) + in_blocks(mat.lower) + mat.unbuilt
        case TakingBlocks():
            assert min(mat.upper) >= 0 <= mat.bottom - in_blocks(mat.lower)
            return in_blocks(mat.upper) + in_blocks(mat.lower) - mat.bottom
        case Frames(terms, frames):
            assert max(map(len, frames)) <= 10
            counters = [counter for frame in frames for counter in frame]
            assert tuple(map(counters.count, range(len(terms)))) == terms
            return len(counters)
        case TakingFrames(frames, left):
            assert min(*frames, left) >= 0
            return sum(frames) - left
        case FillingFrames(start, total, added):
            assert start + added <= total
            return added + mat.wanted
        case GapLine():
            return sum(mat.drawn) + mat.left
        case Line():
            return (
                mat.start
                + sum(mat.drawn)
                + mat.left
                + sum(leg.by for leg in mat.legs[mat.leg + 1 :])
            )
        case SignCounters(plus, minus, pairs):
            assert pairs <= min(plus, minus)
            return (plus - pairs) - (minus - pairs)
        case CardBlocks(hand, added):
            return in_blocks(mat.upper) + hand.total - sum(added)
        case Cards(hand, added):
            assert all(0 <= some <= one.value for some, one in zip(added, hand.groups, strict=True))
    return mat.value


def test_no_move_changes_the_value_and_undo_restores_each_picture():
    kinds = set()
    for states in wanderings(seed=1):
        mats = list(map(mat_of, states))
        kinds.add(type(mats[0]))
        assert {(counted(mat), mat.value) for mat in mats} == {(states[0].question.answer,) * 2}
        attempt = states[-1]
        for mat, later in reversed(list(pairwise(mats))):
            if mat != later:
                attempt = act(attempt, "undo")
                assert mat_of(attempt) == mat
        assert act(attempt, "undo") is None
    assert kinds == EVERY_KIND


def test_no_move_costs_anything():
    for first, *_, last in (states for states in wanderings(seed=2) if states[1:]):
        assert (last.rung, last.tries, last.copied) == (first.rung, (), False)


def test_help_leads_to_the_answer_from_wherever_the_child_has_got_to():
    stored = TypeAdapter(Attempt)
    for *_, attempt in wanderings(seed=3):
        assert stored.validate_json(stored.dump_json(attempt)) == attempt
        *_, read_off, solved = follow_the_glow(attempt)
        assert not mat_of(read_off).step().moves
        assert solved.tries == (attempt.question.answer,)
        assert by_the_help_key(attempt).solved
        while attempt.rung < 3:
            attempt = act(attempt, "help")
        assert follow_the_glow(attempt)[-1].tries == (attempt.question.answer,)


@pytest.mark.slow
def test_birdie_is_true_and_brief_whatever_is_done():
    faults = set()
    for states in wanderings(seed=4, count=25):
        helped = filter(None, (act(state, "help") for state in states))
        for view in map(board, (*states, *helped)):
            sentence = plain(view.say)
            assert len(sentence) <= 100, sentence
            faults |= {
                f"{view.question.text}: {one}: {sentence}" for one in faults_in(sentence, view)
            }
    assert sorted(faults) == []


def said(attempt):
    return say(board(attempt).say)


@pytest.mark.parametrize(
    ("text", "moves", "praise"),
    [
        ("47 + 38", "join:1 trade:0 join:0", "traded ten ones"),
        ("47 + 38", "break:1 join:0 join:1 trade:0 trade:0", "traded ten ones"),
        ("42 - 17", "take:1 take:0 take:0 break:1" + " take:0" * 5, "broke a ten"),
        ("42 - 17", "break:1 break:1" + " take:0" * 17, "broke a ten"),
        ("8 + 6", "move:0 " * 4, "filled a ten"),
        ("13 - 5", "another" + " take:0" * 5, "took the counters"),
        ("38 + 19", "another hop:10 hop:10 hop:-1", "too far, and came back"),
        ("38 + 19", "another ten:1 hop:10 ones:7", "hopped to a ten first"),
        ("2 - 5", "ones:-5", "hopped past zero"),
        ("2 + (-5)", "another pair:-1 pair:1", "paired them off"),
        ("38 + ? = 61", "another place:2 place:0", "what was missing"),
        ("9 7 Q 3: family", "card:3 card:1 card:0 card:2", "filled a ten"),
    ],
)
def test_ways_other_than_birdies_work(text, moves, praise):
    attempt = after(text, *moves.split(), picture=True)
    assert not mat_of(attempt).step().moves
    assert praise in said(act(attempt, f"answer:{attempt.question.answer}"))


@pytest.mark.parametrize(
    ("text", "moves", "word", "made"),
    [
        ("42 + 15", "trade:0", "It takes 10 ones to make a ten. We have 7.", False),
        ("42 + 15", "break:1", "It is the same amount, but we did not need more ones.", True),
        ("42 - 17", "take:0 " * 3, "No ones are left. Where could you get some more?", False),
        ("42 - 7", "take:1", "A ten is too much. We need to take only 7 more.", False),
        ("42 - 17", "break:1 trade:0", "we need those ones to take away", True),
        ("8 + 6", "move:1 move:1 move:0", "That was a full ten", True),
        ("12 - 5", "hop:1", "It goes down, so we hop back.", True),
        ("0 + 3", "hop:-1", "It goes up, so we hop on.", False),
        ("7 + ? = 10", "another place:0", "7 is what we have so far, so it is a part.", False),
    ],
)
def test_a_move_that_does_not_help_gets_a_word_and_the_hand(text, moves, word, made):
    attempt = after(text, *moves.split(), picture=True)
    view = board(attempt)
    assert word in say(view.say)
    assert (view.mat != view.before, view.pointing, view.mood) == (made, True, "kind")
    assert (attempt.rung, attempt.tries) == (0, ())


def test_the_hand_waits_until_the_child_has_missed_or_asked():
    fresh = after("47 + 38", picture=True)
    assert (board(fresh).next_move, board(fresh).pointing) == ("join:0", False)
    assert board(act(fresh, "help")).pointing
    assert board(act(fresh, "answer:75")).pointing
    assert not board(act(act(fresh, "help"), "join:0")).pointing


def test_a_child_who_asked_for_the_picture_builds_the_number():
    building = after("47 + 38", "help", "help", *["build:1"] * 4)
    assert said(building) == "Another ten would take it past 38."
    assert mat_of(building).lower == (0, 3)
    other_way = after("47 + 38", "help", "help", *["build:1"] * 2, *["build:0"] * 18)
    assert said(other_way).startswith("You built 38!")


def test_the_written_sum_keeps_up_with_the_blocks():
    def notes(text, *moves):
        return mat_of(after(text, *moves, picture=True)).column.above

    assert notes("47 + 38", "join:0") == (None, None)
    assert notes("47 + 38", "join:0", "trade:0") == (None, 1)
    assert notes("47 + 38", "join:0", "trade:0", "undo") == (None, None)
    assert notes("103 - 5", "break:2") == (None, 10, 0)
    assert notes("103 - 5", "break:2", "break:1") == (13, 9, 0)
    assert notes("42 - 17", "break:1", "trade:0") == (None, None)


def test_both_parts_of_a_split_number_stay_in_sight():
    assert mat_of(after("8 + 6", "move:1", "move:1", picture=True)).parts == ((8, 2), (4,))


def test_cards_lie_in_the_order_that_they_are_added_and_a_pair_slides_to_the_end():
    piles = board(after("9 7 Q 3: family", "card:3", "card:1", picture=True)).piles
    assert [(pile.value, pile.added) for pile in piles] == [(3, 1), (7, 1), (9, 0), (10, 0)]
    piles = board(after("6 6 9 Q: family", "slide:0", picture=True)).piles
    assert [(pile.value, pile.away) for pile in piles] == [(9, 0), (10, 0), (0, 1)]


@pytest.mark.parametrize(
    ("text", "method", "names"),
    [
        ("8 + 6", "columns", "frames line bar"),
        ("13 - 5", "columns", "line frames bar"),
        ("47 + 38", "columns", "blocks line bar"),
        ("43 - 4", "line", "line blocks bar"),
        ("43 + (-4)", "columns", "line blocks bar"),
        ("2 - 5", "columns", "line counters"),
        ("-170 - 10", "columns", "line"),
        ("7 + ? = 10", "columns", "frames bar line"),
        ("38 + ? = 61", "columns", "line bar"),
        ("9 7 Q 3: family", "columns", "cards frames line"),
        ("8 8 8 6: family", "columns", "line counters"),
    ],
)
def test_which_pictures_a_question_has(text, method, names):
    assert [mat.name for mat in mats_for(ask(text), method)] == names.split()


def test_large_numbers_use_counters_in_place_of_blocks():
    in_discs = [mats_for(ask(text))[0].in_discs for text in ("96 + 17", "125 - 29", "188 + 25")]
    assert in_discs == [False, False, True]


def test_a_child_who_never_stops_moving_is_given_a_fresh_picture():
    attempt = after("47 + 38", *["break:1", "trade:0"] * (MOST_MOVES // 2), picture=True)
    assert len(attempt.moves) == MOST_MOVES
    assert act(attempt, "join:0").moves == ()


def test_moves_stored_by_another_release_are_passed_over():
    attempt = replace(after("47 + 38", picture=True), mat="abacus", moves=("join:0", "spin"))
    assert mat_of(attempt).upper == (15, 4)
    assert by_the_help_key(attempt).solved


@pytest.mark.parametrize(
    ("text", "moves", "said"),
    [
        ("38 + ? = 61", ["hop:10"] * 3, "That is 7 too far, so hop back 7."),
        (
            "9 - 2",
            ["hop:-1", "hop:-1", "hop:1"],
            "The ball was in the right place. Hop back 1 again.",
        ),
        ("47 + 38", [], "What is 47 + 38? Move the blocks."),
    ],
)
def test_birdie_says_what_to_do_from_where_things_now_lie(text, moves, said):
    assert say(board(after(text, *moves, picture=True)).say) == said


def test_blocks_that_were_worked_to_the_end_and_misread_are_kept():
    moves = ("join:0", "trade:0", "join:1")
    shown = board(after("47 + 38", *moves, "answer:58", "answer:84", picture=True))
    assert say(shown.say) == "8 tens and 5 ones. What number is that?"
    assert shown.mat.upper == (5, 8)
