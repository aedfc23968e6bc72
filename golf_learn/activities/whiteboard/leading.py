"""Leading a class through one of the child's activities: at the teacher's pace, and both ways."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from golf_learn.activities.asking import SumToDo
from golf_learn.activities.golf.turns import CardTable
from golf_learn.activities.scene import Scene, Taps
from golf_learn.activities.watching import WorkedSum
from golf_learn.activities.whiteboard.revealing import telling
from golf_learn.activities.whiteboard.saying import discreet
from golf_learn.activities.whiteboard.state import BACKWARD, FORWARD, REVEAL, Moment, S
from golf_learn.tutor.ladder import right_action
from golf_learn.tutor.ladder.climbing import ANSWER
from golf_learn.tutor.ladder.following import next_step
from golf_learn.tutor.ladder.moving import MOST_MOVES, moves_on_offer

MOST_MOMENTS = 40  # are kept, since each tap stores them all
Moments = tuple[Moment[S], ...]


def led(moments: Moments[S], scene_of: Callable[[S], Scene[S]]) -> Scene[Moments[S]]:
    """The child's own scene, in which nothing moves on by itself, with the teacher's three taps."""

    def after(state: S, *, told: bool = False) -> Moments[S]:
        return (*moments, Moment(state, told))[-MOST_MOMENTS:]

    def tapped(state: S, *actions: str) -> S:
        for action in actions:
            state = scene_of(state).tap(action) or state
        return state

    def revealed() -> Moments[S]:
        state = now.state
        for _ in range(MOST_MOVES):
            if not (attempt := scene_of(state).attempt) or attempt.solved:
                break
            whole = tapped(state, f"{ANSWER}{attempt.question.answer}")
            settled = (done := scene_of(whole).attempt) and done.solved
            # A choice is not taken while a small question is being asked on the way to it.
            state = whole if settled else tapped(state, right_action(attempt))
        return after(state, told=True)

    def stepped(actions: tuple[str, ...]) -> Moments[S]:
        state = tapped(now.state, *actions)
        attempt = scene_of(state).attempt
        return after(state, told=bool(attempt and attempt.solved))

    now = moments[-1]
    scene = _on_the_wall(scene_of(now.state))
    taps: Taps[Moments[S]] = {}
    if onward := _onward(scene):
        taps[FORWARD] = partial(stepped, onward)
    if moments[1:]:
        taps[BACKWARD] = lambda: moments[:-1]
    if scene.attempt and not scene.attempt.solved:
        taps[REVEAL] = revealed
    elif scene.attempt and now.told:
        scene = replace(scene, say=telling(scene.attempt), aloud=None)
    # The bar stands in for the button that hurries a scene on, and for those that pace Birdie.
    paced = ("next", "step-back") if scene.wait or scene.name in ("watch", "story") else ()
    own = {action: tap for action, tap in scene.taps.items() if action not in paced}
    return replace(scene, taps=own, wait=None).then(after).offering(taps)


def _on_the_wall(scene: Scene[S]) -> Scene[S]:
    """Working the picture does not give the answer, as it may to a child who is counting."""
    if not isinstance(shows := scene.shows, SumToDo | WorkedSum):
        return scene
    scene = replace(scene, shows=replace(shows, board=replace(shows.board, on_wall=True)))
    attempt = scene.attempt
    if not attempt or attempt.solved or not attempt.tried or shows.board.shown is not None:
        return scene
    question = attempt.question
    if question.choices or question.is_made:  # its answer is not a number to be found
        return scene
    return replace(scene, say=discreet(question, scene.say))


def _onward(scene: Scene[S]) -> tuple[str, ...]:
    """What one press of the clicker does. At the table it asks the caddie, and then obeys."""
    if "next" in scene.taps:
        return ("next",)
    if attempt := scene.attempt:
        moves = next_step(attempt).moves if moves_on_offer(attempt) else ()
        return moves or (right_action(attempt),)
    return (scene.shows.pointer or "caddie",) if isinstance(scene.shows, CardTable) else ()
