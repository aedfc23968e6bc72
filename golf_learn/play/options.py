"""Choosing a game's length and its options. What is already chosen is ready to start."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from golf_learn.activities.golf.growing import OPPONENTS
from golf_learn.activities.player import LENGTHS
from golf_learn.activities.scene import Content, Scene, Taps
from golf_learn.game.bots import LEVELS, Level
from golf_learn.game.rules import RULE_SETS
from golf_learn.people.players import save_player
from golf_learn.play import games
from golf_learn.play.draft import Draft
from golf_learn.play.places import Options, Place, Seats, Tour
from golf_learn.play.visit import Visit
from golf_learn.tutor.messages import message


@dataclass(frozen=True)
class OptionsMenu(Content):
    template = "options"
    draft: Draft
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
                length=draft.length if draft.length != player.length else player.profile.length,
                level=draft.level,
                memory=draft.memory,
                wins=player.profile.wins if draft.level == player.profile.level else 0,
            )
            save_player(visit.db, chosen)
        return games.start(visit, draft)

    taps: Taps[Place] = {"tour": partial(visit.to, Tour(draft))}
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
    shows, course = OptionsMenu(draft, LENGTHS, OPPONENTS), RULE_SETS[draft.rules].showcase
    return Scene(shows, message(code), taps, course=course, hosted=True)
