"""Questions of every shape that a game can bring, and children to put them to."""

from itertools import product
from random import Random

from golf_learn.game.cards import parse_cards
from golf_learn.game.rules import parse_rules
from golf_learn.game.scoring import score
from golf_learn.tutor.ladder import Help, act, begin, right_action
from golf_learn.tutor.ladder.attempt import STEPS
from golf_learn.tutor.ladder.following import mat_of, mats_for
from golf_learn.tutor.questions import Compare, Hand, Missing, change, from_text, parse_sum

LOWEST, HIGHEST = -180, 720
RULES = [
    parse_rules(text)
    for text in (
        "family",
        "family+no-minus",
        "little",
        "knock",
        "knock+pairs-cancel",
        "knock+queens-zero",
        "knock+twos-minus-two",
    )
]
HELPS = [
    Help(values, picture, together, method, signed)
    for values, picture, together, signed in product((True, False), repeat=4)
    for method in ("columns", "line")
]
ODD_SUMS = [
    *("0 + 0", "0 + 8", "27 + 0", "0 - 5", "-5 + 0", "5 - 5", "10 - 5", "-5 + 5", "10 + 10"),
    *("99 + 1", "95 + 5", "100 - 1", "103 - 5", "700 - 10", "52 - 47", "47 - 47", "500 - 499"),
    *("688 + 32", "455 + 455", "999 + 1", "-170 - 10", "-39 + 40", "-1 + 40", "3 - (-2)"),
    *("5 + 3 + 9 + 10", "0 + 4 + 0", "0 + 25 - 3", "9 - 3 + 8", "25 + 25 + 25", "4 - 4 + 4"),
]
# The smallest and the biggest of each kind.
PUZZLES = [
    from_text(*line.split(": "))
    for line in (
        "make-hand: 2 of AH 3S 2D 4C make 4 (family)",
        "make-hand: 4 of QS 3S AD 2S 8S 6S make 19 (family)",
        "make-hand: 4 of AD JD 3H 3S JS JC make -2 (family)",
        "winning-card: 4H 2S AS and 4C 3C KH beat 8 (knock)",
        "winning-card: 10S 10C 6H and 3S 10D 8S 2S beat 7 (family)",
        "catch-up: 3 against 1 and 4, totalled",
        "catch-up: 377 against 374 and 26",
        "catch-up: 121 against 102 and 9",
        "catch-up: -3 against -9 and 14",
        "mend: 2, 4 to 5",
        "mend: 2, 4 to 6, 4 to 11",
        "mend: 311, 16 to 327, 18 to 335, 36 to 371",
        "mend: -5, 4 to -2, 3 to 1, -10 to -9",
    )
]


def ask(text):
    """A question from its stored form, or from cards followed by their rules."""
    if "?" in text or " or " in text:
        return from_text("missing" if "?" in text else "compare", text)
    cards, _, rules = text.partition(": ")
    return Hand(score(parse_cards(cards), parse_rules(rules))) if rules else parse_sum(text)


def questions(count, seed):
    yield from map(parse_sum, ODD_SUMS)
    yield from map(ask, ("0 + ? = 0", "0 + ? = 10", "-180 + ? = 720", "-180 or 720", "0 or 1"))
    yield from (ask(f"{cards}: family") for cards in ("K", "Q", "A", "6 6", "6 6 6 6", "K K K 2"))
    yield ask("JS JH 2C 2D: knock+twos-minus-two")
    yield from map(ask, ("7S 9H 3D AC: doubles", "3S 2H KD: doubles", "7S 9H 6C 8D: tens"))
    yield from map(ask, ("9S 8C 7S 6C: tens", "3S 3H AC 9D: tens"))
    random = Random(seed)
    for _ in range(count):
        low, high = random.choice([(0, 10), (-12, 20), (0, 110), (LOWEST + 10, HIGHEST - 40)])
        start = random.randint(low, high)
        yield change(start, random.randint(-10, min(high, 40)), signed=random.random() < 0.5)
        other = random.randint(low, high)
        yield Missing(min(start, other), max(start, other))
        if other != start:
            yield Compare(start, other)
        rules = random.choice(RULES)
        # Few ranks, so that pairs and sets are common.
        ranks = random.sample(rules.ranks, random.choice([1, 2, 3, 6, 6]))
        deck = [card for card in rules.deck if card.rank in ranks]
        yield Hand(score(random.sample(deck, random.choice([1, 2, 3, 4, 4, 4])), rules))


def after(text, *actions, **supports):
    attempt = begin(ask(text), Help(**supports))
    for action in actions:
        attempt = act(attempt, action)
        assert attempt is not None, f"{action} was not on offer"
    return attempt


def in_steps(text, *actions, **supports):
    """At the first small question, by the help key alone."""
    attempt = after(text, **supports)
    while attempt.rung < STEPS:
        attempt = act(attempt, "help")
    for action in actions:
        attempt = act(attempt, action)
    return attempt


def follow_the_glow(attempt):
    """Every state from this one to the solved one, for a child who gets each step right."""
    states = [attempt]
    while not states[-1].solved:
        assert len(states) < 80
        states.append(act(states[-1], right_action(states[-1])))
    return states


def by_the_help_key(attempt):
    """Solved by a child who presses help until Birdie shows the answer, and then copies it."""
    while helped := act(attempt, "help"):
        attempt = helped
    return act(attempt, f"answer:{attempt.question.answer}")


def on_each_picture(question, supports):
    """The question with each of its pictures just laid out, as a child comes to it by the help."""
    attempt = begin(question, supports)
    if supports.together:
        yield attempt
        return
    if not supports.picture:
        attempt = act(act(attempt, "help"), "help")
    for _ in mats_for(question, supports.method):
        yield attempt
        attempt = act(attempt, "another")


def every_state(question, supports):
    """The question bare, nudged, and on each picture: move by move, and then step by step."""
    first = begin(question, supports)
    if not (supports.picture or supports.together):
        yield from (*follow_the_glow(first), act(first, "help"))
    for attempt in on_each_picture(question, supports):
        routes = [attempt]
        while not supports.together and routes[-1].rung < STEPS:
            routes[1:] = [act(routes[-1], "help")]
        for state in (state for route in routes for state in follow_the_glow(route)):
            yield state
            if helped := act(state, "help"):
                yield helped


def wanderings(seed, count=45, moves=25):
    """Each picture of many questions, with the states that random moves lead through."""
    random = Random(seed)
    for question in questions(count, seed):
        for attempt in on_each_picture(question, Help(picture=random.random() < 0.5)):
            states = [attempt]
            for _ in range(random.randint(1, moves)):
                # A drag of the ball is many moves, which would crowd out the buttons.
                offered = mat_of(states[-1]).moves()
                weights = [0.1 if move.startswith("ones:") else 1 for move in offered]
                if offered:
                    states.append(act(states[-1], *random.choices(offered, weights)))
            yield states
