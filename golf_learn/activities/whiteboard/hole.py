"""One hole: the class against Birdie. The deal is fair, and the class adds up both hands."""

from dataclasses import replace
from random import Random

from golf_learn.activities.golf import scenes, scorecard
from golf_learn.activities.golf.ending import Podium, winners
from golf_learn.activities.golf.names import NARRATOR
from golf_learn.activities.golf.state import Context, Game, HoleRecord, Seat, Task
from golf_learn.activities.player import Settings
from golf_learn.activities.scene import Scene
from golf_learn.activities.whiteboard.leading import Moments, led
from golf_learn.activities.whiteboard.state import Moment
from golf_learn.activities.whiteboard.the_class import CLASS, the_class
from golf_learn.game.cards import cards_text
from golf_learn.game.hole import shuffled
from golf_learn.game.rules import RULE_SETS, Rules, parse_rules
from golf_learn.tutor.messages import message

# The others need several holes to show what they are for, or give prizes to one child.
COURSES = tuple(
    rules for rules in RULE_SETS.values() if rules.keeping == "adding" and not rules.trick_shots
)
_SEATS = (Seat(CLASS, CLASS), Seat(NARRATOR, bot_level="gentle"))


def rules_for(name: str, settings: Settings) -> Rules:
    """With no name, the game that a child of the class's age is first given."""
    rules = RULE_SETS.get(name) or RULE_SETS[the_class(settings).rules]
    return rules.with_options("no-minus") if settings.no_minus else rules


def start(rules: Rules, rng: Random, *, introduced: bool) -> Moments[Game]:
    record = HoleRecord(str(rules), deck=cards_text(shuffled(rules, rng)))
    pages = () if introduced else rules.showcase.first_look
    game = Game(CLASS, "table", str(rules), 1, _SEATS, holes=(record,))
    return (Moment(game.afresh(*(Task("intro", page=p.rule) for p in pages), Task("play"))),)


def is_over(game: Game) -> bool:
    return game.task.kind == "scorecard"


def scene(moments: Moments[Game], settings: Settings, rng: Random) -> Scene[Moments[Game]]:
    def scene_of(game: Game) -> Scene[Game]:
        hands = map(game.hand, range(len(_SEATS))) if game.holes[-1].hands else ()
        context = Context({0: the_class(settings, hands)}, rng)
        if is_over(game):
            return _result(game, context)
        return scenes.scene(game, context).then(lambda outcome: outcome.state)

    return led(moments, scene_of)


def _result(game: Game, context: Context) -> Scene[Game]:
    best = winners(game)
    who = "shared" if best[1:] else game.seats[best[0]].face
    said = message(f"whiteboard.hole.won.{who}", total=game.total(best[0]))
    podium = Podium(best, sorted(range(len(_SEATS)), key=game.standing), {})
    shown: Scene[Game] = Scene(podium, said, mood="cheering")
    course = parse_rules(game.rules).showcase
    return replace(shown, scores=scorecard.scores(game, context), course=course)
