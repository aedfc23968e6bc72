"""Every scene, in each shape that it takes, at every size: `python -m tests.browser.sweep`.

Name a folder after the command to get a screenshot of each scene that has a fault.
"""

import re
import sys
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from golf_learn.screen import templating
from golf_learn.screen.drawing import draw
from golf_learn.site import open_site
from golf_learn.tutor.messages import message
from tests.browser.chromium import SIZES, launch
from tests.browser.long_tours import LONG_TOURS
from tests.browser.screen import Screen
from tests.browser.test_every_child import TOURS
from tests.device import Device
from tests.serving import Server

SCENES = {path.stem for path in Path(templating.__file__).parent.glob("templates/scenes/*.html")}
WHITEBOARD_SIZES = ((1920, 1080), (1024, 768), (1366, 650))  # it is for a wall, and not a phone
# The longest that Birdie says in large letters, and the longest of all.
SENTENCES = (
    "Take it! Three of a kind scores negative 10, so it beats them.",
    "Keep it here! Three of a kind scores negative 10, which is much lower than your two hidden "
    "cards are.",
)
# Real cards may put three round buttons in the top bar.
SHOW = """([html, crowded]) => {
  document.getElementById("golf").innerHTML = html;
  const home = document.getElementById("tap-home");
  while (crowded && home && document.querySelectorAll("#top .round:not(.mute)").length < 3)
    home.after(home.cloneNode(true));
}"""


class Collector(Device):
    """A device that keeps each page that has a trait that it has not yet seen."""

    def __init__(self, site, pages, seen):
        super().__init__(site)
        self.pages, self.seen = pages, seen

    def send(self, action, stamp=None):
        self.keep(self.page)
        return super().send(action, stamp)

    def keep(self, page):
        if new := traits(page) - self.seen:
            self.seen |= new
            self.pages.append(page)

    def imagine(self, shows, *taps, **changes):
        """Keep a scene that would take luck to reach, as it would look in this game."""
        page = self.page
        scene = replace(page.scene, shows=shows, **changes).offering(dict.fromkeys(taps))
        self.keep(replace(page, scene=scene))


def traits(page):
    """What decides a page's layout: the kinds of thing on it, and its longest number."""
    html = re.sub(r"<svg.*?</svg>", "", draw(page).html, flags=re.S)
    stage = html.partition("<main")[2]
    kinds = {kind for names in re.findall(r'class="(.*?)"', stage) for kind in names.split()}
    kinds -= {"glow", "active", "in-play", "negative", "secret", "sideways", "tapping", "now"}
    kinds -= {"next-move", "added", "blank", "building", "played", "backwards"}
    longest = max(map(len, re.findall(r">\s*(−?\d+)\s*<", html)), default=0)
    board, scores = getattr(page.scene.shows, "board", None), page.scene.scores
    kinds |= {tuple(side.name for side in getattr(page.scene.shows, "sides", ()))}
    detail = (
        (
            type(board.mat),
            board.question.kind if board.question.is_puzzle else board.question.layout,
            stage.count('class="pick-card'),
            stage.count("<td"),
            bool(board.piles),
            bool(board.small),
            *re.findall("--across:[0-9]", stage),
            stage.count('class="tool '),
        )
        if board
        else (
            len(scores.rows) if scores else 0,
            stage.count("<button") // 3,
            stage.count("--lane:"),
        )
    )
    return {(page.scene.name, page.on_whiteboard, detail, trait) for trait in (*kinds, longest)}


def collect(folder):
    pages, seen = [], set()
    for tour in (*TOURS, *LONG_TOURS):
        site = open_site(folder / tour.__name__)
        device = Collector(site, pages, seen)
        for _ in tour(device):
            device.keep(device.page)
        site.database.close()
    return pages


def at_its_fullest(page, sentence):
    """The scene's name, its HTML with this sentence, and whether to crowd its top bar."""
    scene = replace(page.scene, say=message("learn.text", text=sentence), calm=True)
    crowded = scene.scores is not None and not page.on_whiteboard
    return scene.name, draw(replace(page, scene=scene)).html, crowded


def faults_in(screen, drawn, shots=None):
    for width, height in dict.fromkeys((*SIZES, *WHITEBOARD_SIZES)):
        screen.page.set_viewport_size({"width": width, "height": height})
        for number, (name, *shown) in enumerate(drawn):
            if (width, height) not in (WHITEBOARD_SIZES if "on-whiteboard" in shown[0] else SIZES):
                continue
            screen.page.evaluate(SHOW, shown)
            where = f"{name}-{number}-{width}x{height}"
            if (faults := screen.faults()) and shots:
                screen.page.screenshot(path=shots / f"{where}.png")
            yield from (f"{where}: {fault}" for fault in faults)


def main(shots=None):
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        drawn = list(map(at_its_fullest, collect(Path(scratch)), cycle(SENTENCES)))
        faults = [f"No tour reaches {name}" for name in SCENES - {name for name, *_ in drawn}]
        site = open_site(Path(scratch) / "served")
        with Server(site.folder) as server:
            screen = Screen(launch(playwright), server, site).hold_still().open()
            screen.page.evaluate("document.fonts.ready")
            if not shots:  # painting what nobody sees is a quarter of the work
                screen.page.add_style_tag(content="html { opacity: 0 }")
            faults += faults_in(screen, drawn, shots and Path(shots))
        site.database.close()
    walls = sum("on-whiteboard" in html for _, html, _ in drawn)
    looked_at = (
        f"{len(drawn) - walls} pages at {len(SIZES)} sizes,"
        f" and {walls} of the whiteboard's at {len(WHITEBOARD_SIZES)}"
    )
    print(*faults, f"{len(faults)} faults in {looked_at}", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:2]))
