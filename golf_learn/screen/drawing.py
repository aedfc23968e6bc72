"""From a scene to the HTML and the sentence that the page is sent."""

from dataclasses import dataclass

from golf_learn.play.respond import Page
from golf_learn.screen.board import draw_board
from golf_learn.screen.mats import draw_mat
from golf_learn.screen.templating import render
from golf_learn.words import say, spoken


@dataclass(frozen=True)
class Drawn:
    html: str
    stamp: str  # comes back with each tap
    speech: str
    wait: float | None  # seconds until the page sends "next" by itself
    look_after: float | None  # seconds until it asks whether anything has changed


@dataclass(frozen=True)
class Waiting:
    """There is no scene to show, and the tap may not be saved. The page sends it again."""

    waiting: str  # HTML


Reply = Drawn | Waiting  # the script is sent its fields, as JSON


def draw(page: Page, *, demo: bool = False) -> Drawn:
    scene = page.scene
    text = say(scene.say)
    html = render(
        "page.html",
        **vars(scene.shows),
        scene=scene,
        stamp=page.stamp,
        taps=scene.taps,
        scores=scene.scores,
        player=page.player,
        new_stickers=page.new_stickers,
        sentence=text,
        draw_board=draw_board,
        draw_mat=draw_mat,
        sound=page.player is None or page.player.settings.sound,
    )
    return Drawn(
        html=str(html + render("made_up.html") if demo else html),
        stamp=page.stamp,
        speech=spoken(say(scene.aloud) if scene.aloud else text),
        wait=scene.wait,
        look_after=scene.look_after,
    )


def draw_waiting(code: str) -> Waiting:
    return Waiting(str(render("waiting.html", code=code)))
