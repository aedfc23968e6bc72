"""The count, trick shots and house rules. None of them changes a score."""

from dataclasses import dataclass, replace
from functools import partial

from golf_learn.activities import asking
from golf_learn.activities.golf import sums, trick_rules
from golf_learn.activities.golf.names import NARRATOR, about, addressed, face, name
from golf_learn.activities.golf.state import Context, Game, Task
from golf_learn.activities.golf.teaching import minus_waits
from golf_learn.activities.outcome import Outcome, Sticker
from golf_learn.activities.player import Player
from golf_learn.activities.puzzles import played_by
from golf_learn.activities.scene import Content, Scene
from golf_learn.activities.scoring_rules import RulePage, showing
from golf_learn.activities.watching import watch
from golf_learn.game.cards import parse_cards
from golf_learn.game.rules import HOUSE_RULES, Option, parse_rules
from golf_learn.game.scoring import Group, score
from golf_learn.tutor import ladder
from golf_learn.tutor.messages import message
from golf_learn.tutor.puzzles import puzzle_for
from golf_learn.tutor.questions import Missing, Question

HOP_SECONDS = 0.3
LONGEST_COUNT_SECONDS = 6.0
CHEER_SECONDS = 2.5
_EXAMPLES: dict[Option, str] = {
    "pairs-cancel": "7H 7S",
    "queens-zero": "QH",
    "twos-minus-two": "2S",
}


@dataclass(frozen=True)
class TheCount(Content):
    template = "count"
    points: list[int]  # of each seat
    seconds: float  # for the ball to roll from the lowest to the highest


@dataclass(frozen=True)
class GiftChoice(Content):
    template = "give"
    seats: list[int]


@dataclass(frozen=True)
class TrickShot(Content):
    template = "trick"
    seat: int


@dataclass(frozen=True)
class HouseRuleChoice(Content):
    template = "house"
    choices: dict[Option, Group]  # each with cards that show it at work


def hops(game: Game, context: Context) -> Scene[Outcome[Game]]:
    best, mine = game.points(game.task.seat), game.points(sums.answerer(game))
    prompt = addressed(game, context, message("knock.hops", best=best, mine=mine))
    scene = sums.question(game, context, Missing(best, mine), prompt, "trick")
    attempt = game.agenda.attempt
    if not (attempt and attempt.solved):
        return scene.offering({"skip": lambda: Outcome(game.done())})
    counting = Task("count", hops_right=len(attempt.tries) == 1 and not attempt.copied)
    return scene.offering({"next": lambda: Outcome(game.done(counting, count=2))})


def count(game: Game, context: Context) -> Scene[Outcome[Game]]:
    points = [game.points(seat) for seat in range(len(game.seats))]
    low, high = min(points), max(points)
    seconds = min((high - low) * HOP_SECONDS, LONGEST_COUNT_SECONDS)
    earned = trick_rules.after_the_count(game, hops_right=game.task.hops_right)
    code = "level" if low == high else "under-par" if low < 0 else "from"
    return Scene(
        TheCount(points, seconds),
        message(f"knock.count.{code}", low=low, high=high),
        {"next": lambda: Outcome(game.done(*earned))},
        mood="cheering",
        wait=seconds + CHEER_SECONDS,
    )


def give(game: Game, context: Context) -> Scene[Outcome[Game]]:
    giver, seats = game.task.seat, trick_rules.can_be_given(game)

    def given(seat: int) -> Outcome[Game]:
        # After any other winner's gift, so that they can see who already has one.
        gifts = [task for task in game.agenda.todo[1:] if task.kind == "give"]
        return Outcome(game.done(*gifts, Task("trick", seat, reason="given"), count=1 + len(gifts)))

    if not seats or game.seats[giver].bot_level:
        liked = [seat for seat in seats if seat in game.children] or seats
        taps = {"next": lambda: given(context.rng.choice(liked)) if liked else Outcome(game.done())}
        said = about(game, context, giver, "knock.under-par")
        return Scene(TrickShot(giver), said, taps, mood="wow", wait=CHEER_SECONDS)
    said = addressed(game, context, message("knock.give"), giver)
    choices = {f"give:{seat}": partial(given, seat) for seat in seats}
    return Scene(GiftChoice(seats), said, choices, mood="wow")


