"""Choosing the game, its length and its options. What is already chosen is ready to start."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from golf_learn.activities.golf.growing import OPPONENTS
from golf_learn.activities.player import LENGTHS
from golf_learn.activities.scene import Content, Scene, Taps
from golf_learn.game.bots import LEVELS, Level
from golf_learn.game.rules import Rules
from golf_learn.people.players import save_player
from golf_learn.play import games
from golf_learn.play.draft import Draft
from golf_learn.play.places import Options, Place, Seats
from golf_learn.play.visit import Visit
from golf_learn.tutor.messages import message

TILES_IN_A_GROUP = 3  # as many as the smallest screen has room for


@dataclass(frozen=True)
class OptionsMenu(Content):
    template = "options"
    draft: Draft
    rule_sets: list[Rules]
    lengths: tuple[int, ...]
    opponents: dict[Level, str]  # the face of each level's bot


def options(visit: Visit, at: Options) -> Scene[Place]:
    draft = at.draft

    def choose(said: str, changed: Draft) -> Callable[[], Place]:
        return partial(visit.to, Options(changed, said))

    def start() -> Place:
        if draft.mode == "solo":
            player = visit.player
            # A child who keeps to the usual choice goes on following their age.
            chosen = player.remembering(
                rules=draft.rules if draft.rules != player.rules else player.profile.rules,
                length=draft.length if draft.length != player.length else player.profile.length,
                level=draft.level,
                memory=draft.memory,
                wins=player.profile.wins if draft.level == player.profile.level else 0,
            )
            save_player(visit.db, chosen)
        return games.start(visit, draft)

    rule_sets, after = _in_view(draft)
    taps: Taps[Place] = {
        f"rules:{rules.name}": choose("rules", replace(draft, rules=rules.name))
        for rules in rule_sets
    }
    if after:
        taps["more-games"] = choose("rules", replace(draft, rules=after.name))
    taps |= {f"length:{n}": choose(f"holes-{n}", replace(draft, length=n)) for n in LENGTHS}
    birds = draft.mode == "solo" or any(seat.bot_level for seat in draft.seats)
    if birds:
        taps |= {f"level:{level}": choose(level, replace(draft, level=level)) for level in LEVELS}
    if draft.mode != "real":
        said = "memory-off" if draft.memory else "memory-on"
        taps["memory"] = choose(said, replace(draft, memory=not draft.memory, open_hands=False))
    if draft.mode == "table" and sum(not seat.bot_level for seat in draft.seats) > 1:
        said = "open-off" if draft.open_hands else "open-on-birds" if birds else "open-on"
        taps["open"] = choose(said, replace(draft, open_hands=not draft.open_hands, memory=False))
    if draft.mode != "solo":
        taps["back"] = partial(visit.to, Seats(draft))
    taps["start"] = start
    # Birdie says what each choice means as it is made, for a child who cannot read the button.
    code = f"rules.{draft.rules}.chosen" if at.said == "rules" else f"setup.said.{at.said}"
    return Scene(OptionsMenu(draft, rule_sets, LENGTHS, OPPONENTS), message(code), taps)


def _in_view(draft: Draft) -> tuple[list[Rules], Rules | None]:
    """The rule sets to show. If all do not fit, the last tile leads on to the one after them."""
    every, size = draft.rule_sets, TILES_IN_A_GROUP - 1
    if len(every) <= TILES_IN_A_GROUP:
        return every, None
    first = [rules.name for rules in every].index(draft.rules) // size * size
    return every[first : first + size], [*every[first + size :], every[0]][0]
