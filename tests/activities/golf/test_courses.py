"""The four courses with a twist, in a game."""

from dataclasses import replace

import pytest

from golf_learn.activities.golf.growing import invitation
from golf_learn.activities.player import Player, Profile, Settings, Start
from golf_learn.game.keeping import Terms
from golf_learn.game.rules import RULE_SETS
from golf_learn.tutor import ladder
from golf_learn.tutor.learner import Learner
from golf_learn.words import say
from tests.activities.golf.sitting import KNOWS_THE_RULES, Sitting
from tests.benchmarks import courses, hole
from tests.benchmarks.first_games import is_negative, play
from tests.tutor.asking import ask

EVERY_TABLE = [
    pytest.param(name, players, marks=pytest.mark.slow if players > 3 else ())
    for name, rules in RULE_SETS.items()
    for players in range(2, rules.most_players + 1)
]


def with_terms(sitting, terms):
    first = replace(sitting.game.holes[0], terms=terms)
    sitting.game = replace(sitting.game, holes=(first,))
    return sitting


def entered(sitting, *hands):
    sitting.until("enter")
    for hand in hands:
        sitting.tap(*(f"card:{card}" for card in hand.split()), "next")
    return sitting.tap("next")


def real(rules, terms, *hands):
    sitting = Sitting("cg", rules, mode="real", settings=Settings(8, adds_birdie="birdie"))
    return entered(with_terms(sitting, terms), *hands)


def expected_total(game, seat):
    """Worked out apart from the ledger, but for the balls that everyone was given."""
    terms, hands = game.terms, [game.points(seat, n) for n in range(len(game.holes))]
    behind = sum(hole.handicap for hole in game.holes) * (game.seats[seat].bot_level == "gentle")
    if game.keeping == "countdown":
        given = sum(game.posting(0, n).top_up for n in range(len(hands)))
        return terms.store - behind + given - sum(hands)
    if game.keeping == "par":
        hands = [hand - par for hand, par in zip(hands, terms.pars, strict=True)]
        hands = hands if terms.below_zero else [max(over, 0) for over in hands]
    return behind + sum(hands)


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "players"), EVERY_TABLE)
@pytest.mark.parametrize("mode", ["table", "real"])
def test_every_course_is_played_to_its_end_by_every_number_of_players(rules, players, mode):
    who = ("cbcgbg" if mode == "table" else "cgcggg")[:players]
    age = 5 + (players + len(rules)) % 6
    sitting = Sitting(
        who, rules, mode=mode, seed=players, settings=Settings(age), profile=Profile()
    )
    for scene in sitting.steps():
        assert len(say(scene.say)) < 130
        game, attempt = sitting.game, scene.attempt
        if attempt and game.task.kind == "total":
            assert attempt.question.answer == game.total(game.task.seat)
        if attempt and age < 8 and attempt.kind != "hand":
            assert not is_negative(attempt.question)  # in a first game
    totals = [expected_total(game, seat) for seat in range(players)]
    assert [row.total for row in scene.scores.rows] == totals
    best = max(totals) if rules == "countdown" else min(totals)
    assert scene.shows.winners == [seat for seat in range(players) if totals[seat] == best]


@pytest.mark.parametrize(
    ("rules", "twist"),
    [
        ("doubles", "highest card counts twice"),
        ("tens", "Black cards are tens"),
        ("countdown", "Your hand uses up balls"),
        ("par", "Par is the score to beat"),
    ],
)
def test_a_child_who_knows_family_golf_is_taught_only_the_twist(rules, twist):
    shown = tuple(set(KNOWS_THE_RULES.shown) - {"twice", "black"})
    sitting = Sitting(
        rules=rules, profile=replace(KNOWS_THE_RULES, taught=("family",), shown=shown)
    )
    assert twist in sitting.said
    assert {kind for kind, _ in sitting.todo[1:]} <= {"twist", "terms", "play"}
    assert sitting.until("play").said == "Your turn! Tap a pile."


@pytest.mark.parametrize(
    ("hand", "answer", "nudge"),
    [
        ("7S 9H 3D AC: doubles", 20, "Nearly! The highest card with no match counts twice."),
        ("7S 9H 3D AC: doubles", 40, "Only the highest card counts twice. Add the others once."),
        ("3S 4H 7C 2D: tens", 16, "Look at the colours. Each black spot is a whole ten."),
        (
            "3S 4H 7C 2D: tens",
            70,
            "Only the black cards are big here. A red card scores its number.",
        ),
        ("AS KH KC KD: tens", -4, "Look at the colours. Each black spot is a whole ten."),
    ],
)
def test_a_twist_that_is_forgotten_has_its_own_nudge(hand, answer, nudge):
    attempt = ladder.act(ladder.begin(ask(hand), ladder.Help()), f"answer:{answer}")
    assert say(ladder.board(attempt).say) == nudge


