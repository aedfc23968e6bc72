"""From a scene to the HTML and the sentence that the page is sent."""

from markupsafe import Markup

from golf_learn.play.respond import Page
from golf_learn.screen.board import draw_board
from golf_learn.screen.templating import render
from golf_learn.words import say, spoken


def draw(page: Page, *, demo: bool = False) -> dict[str, object]:
    scene = page.scene
    text = say(scene.say)
    board = draw_board(scene.shows["board"]) if "board" in scene.shows else Markup()
    html = render(
        "page.html",
        **scene.shows,
        scene=scene,
        stamp=page.stamp,
        taps=scene.taps,
        player=page.player,
        sentence=text,
        board_html=board,
        sound=page.player is None or page.player.settings.sound,
    )
    return {
        "html": str(html + render("made_up.html") if demo else html),
        "stamp": page.stamp,
        "speech": spoken(say(scene.aloud) if scene.aloud else text),
        "wait": scene.wait,
        "look_after": scene.shows.get("look_after"),
    }


def draw_waiting(code: str) -> dict[str, object]:
    """For when there is no scene to show. The page keeps asking until there is."""
    return {"waiting": str(render("waiting.html", code=code))}
