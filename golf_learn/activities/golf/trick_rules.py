"""Who has earned a trick shot or a house rule, once a hole of Knock Golf is totalled."""

from golf_learn.activities.golf.state import Game, ShotReason, Task
from golf_learn.game.moves import KNOCK
from golf_learn.game.scoring import score

WINS_FOR_A_HOUSE_RULE = 3
NO_STICKER: ShotReason = "knock-high"


def before_the_count(game: Game) -> tuple[Task, ...]:
    """One child who did not win, a different one each time, is asked how far behind they are."""
    best = hole_winners(game)
    behind = [seat for seat in game.children if seat not in best]
    asked = (Task("hops", best[0], behind[len(game.holes) % len(behind)]),) if behind else ()
    return (*asked, Task("count"))


def after_the_count(game: Game, *, hops_right: bool) -> tuple[Task, ...]:
    best = hole_winners(game)
    reasons: dict[int, ShotReason] = {}  # one reason for each seat, so nobody gets two shots
    for seat, reason in _earned(game, hops_right=hops_right):
        if takes_shots(game, seat):
            reasons.setdefault(seat, reason)
    gifts = [Task("give", seat) for seat in best if game.points(seat) < 0]
    choosers = [seat for seat in best if _wins_in_a_row(game, seat) % WINS_FOR_A_HOUSE_RULE == 0]
    more_holes = len(game.holes) < game.length
    return (
        *gifts,
        *(Task("trick", seat, reason=reason) for seat, reason in sorted(reasons.items())),
        *(Task("house", seat) for seat in choosers[:1] if more_holes),
    )


def can_be_given(game: Game) -> list[int]:
    """Those to whom the winner on screen may give a trick shot."""
    taken = {game.task.seat, *(task.seat for task in game.agenda.todo if task.kind == "trick")}
    return [s for s in range(len(game.seats)) if s not in taken and takes_shots(game, s)]


def takes_shots(game: Game, seat: int) -> bool:
    return bool(game.seats[seat].child_id or game.seats[seat].bot_level)


def hole_winners(game: Game, hole: int = -1) -> list[int]:
    points = [game.points(seat, hole) for seat in range(len(game.seats))]
    return [seat for seat, mine in enumerate(points) if mine == min(points)]


def _earned(game: Game, *, hops_right: bool) -> list[tuple[int, ShotReason]]:
    """The shot that earns no sticker comes last, so that any other takes its place."""
    seats, best = range(len(game.seats)), hole_winners(game)
    earned: list[tuple[int, ShotReason]] = [(seat, "hops") for seat in best if hops_right]
    if game.mode == "real":  # nobody tells us who knocked, or what was dealt
        return earned
    hole = game.hole
    if any(score(hole.deck[4 * seat : 4 * seat + 4], hole.rules).total < 0 for seat in seats):
        earned += [(seat, "dealt") for seat in seats]
    first = next((played for played in hole.log if played.seat == hole.knocker), None)
    if first and first.move == KNOCK:
        most = max(map(game.points, seats))
        highest = [seat for seat in seats if game.points(seat) == most and seat not in best]
        if first.seat in best:
            earned += [(seat, "knock-won") for seat in highest]
        elif first.seat in highest:
            earned.append((first.seat, NO_STICKER))
    return earned


def _wins_in_a_row(game: Game, seat: int) -> int:
    wins = 0
    for hole in range(len(game.holes)):
        wins = wins + 1 if seat in hole_winners(game, hole) else 0
    return wins
