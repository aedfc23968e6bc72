"""For playing with real cards: a blank scorecard, and the rules of each game."""

from golf_learn.activities.scoring_rules import sample_groups
from golf_learn.game.cards import parse_cards
from golf_learn.game.rules import RULE_SETS, Rules, Sample
from golf_learn.game.scoring import score
from golf_learn.printing.cells import card_picture, cards
from golf_learn.printing.frame import framed
from golf_learn.printing.pdf import Document, Values
from golf_learn.printing.sheet import Paper
from golf_learn.tutor.questions.hand import hand_sum
from golf_learn.words import catalogue, number, translate

PLAYERS = range(2, 7)


def blank_scorecard(players: int, holes: int, paper: Paper) -> Document:
    """A short game leaves room for more than one card on the page."""
    if players not in PLAYERS:
        raise ValueError(f"A scorecard is for {PLAYERS[0]} to {PLAYERS[-1]} players.")
    if holes not in (3, 9, 18):
        raise ValueError("A game has 3, 9 or 18 holes.")
    values = {"players": players, "holes": holes, "cards": 3 if holes == 3 else 1}
    return framed("scorecard", translate("sheets.scorecard"), paper, values)


def rules_card(name: str, paper: Paper) -> Document:
    if name not in RULE_SETS:
        raise ValueError(f"Choose a game from: {', '.join(RULE_SETS)}.")
    rules = RULE_SETS[name]
    hand = score(parse_cards(rules.showcase.hand), rules)
    values = {
        "about": translate(f"rules.{name}.about"),
        "parts": [
            {"title": translate(f"sheets.label.{part}"), "lines": _lines(name, part)}
            for part in ("setting_out", "turn", "ending")
        ],
        "wins": translate(
            f"sheets.label.{'most' if rules.keeping == 'countdown' else 'lowest'}_wins"
        ),
        "sideways": not rules.swaps[0],
        "scoring": [_scoring(sample, rules) for sample in rules.showcase.scoring],
        "hand": cards(hand, "most", worked=True) | {"sum": hand_sum(hand)},
    }
    return framed("rules", translate(f"rules.{name}.title"), paper, values)


def _lines(name: str, part: str) -> list[str]:
    """A game is played as Family Golf is, wherever it does not say otherwise."""
    code = f"rules.{name}.{part}"
    return translate(code if code in catalogue() else f"rules.family.{part}").splitlines()


def _scoring(sample: Sample, rules: Rules) -> Values:
    these = parse_cards(sample.cards)
    groups = sample_groups(sample, rules)
    points = groups[0].value if sample.each else sum(group.value for group in groups)
    return {
        "cards": list(map(card_picture, these)),
        "what": translate(f"rules.scoring.{sample.rule}"),
        "points": number(points),
    }
