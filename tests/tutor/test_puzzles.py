"""Puzzles are held against the scorer and plain arithmetic, by trying every answer."""

import re
from functools import cache
from html import unescape
from itertools import combinations
from random import Random
from statistics import fmean

import pytest

from golf_learn.game.rules import FAMILY, KNOCK_GOLF, RULE_SETS
from golf_learn.game.scoring import possible_totals, score
from golf_learn.screen.board import draw_board
from golf_learn.tutor.ladder import Help, act, begin, board
from golf_learn.tutor.ladder.aloud import worked_aloud
from golf_learn.tutor.learner import Learner, chance, help_for
from golf_learn.tutor.mats.picking import has_minus
from golf_learn.tutor.puzzles import DEALERS, SIZES, dealt, puzzle_for
from golf_learn.tutor.questions import from_text
from golf_learn.words import say
from tests.tutor.asking import PUZZLES, RULES, by_the_help_key, every_state, follow_the_glow
from tests.tutor.listening import plain, untrue

EVERY_RULES = list(dict.fromkeys([*RULES, *RULE_SETS.values()]))
STRONG = Learner(rating=2.5)
LONGEST_SENTENCE = 101  # letters, as in the sweep of every scene
SUM = r"(-?\d+(?: [+-] \d+)+)"


@cache
def some(kind):
    """Each with its rules and its size."""
    rng = Random(kind)
    return [
        (puzzle, rules, size)
        for rules in EVERY_RULES
        for size in SIZES
        for puzzle in dealt(kind, size, rules, rng)
    ]


def after(puzzle, *actions):
    attempt = begin(puzzle, Help())
    for action in actions:
        attempt = act(attempt, action)
    return attempt


def handed_in(puzzle, places):
    """By the taps that a child would make."""
    attempt = after(puzzle, *(f"pick:{place}" for place in places))
    return act(attempt, f"answer:{board(attempt).mat.made}")


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["make-hand", "winning-card"])
def test_every_hand_that_does_the_job_is_accepted_and_no_other(kind):
    several = 0
    for puzzle, rules, _ in some(kind):
        table, solved = puzzle.table, []
        for places in combinations(range(len(table.offered)), table.count):
            total = score([*table.held, *(table.offered[n] for n in places)], rules).total
            attempt = handed_in(puzzle, places)
            assert attempt.solved == (total < table.goal if table.held else total == table.goal)
            assert str(total) in plain(board(attempt).say)
            assert not attempt.solved or board(attempt).mat.picked == places
            solved.append(attempt.solved)
        assert 0 < fmean(solved) <= (1 / 2 if table.held else 1 / 3)
        several += sum(solved) > 1
    assert several > 5


def test_only_the_score_that_ties_catches_up_and_a_hand_can_make_it():
    for puzzle, rules, _ in some("catch-up"):
        ties = [n for n in range(-60, 60) if puzzle.yours + n == puzzle.mine + puzzle.scored]
        assert ties == list(filter(puzzle.accepts, range(-60, 60)))
        assert {*ties, puzzle.scored} <= possible_totals(rules) - {0}
        assert puzzle.yours > puzzle.mine


def test_any_wrong_total_may_be_mended():
    several = 0
    for puzzle, rules, _ in some("mend"):
        (start, *written), points = puzzle.card.totals, puzzle.card.points
        true = [start + sum(points[: n + 1]) for n in range(len(points))]
        mends = {right for right, wrote in zip(true, written, strict=True) if right != wrote}
        assert mends == set(filter(puzzle.accepts, range(-100, 600)))
        assert all(after(puzzle, f"answer:{mend}").unaided for mend in mends)
        assert mends
        assert not mends & {start, *written, *points}
        assert set(points) <= possible_totals(rules)
        several += len(mends) > 1
    assert several > 5


@pytest.mark.parametrize("kind", DEALERS)
def test_a_puzzle_is_read_back_from_its_text(kind):
    assert all(from_text(kind, puzzle.text) == puzzle for puzzle, _, _ in some(kind))


@pytest.mark.parametrize(
    "stored",
    [
        "make-hand: 2 of AH 3S 2D 4C make 40 (family)",
        "make-hand: 2 of AH AH 3S make 4 (family)",
        "make-hand: 2 of A 3 make 4 (family)",
        "winning-card: 4H 2S AS and 4C 3C beat 8 (knock)",
        "catch-up: 3 against 1",
        "mend: 2, 4 to 6",
    ],
)
def test_one_that_cannot_be_done_is_not_read(stored):
    with pytest.raises(ValueError, match=r"\w"):
        from_text(*stored.split(": "))


def worked_out(text):
    return sum(map(int, text.replace("+ ", "").replace("- ", "-").split()))


def check(shown):
    sentence = plain(shown.say)
    # A column sum has each digit in a place of its own, and its own tests.
    html = "" if "board-column" in (html := draw_board(shown)) else html
    html = re.sub(r"<(svg|small|output)\b.*?</\1>", "?", html, flags=re.S)
    written = " ".join(unescape(re.sub("<.*?>", " ", html)).replace("−", "-").split())
    assert len(sentence) <= LONGEST_SENTENCE, sentence
    # The last two numbers of a longer sum are no claim by themselves.
    assert list(untrue(re.sub(rf"{SUM} = -?\d+", "", sentence))) == []
    for text in (sentence, written):
        assert all(worked_out(a) == int(b) for a, b in re.findall(rf"{SUM} = (-?\d+)", text)), text
    assert all(worked_out(a) != int(b) for a, b in re.findall(rf"{SUM} is not (-?\d+)", sentence))
    for made, gap, goal in re.findall(r"(-?\d+) is (\d+) short of (-?\d+)", sentence):
        assert int(made) + int(gap) == int(goal)
    if told := re.search(r"(?:hand scores|That is|you score) (-?\d+)(?:[,.]| so far)", sentence):
        mat = shown.mat
        assert int(told[1]) == score(mat.hand.cards, mat.rules).total, sentence