def test_a_hand_is_set_against_par_and_then_added():
    sitting = real("par", Terms(pars=(9, 8, 10)), "A 2 4 K", "9 9 Q 5").until("par")
    assert sitting.said.startswith("Fox! Par is 9, and the hand is 7. What is 7 − 9?")
    assert "Under par is below zero" in sitting.tap("answer:2").said
    assert sitting.tap("answer:-2").said == "Yes, −2! That is 2 under par!"
    entered(sitting.until("scorecard").tap("next"), "6 5 K K", "9 9 Q 5").until("total")
    assert sitting.scene.attempt.text == "-2 + 3"


def test_a_hand_is_taken_from_the_store_and_the_most_left_wins():
    sitting = real("countdown", Terms(store=60), "A 2 4 K", "9 9 Q 5").until("total")
    assert sitting.scene.attempt.text == "60 - 7"
    assert "Balls get used up" in sitting.tap("answer:67").said
    sitting.until("scorecard").tap("finish", "yes")
    assert sitting.said.startswith("Fox! How many more is 53 than 45?")
    assert sitting.until("end").scene.shows.winners == [0]


def test_everyone_is_given_more_balls_before_anyone_would_run_out():
    sitting = real("countdown", Terms(store=20, below_zero=False), "A 2 4 K", "J Q 4 5")
    assert sitting.said == "Someone is running low, so everyone gets 10 more balls!"
    assert sitting.until("total").scene.attempt.text == "30 - 7"
    # With the other hand corrected, no more balls were needed after all.
    sitting.tap("help", "fix", "fix:1", "remove:0", "card:K", "next", "next")
    assert sitting.scene.attempt.text == "20 - 7"


@pytest.mark.parametrize(("age", "stores"), [(6, range(10, 21)), (8, range(30, 91))])
def test_the_store_suits_the_child(age, stores):
    profile = replace(
        KNOWS_THE_RULES, forms={"family": replace(KNOWS_THE_RULES.forms["family"], strength=0.6)}
    )
    terms = Sitting("cg", "countdown", settings=Settings(age), profile=profile).game.terms
    assert (terms.store in stores, terms.below_zero) == (True, False)


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["countdown", "par"])
def test_no_minus_holds_for_the_running_score_too(rules):
    settings = Settings(10, no_minus=True)
    for seed in range(5):
        played = play(Sitting("cb", f"{rules}+no-minus", 9, seed=seed, settings=settings))
        assert not any(map(is_negative, played.questions))


@pytest.mark.slow
@pytest.mark.parametrize("model", ["random", "sensible"])
def test_most_games_of_par_bring_a_negative_number(model):
    games = list(courses.games("par", model, 20))
    assert sum(any(map(is_negative, game.questions)) for game in games) >= 16


def test_a_hole_is_short():
    moving_on, words = hole.sit_through("family", 6, adds_birdie=True, games=10)
    assert moving_on <= hole.MOST_MOVING_ON
    assert words <= hole.MOST_WORDS


def test_the_invitation_follows_what_a_child_is_ready_for():
    def invited(age, taught=(), **settings):
        profile = Profile(Learner(), taught=("family", *taught))
        return invitation(Player("", "", "", Settings(age, **settings), profile))

    assert invitation(Player("", "", "", Settings(10))) is None  # until they have played at all
    assert invited(5) is None
    assert invited(7) == "doubles"
    assert invited(10, taught=("countdown",)) == "par"
    assert invited(10, taught=("countdown",), no_minus=True) == "tens"
    assert invited(10, taught=tuple(RULE_SETS), focus="add-past-100") == "tens"


def test_a_handicap_is_told_once_and_is_only_ever_for_the_holes_that_are_played():
    sitting = Sitting(length=18, settings=Settings(9), profile=replace(KNOWS_THE_RULES, forms={}))
    handicap = sitting.game.holes[0].handicap
    assert sitting.said == f"To help you, I take {handicap} extra points: my handicap."
    assert 10 <= handicap <= 15
    assert sitting.until("scorecard").game.total(1) == sitting.game.points(1) + handicap
    assert sitting.tap("next").game.holes[-1].handicap
    assert sitting.game.task.kind == "play"


def test_only_whole_games_won_with_no_handicap_lead_to_a_stronger_bot():
    sitting = Sitting(length=9, profile=replace(KNOWS_THE_RULES, wins=1)).until("scorecard")
    assert sitting.tap("finish", "yes").until("end").players[0].profile.wins == 1
    helped = Sitting(profile=replace(KNOWS_THE_RULES, wins=1, forms={}))
    assert helped.until("end").players[0].profile.wins == 0


def test_par_keeps_above_zero_all_through_a_gentle_start():
    profile = replace(KNOWS_THE_RULES, forms={}, start=Start(first_game=False, held_back=3))
    for seed in range(5):
        played = play(Sitting(rules="par", seed=seed, settings=Settings(5), profile=profile))
        assert not any(map(is_negative, played.questions))


def test_a_child_who_has_outgrown_small_scores_gets_puzzles_in_their_games():
    profile, kinds = KNOWS_THE_RULES, []
    for seed in range(3):
        sitting = Sitting(length=9, seed=seed, settings=Settings(10), profile=profile)
        played = play(sitting, "planner")
        profile, kinds = played.player.profile, [asked.is_puzzle for asked in played.questions]
    assert any(kinds)
