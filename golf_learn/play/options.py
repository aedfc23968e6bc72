"""Choosing the game, its length and its options. What is already chosen is ready to start."""

from dataclasses import replace
from functools import partial
from typing import Any

from golf_learn.activities.golf.growing import OPPONENTS
from golf_learn.activities.player import LENGTHS
from golf_learn.activities.scene import Scene, Taps
from golf_learn.game.bots import LEVELS
from golf_learn.people.players import save_player
from golf_learn.play import games
from golf_learn.play.draft import draft_of, with_draft
from golf_learn.play.visit import Place, Visit
from golf_learn.tutor.messages import message


def options(visit: Visit) -> Scene[Place]:
    draft = draft_of(visit)

    def choose(said: str, **changes: Any) -> Place:
        return with_draft(visit, "options", replace(draft, **changes), said=said)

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

    taps: Taps[Place] = {
        f"rules:{rules.name}": partial(choose, "rules", rules=rules.name)
        for rules in draft.rule_sets
    }
    taps |= {f"length:{n}": partial(choose, f"holes-{n}", length=n) for n in LENGTHS}
    birds = draft.mode == "solo" or any(seat.bot_level for seat in draft.seats)
    if birds:
        taps |= {f"level:{level}": partial(choose, level, level=level) for level in LEVELS}
    if draft.mode != "real":
        said = "memory-off" if draft.memory else "memory-on"
        taps["memory"] = partial(choose, said, memory=not draft.memory, open_hands=False)
    if draft.mode == "table" and sum(not seat.bot_level for seat in draft.seats) > 1:
        said = "open-off" if draft.open_hands else "open-on-birds" if birds else "open-on"
        taps["open"] = partial(choose, said, open_hands=not draft.open_hands, memory=False)
    if draft.mode != "solo":
        taps["back"] = partial(with_draft, visit, "seats", draft)
    taps["start"] = start
    # Birdie says what each choice means as it is made, for a child who cannot read the button.
    said = visit.place.args.get("said", "first")
    about_rules = said in ("rules", draft.rules)  # version 0.1.0 stored their name
    sentence = message(f"rules.{draft.rules}.chosen" if about_rules else f"setup.said.{said}")
    shows = {"draft": draft, "lengths": LENGTHS, "opponents": OPPONENTS}
    return Scene("options", sentence, shows, taps)
