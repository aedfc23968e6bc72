"""For playing with real cards: a blank scorecard, and the rules of each game."""

from golf_learn.game.cards import parse_cards
from golf_learn.game.rules import RULE_SETS, Rules
from golf_learn.game.scoring import score
from golf_learn.printing.cells import card_picture, cards
from golf_learn.printing.frame import framed
from golf_learn.printing.pdf import Document, Values
from golf_learn.printing.sheet import Paper
from golf_learn.printing.working import hand_sum
from golf_learn.words import catalogue, number, translate

PLAYERS = range(2, 7)

# The cards shown for each line of the scoring table, and a hand to score. The points are the
# scorer's own.
_SHOWN = {
    "family": {
        "king": "KS",
        "ace": "AH",
        "number": "7C",
        "court": "JD QS",
        "pair": "6H 6S",
        "three": "8C 8D 8S",
        "four": "3S 3H 3D 3C",
    },
    "little": {"king": "KS", "ace": "AH", "number": "4C", "pair": "5H 5S", "match": "2C 2D 2S"},
    "knock": {
        "one_eyed": "JS JH",
        "king": "KS",
        "ace": "AH",
        "number": "7C",
        "tens": "QS JD JC",
        "no_pair": "8H 8S",
    },
}
_EACH = ("court", "one_eyed", "tens")
_HANDS = {"family": "9H 9C 4D QS", "little": "3H 3C 4D AS", "knock": "JH 5C 3D KS"}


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
    hand = score(parse_cards(_HANDS[name]), rules)
    values = {
        "about": translate(f"sheets.rules.{name}.about"),
        "parts": [
            {"title": translate(f"sheets.label.{part}"), "lines": _lines(name, part)}
            for part in ("setting_out", "turn", "ending")
        ],
        "sideways": not rules.swaps[0],
        "scoring": [_scoring(line, shown, rules) for line, shown in _SHOWN[name].items()],
        "hand": cards(hand, "most", worked=True) | {"sum": hand_sum(hand)},
    }
    return framed("rules", translate(f"sheets.rules.{name}.title"), paper, values)


def _lines(name: str, part: str) -> list[str]:
    """Little Golf is played as Family Golf is, wherever it does not say otherwise."""
    code = f"sheets.rules.{name}.{part}"
    return translate(code if code in catalogue() else f"sheets.rules.family.{part}").splitlines()


def _scoring(line: str, shown: str, rules: Rules) -> Values:
    these = parse_cards(shown)
    points = score(these[:1] if line in _EACH else these, rules).total
    return {
        "cards": list(map(card_picture, these)),
        "what": translate(f"sheets.rules.scores.{line}"),
        "points": number(points),
    }