@pytest.mark.slow
@pytest.mark.parametrize("kind", DEALERS)
def test_all_that_is_said_and_written_is_true(kind):
    chosen = [puzzle for puzzle, _, _ in Random(1).sample(some(kind), 12)]
    for puzzle in (*chosen, *(one for one in PUZZLES if one.kind == kind)):
        for attempt in every_state(puzzle, Help()):
            check(board(attempt))
        for shown in worked_aloud(begin(puzzle, Help()), puzzle.opening()):
            check(shown)


@pytest.mark.parametrize("kind", DEALERS)
def test_the_ladder_ends_in_success_from_wherever_a_child_has_got_to(kind):
    rng = Random(2)
    for puzzle, _, _ in rng.sample(some(kind), 40):
        attempt = begin(puzzle, Help(picture=rng.random() < 0.5))
        for _ in range(rng.randrange(14)):
            shown = board(attempt)
            made = shown.mat.made if shown.entry == "made" else rng.randint(-12, 40)
            action = rng.choice([*shown.taps[:8], "help", *[f"answer:{made}"] * (made is not None)])
            attempt = act(attempt, action) or attempt
            if attempt.solved:
                break
            check(board(attempt))
        assert puzzle.accepts(follow_the_glow(attempt)[-1].tries[-1])
        copied = by_the_help_key(begin(puzzle, Help()))
        assert (copied.solved, copied.copied) == (True, True)


@pytest.mark.parametrize(
    ("puzzle", "actions", "said"),
    [
        (0, "pick:0 pick:3 answer:5", "That hand scores 5, which is 1 too high. Swap a card."),
        (4, "pick:3 answer:8", "With that card you score 8. To win, you must be lower than 7."),
        (6, "answer:0", "Score 0 and you finish on 377, which beats me. What would tie?"),
        (6, "answer:26", "Find my total first. I had 374, then scored 26."),
        (7, "answer:10", "To get from 121 to 111, must your total go up or down?"),
        (11, "answer:335", "Yes, my 335 is wrong. What should it be?"),
        (11, "answer:381", "That’s it! The total should be 381, not 371."),
    ],
)
def test_birdie_speaks_of_the_childs_own_answer(puzzle, actions, said):
    assert say(board(after(PUZZLES[puzzle], *actions.split())).say) == said


def test_to_find_birdies_total_when_asked_to_is_no_second_miss():
    assert after(PUZZLES[6], "answer:26", "answer:400").tries == (26,)


def numbers_in(puzzle):
    """All that are shown, or that the child could make."""
    written = map(int, re.findall(r"-?\d+", puzzle.text))
    made = (group.value for hand in puzzle.hands for group in hand.groups)
    return [*written, *made, puzzle.answer]


def for_a_child(learner, age, rules=FAMILY, count=8, **options):
    rng, options = Random(age), {"no_minus": False, **options}
    return [
        puzzle_for(learner, rng, rules, age=age, kinds=kinds, **options)
        for kinds in ([[kind] for kind in DEALERS] if rules == FAMILY else [()] * 4)
        for _ in range(count)
    ]


@pytest.mark.parametrize("rules", [FAMILY, KNOCK_GOLF])
def test_a_five_year_olds_are_small_and_are_theirs_to_do(rules):
    for puzzle in for_a_child(Learner(), 5, rules):
        assert all(0 <= number <= 13 for number in numbers_in(puzzle)), puzzle
        assert not help_for(Learner(), puzzle, age=5, method="columns").together


def test_birdie_is_brief_with_a_five_year_old():
    for puzzle in for_a_child(Learner(), 5, count=3):
        shown = [*map(board, follow_the_glow(begin(puzzle, Help(picture=True))))]
        shown += worked_aloud(begin(puzzle, Help()), puzzle.opening())
        assert [said for one in shown if len((said := say(one.say)).split()) > 16] == []


def test_a_strong_childs_have_hundreds_minuses_and_three_of_a_kind():
    puzzles = for_a_child(STRONG, 10)
    assert {one.kind for one in puzzles if min(numbers_in(one)) < 0} == set(DEALERS)
    assert any(max(numbers_in(one)) > 100 for one in puzzles)
    for kind in ("make-hand", "winning-card"):
        tables = [one.table for one in puzzles if one.kind == kind]
        assert any(all(has_minus(one.hands[way]) for way in one.solutions) for one in tables)


@pytest.mark.parametrize("rules", [FAMILY, KNOCK_GOLF.with_options("twos-minus-two")])
def test_no_minus_holds_whatever_the_child_does(rules):
    assert all(min(numbers_in(one)) >= 0 for one in for_a_child(STRONG, 10, rules, no_minus=True))


def test_an_easy_one_is_easier():
    def likely(easy):
        shots = for_a_child(Learner(), 8, KNOCK_GOLF, easy=easy)
        return fmean(chance(Learner(), shot, age=8) for shot in shots)

    assert 0.65 < likely(False) < 0.85
    assert likely(True) > 0.9
