"""From a scene to the HTML and the sentence that the page is sent."""

from dataclasses import dataclass

from golf_learn.activities.golf.names import NARRATOR
from golf_learn.activities.kit import Kit
from golf_learn.game.rules import FAMILY
from golf_learn.play.respond import Page
from golf_learn.screen.board import draw_board
from golf_learn.screen.mats import draw_mat
from golf_learn.screen.sounds import Sound, sound_of
from golf_learn.screen.templating import render
from golf_learn.tutor.mats.telling import then
from golf_learn.tutor.messages import message
from golf_learn.words import say, spoken
from golf_learn.words.regrouping import using


@dataclass(frozen=True)
class Drawn:
    html: str
    stamp: str  # comes back with each tap
    speech: str
    sound: Sound
    wait: float | None  # seconds until the page sends "next" by itself
    look_after: float | None  # seconds until it asks whether anything has changed


@dataclass(frozen=True)
class Waiting:
    """There is no scene to show, and the tap may not be saved. The page sends it again."""

    waiting: str  # HTML


Reply = Drawn | Waiting  # the script is sent its fields, as JSON


def draw(page: Page, *, demo: bool = False, after: str = "") -> Drawn:
    """`after` is the action that has led to it."""
    with using(page.word):
        return _drawn(page, demo, after)


def _drawn(page: Page, demo: bool, after: str) -> Drawn:
    scene, player = page.scene, page.player
    quiet = bool(player and player.settings.quiet)
    text, course = say(scene.say, quiet=quiet), scene.course or FAMILY.showcase
    heard = scene.aloud
    if scene.wait and page.calm:
        heard = then(heard or scene.say, message("page.go-on"))
    html = render(
        "page.html",
        **vars(scene.shows),
        scene=scene,
        stamp=page.stamp,
        on_whiteboard=page.on_whiteboard,
        taps=scene.taps,
        scores=scene.scores,
        player=player,
        my_kit=player.profile.kit if player else Kit(),
        scenery=course.place,
        speaker=course.host if scene.hosted else NARRATOR,
        quiet_look=quiet,
        calm=page.calm,
        new_stickers=page.new_stickers,
        sentence=text,
        draw_board=draw_board,
        draw_mat=draw_mat,
        sound=player is None or player.settings.sound,
    )
    return Drawn(
        html=str(html + render("made_up.html") if demo else html),
        stamp=page.stamp,
        speech=spoken(say(heard, quiet=quiet) if heard else text),
        sound=sound_of(scene, after),
        wait=None if page.calm else scene.wait,
        look_after=scene.look_after,
    )


def draw_waiting(code: str) -> Waiting:
    return Waiting(str(render("waiting.html", code=code)))