def trick(game: Game, context: Context) -> Scene[Outcome[Game]]:
    seat, reason = game.task.seat, game.task.reason
    why = message(f"knock.why.{reason}")
    said = about(game, context, seat, "knock.trick", why=why)
    player = context.players.get(seat)
    if player is None:
        if not (game.seats[seat].bot_level and context.players):  # its child has been deleted
            return Scene(TrickShot(seat), said, {"next": lambda: Outcome(game.done())})
        watcher = min(context.players.values(), key=lambda child: child.settings.age)

        def start() -> Outcome[Game]:
            attempt = asking.begin(watcher, _puzzle(game, context, watcher))
            return Outcome(game.done(Task("example", seat)).with_agenda(attempt=attempt))

        return Scene(TrickShot(seat), said, {"next": start}, mood="wow", wait=CHEER_SECONDS + 1)

    def accept() -> Outcome[Game]:
        attempt = asking.begin(player, _puzzle(game, context, player))
        taking = Task("shot", seat, by=seat, reason=reason)
        return Outcome(game.done(taking).with_agenda(attempt=attempt))

    taps = {"yes": accept, "skip": lambda: Outcome(game.done())}
    return Scene(TrickShot(seat), said, taps, mood="wow")


def shot(game: Game, context: Context) -> Scene[Outcome[Game]]:
    attempt, player = game.agenda.attempt, context.players[game.task.seat]
    assert attempt is not None
    prompt = addressed(game, context, attempt.question.opening())
    scene = sums.question(game, context, attempt.question, prompt, "trick")
    scene = played_by(face(game, context, game.task.seat), scene)
    # Giving the answer never makes it a copied one, so this holds for the tap that solves it too.
    earns = game.task.reason != trick_rules.NO_STICKER and not attempt.copied
    if attempt.solved:
        praise = ladder.board(attempt, prompt).say
        if not earns:
            return replace(scene, say=praise, wait=asking.PRAISE_SECONDS, rewarded=())
        said = asking.with_sticker(praise)
        return replace(scene, say=said, wait=asking.STICKER_SECONDS, rewarded=(player.id,))

    def rewarded(outcome: Outcome[Game]) -> Outcome[Game]:
        after = outcome.state.agenda.attempt
        won = earns and after is not None and after.solved
        return replace(outcome, stickers=(Sticker(player.id, "trick"),) if won else ())

    return scene.then(rewarded).offering({"skip": lambda: Outcome(game.done())})


def example(game: Game, context: Context) -> Scene[Outcome[Game]]:
    """A bot's trick shot, worked aloud."""
    attempt, task = game.agenda.attempt, game.task
    assert attempt is not None
    question = attempt.question
    # A puzzle's own words tell the child what to tap, and here they only watch.
    asked = message(f"puzzles.{question.kind}.watch") if question.is_puzzle else question.opening()
    opening = about(game, context, task.seat, "knock.watch", asked=asked)

    def turn_to(beat: int) -> Outcome[Game]:
        return Outcome(game.done(replace(task, beat=beat)).with_agenda(attempt=attempt))

    def done() -> Outcome[Game]:
        return Outcome(game.done())

    scene = watch(attempt, opening, task.beat, turn_to, done)
    # Birdie is the rival in a puzzle, so its own shot shows a child how theirs would go.
    faces = (game.seats[seat].face for seat in (task.seat, *game.people))
    owner = next(one for one in faces if one != NARRATOR)
    return played_by(owner, scene).offering({"skip": done})


def house(game: Game, context: Context) -> Scene[Outcome[Game]]:
    seat = game.task.seat
    # With no minus, twos would only be 0, which is not what the rule says.
    choices = {rule: _example(game, rule) for rule in HOUSE_RULES}
    if choices["twos-minus-two"].value == 0 or minus_waits(game, context):
        del choices["twos-minus-two"]

    def chosen(rule: Option) -> Outcome[Game]:
        return Outcome(game.done().with_agenda(house_rule=rule))

    if game.seats[seat].bot_level:
        said = about(game, context, seat, "knock.house.bot")
        taps = {"next": lambda: chosen(context.rng.choice(list(choices)))}
        return Scene(TrickShot(seat), said, taps, mood="cheering", wait=CHEER_SECONDS + 1)
    said = message("knock.house.choose", name=name(game, context, seat))
    picks = {f"house:{rule}": partial(chosen, rule) for rule in choices}
    return Scene(HouseRuleChoice(choices), said, picks, mood="cheering")


def house_rule(game: Game, context: Context) -> Scene[Outcome[Game]]:
    """Shown before the hole that it holds for."""
    rule = game.task.rule
    assert rule is not None
    said = message("knock.house.now", rule=message(f"knock.rule.{rule}"))
    shows = RulePage(rule, (_example(game, rule),))
    return replace(showing(shows, said, context.players.values(), game.done()), mood="wow")


def _example(game: Game, rule: Option) -> Group:
    return score(parse_cards(_EXAMPLES[rule]), parse_rules(game.rules).with_options(rule)).groups[0]


def _puzzle(game: Game, context: Context, player: Player) -> Question:
    no_minus = player.settings.no_minus or "no-minus" in parse_rules(game.rules).options
    return puzzle_for(
        player.profile.learner,
        context.rng,
        parse_rules(game.holes[-1].rules),
        age=player.settings.age,
        easy=game.task.reason == "hops",
        no_minus=no_minus or minus_waits(game, context),
    )
