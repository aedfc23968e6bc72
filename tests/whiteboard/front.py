"""A device with the whiteboard up."""

import re
from html import unescape

from golf_learn.play import whiteboard
from golf_learn.screen.drawing import draw
from tests.device import Device


class Front(Device):
    def put_up(self, **chosen):
        whiteboard.put_up(self.site, self.id, self.now, self.rng, **chosen)
        return self

    def show(self, typed, *pictures):
        self.tap("type", f"show:{typed}")
        for side, picture in enumerate(pictures):
            self.tap(*["side-by-side"] * side, f"picture:{picture}")
        return self

    def click_to_the_end(self):
        for _ in range(500):
            page = self.page
            if "forward" not in page.scene.taps:
                return self
            assert self.send("forward", page.stamp)
        raise AssertionError("It never ended.")

    @property
    def sentence(self):
        return unescape(re.search(r'id="sentence"[^>]*>(.*?)</p>', self.html)[1])

    @property
    def html(self):
        return draw(self.page).html

    @property
    def mats(self):
        return [side.board.mat for side in self.scene.shows.sides]


def written(html):
    """Each piece of text on the stage, but for the buttons under a picture."""
    stage = re.sub(
        r'<button[^>]*class="tool.*?</button>', "", html.partition("<main")[2], flags=re.S
    )
    return [text for found in re.findall(r">([^<]+)<", stage) if (text := unescape(found).strip())]
