from dataclasses import replace
from random import Random

import pytest

from golf_learn.activities import practice
from golf_learn.activities.golf.state import Task
from golf_learn.activities.player import Player, Profile, Settings
from golf_learn.activities.rounds import Round, RoundItem
from golf_learn.activities.scoring_rules import before_adding
from golf_learn.game.cards import cards_text, parse_cards
from golf_learn.game.rules import RULE_SETS, parse_rules
from golf_learn.game.scoring import score
from golf_learn.tutor import ladder
from golf_learn.tutor.questions import Hand
from golf_learn.words import say
from tests.activities.golf.sitting import Sitting

NEW = Player("id", "Fox", "fox")


def scored(cards, rules="family"):
    return score(parse_cards(cards), parse_rules(rules))


def pages(cards, rules="family", player=NEW):
    """Each page's sentence and cards, and the child afterwards."""
    found = []
    while scene := before_adding([scored(cards, rules)], [player], None):
        shown = cards_text(card for group in scene.shows.groups for card in group.cards)
        found.append((say(scene.say), shown))
        (player,) = scene.tap("next").players
    return found, player


@pytest.mark.parametrize(
    ("cards", "rules", "said", "shown"),
    [
        ("AC", "family", "An Ace scores 1.", "AC"),
        ("QH", "family", "A Jack or a Queen scores 10.", "JD QH"),
        ("KC 9D", "family", "A King scores nothing. A number card scores its number.", "KC 9D"),
        ("9C 9D", "family", "A pair scores nothing.", "9C 9D"),
        ("Q Q Q", "family", "Three of a kind scores −5. That takes 5 off!", "Q Q Q"),
        ("2 2 2 2", "family", "Four of a kind scores −10. That takes 10 off!", "2 2 2 2"),
        ("2 2 2", "family+no-minus", "Three of a kind scores nothing in this game.", "2 2 2"),
        ("2 2 2", "little", "Three or four of a kind scores nothing.", "2 2 2"),
        ("2 2 2 2", "little", "Four of a kind scores nothing.", "2 2 2 2"),
        ("JH", "knock", "Each one-eyed Jack scores −1. That takes 1 off!", "JH"),
        ("JC", "knock", "Each Queen or other Jack scores 10.", "QS JC"),
        ("JC", "knock+queens-zero", "This card scores 10.", "JC"),
    ],
)
def test_a_rule_is_shown_with_the_childs_own_cards(cards, rules, said, shown):
    assert pages(cards, rules)[0] == [(said, shown)]


def test_a_pair_that_counts_is_pointed_out():
    said = "In this game a pair still counts. Add both cards!"
    assert pages("5C 5D", "knock")[0][-1] == (said, "5C 5D")


def test_a_rule_comes_again_only_where_its_points_differ():
    _, player = pages("3 3 3 K", "little")
    assert pages("5 5 5 K", "family+no-minus", player)[0] == []
    assert [shown for _, shown in pages("5 5 5 K", "family", player)[0]] == ["5 5 5"]


def meanings(groups):
    """Worked out apart from the facts that a profile keeps."""
    special = (g for g in groups if g.twin or len(g.cards) > 1 or g.cards[0].rank != str(g.value))
    return {meaning(group) for group in special}


def meaning(group):
    card, size = group.cards[0], len(group.cards)
    if group.twin:
        return "twice"
    if (
        size == 1
        and card.suit in ("S", "C")
        and f"{card.rank.replace('A', '1')}0" == str(group.value)
    ):
        return "black"
    return size > 1 or card.rank, size, group.value


def hands_on(scene):
    board = getattr(scene.shows, "board", None)
    rows = [row.hand for row in scene.shows.rows] if scene.name == "shown" else []
    asked = board.question.hand if board else None
    return filter(None, (asked, getattr(scene.shows, "hand", None), *rows))


@pytest.mark.slow
@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize(("who", "mode"), [("cb", "solo"), ("cc", "table"), ("cg", "real")])
@pytest.mark.parametrize("age", [6, 9])
def test_every_rule_comes_before_its_first_sum_and_no_page_is_a_repeat(rules, who, mode, age):
    sitting = Sitting(who, rules, 5, mode=mode, seed=age, settings=Settings(age), profile=Profile())
    seen, sentences, hands = set(), [], 0
    for scene in sitting.steps():
        if scene.name == "intro" and sitting.game.task.kind != "house-rule":
            sentences.append(sitting.said)
        if scene.name == "intro":
            seen |= meanings(scene.shows.groups)
            assert sum(len(group.cards) for group in scene.shows.groups) <= 4
        for hand in hands_on(scene):
            hands += 1
            assert meanings(hand.groups) <= seen
    assert hands >= 10
    assert len(sentences) == len(set(sentences))


def test_after_the_first_look_a_first_hole_with_no_three_of_a_kind_needs_only_the_ace():
    said = set()
    for seed in range(10):
        sitting = Sitting(seed=seed, profile=Profile()).until("reveal")
        if any(
            group.kind == "three" for seat in (0, 1) for group in sitting.game.hand(seat).groups
        ):
            continue
        for scene in sitting.steps():
            if scene.name == "scorecard":
                break
            said |= {sitting.said} if scene.name == "intro" else set()
    assert said == {"An Ace scores 1."}


def test_birdies_total_is_not_given_away_behind_a_rule():
    sitting = Sitting(settings=Settings(adds_birdie="birdie")).until("shown")
    assert sitting.scene.scores.rows[1].cells[-1].points is not None
    sitting.players[0] = sitting.players[0].remembering(shown=())
    assert (sitting.scene.name, sitting.scene.scores.rows[1].cells[-1].points) == ("intro", None)


@pytest.mark.parametrize(("kind", "then"), [("shot", "sum"), ("example", "watch")])
def test_a_trick_shots_cards_are_explained_first(kind, then):
    sitting = Sitting(rules="knock").until("scorecard")
    sitting.players[0] = sitting.players[0].remembering(shown=("number",))
    attempt = ladder.begin(Hand(scored("AC 4D", "knock")), ladder.Help())
    sitting.game = sitting.game.done(Task(kind, by=0)).with_agenda(attempt=attempt)
    assert sitting.said == "An Ace scores 1."
    assert sitting.tap("next").scene.name == then


def test_knocks_minus_page_waits_until_a_one_eyed_jack_can_come():
    def first_look(profile):
        sitting = Sitting(rules="knock", settings=Settings(lucky_deals=False), profile=profile)
        pages = [task.page for task in sitting.game.agenda.todo if task.kind == "intro"]
        return pages, sitting.until("end").players[0].profile

    first, profile = first_look(Profile())
    second, profile = first_look(profile)
    assert (first, second, first_look(profile)[0]) == (["no-pairs"], ["jacks"], [])


def test_practice_shows_a_rule_and_then_asks_the_same_sum():
    state = Round("id", (RoundItem.of("alone", Hand(scored("QS QD QH 4C"))),))
    player = replace(NEW, profile=Profile(shown=("number",)))
    page = practice.scene(state, player, Random(1))
    assert say(page.say) == "Three of a kind scores −5. That takes 5 off!"
    outcome = page.tap("next")
    assert practice.scene(outcome.state, *outcome.players, Random(1)).attempt.question.answer == -1
