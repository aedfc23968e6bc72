"""A rule set that no source file knows of is offered, taught, played, scored and printed."""

from collections import Counter

import pytest

from golf_learn import score_hand
from golf_learn.activities.player import Profile
from golf_learn.activities.scoring_rules import before_adding
from golf_learn.game.bots import LEVELS
from golf_learn.game.cards import parse_cards
from golf_learn.game.rules import RULE_SETS, Rules, Sample, Showcase, Yardstick
from golf_learn.game.scoring import score
from golf_learn.printing import pdf
from golf_learn.printing.table_papers import rules_card
from golf_learn.progress.past_games import past_games
from golf_learn.records import tables
from golf_learn.screen.drawing import draw
from golf_learn.words import say
from tests.activities.golf.sitting import Sitting
from tests.additions.words import add_words
from tests.benchmarks.first_games import play
from tests.printing.reading import texts

POINTS = {"A": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": -1, "Q": 10}
SEVENS = Rules(
    name="sevens",
    ranks=tuple(POINTS),
    most_players=3,
    turns=4,
    swaps=(1, 1, 1, 1),
    open_play=True,
    knocking=False,
    trick_shots=True,
    value=lambda card: POINTS[card.rank],
    matches=((2, -3),),
    yardstick=Yardstick(beginner=10, expert=-1),
    showcase=Showcase(
        place="wood",
        host="robin",
        first_look=(Sample("sevens", "7H 4S 4D"),),
        scoring=(Sample("seven", "7S"), Sample("pair", "5H 5S")),
        hand="7H 2C 2D QS",
    ),
)
WORDS = """
[rules.sevens]
title = "Lucky Sevens"
chosen = "Sevens are lucky."
about = "2 or 3 players"

[rules.first_look]
sevens = "A seven takes 1 off, and a pair takes 3!"

[rules.scoring]
seven = "A seven"
"""


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(RULE_SETS, SEVENS.name, SEVENS)
    add_words(monkeypatch, WORDS)


def points(hand):
    ranks = Counter(card[:-1] for card in hand.split())
    return sum(count // 2 * -3 + count % 2 * POINTS[rank] for rank, count in ranks.items())


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
def test_it_is_played_to_its_end_against_each_bot(device, site, level):
    tour = draw(device.join(age=8).tap("home", "tour").page).html
    assert 'at-wood" id="tap-rules:sevens"' in tour
    assert draw(device.tap("rules:sevens").page).speech == "Sevens are lucky."
    device.tap(f"level:{level}", "length:3", "start")
    heard = []
    while device.scene.name != "end":
        heard.append(draw(device.page).speech)
        device.tap(device.next_action())
    assert heard[0] == "A seven takes 1 off, and a pair takes 3!"

    game = device.game
    assert (game.rules, game.seats[1].bot_level, len(game.holes)) == ("sevens", level, 3)
    totals = [sum(points(hole.hands[seat]) for hole in game.holes) for seat in (0, 1)]
    assert [game.total(0), game.total(1) - sum(hole.handicap for hole in game.holes)] == totals
    asked = {row.question: row.tries for row in device.rows(tables.answers)}
    for hand in (hole.hands[0] for hole in game.holes):
        assert asked[f"{hand} (sevens)"] == str(points(hand))
    with site.database.read() as db:
        assert "Lucky Sevens" in past_games(db, game.seats[0].child_id, 1)[0].title


def test_its_rules_are_shown_and_a_first_game_stays_above_zero():
    """Its deck has too few harmless cards to choose from, so the first game has no minus."""
    first = Sitting(rules="sevens", profile=Profile())
    assert first.said == "A seven scores nothing in this game."
    played = play(first, "planner")
    assert not played.has_negative
    hand = score(parse_cards("7H 2C 2D 4S"), SEVENS)
    rule = before_adding([hand], [played.player], None)
    assert say(rule.say) == "A seven scores −1. That takes 1 off!"


def test_it_is_scored_from_python_and_has_a_rules_card():
    assert score_hand("7 Q 4 4", rules="sevens").total == 6
    (card,) = texts(pdf.make(rules_card("sevens", "a4")))
    for words in ("Lucky Sevens", "A seven -1", "A pair -3", "-1 + (-3) + 10 = 6", "four turns"):
        assert words in " ".join(card.split())
