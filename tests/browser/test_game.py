"""A child against Birdie, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from golf_learn.game.cards import DECK
from golf_learn.game.rules import NEAR
from golf_learn.pictures.cards import card_face
from golf_learn.records import games, tables
from tests.activities.golf.sitting import stacked


def stack(device, *cards):
    saved = device.saved
    game = saved.game.with_record(deck=stacked(saved.game.rules, *cards))
    with device.site.database.write() as db:
        games.save(db, game, saved.version, device.now)


def as_text(frame):
    return frame if isinstance(frame, str) else frame.decode(errors="ignore")


class Wire:
    """Everything that the server sends to the page, and every address that the page asks for."""

    def __init__(self, page):
        self.frames, self.urls = [], []
        page.on("request", lambda request: self.urls.append(request.url))
        page.on("websocket", self._listen)

    def _listen(self, socket):
        self.urls.append(socket.url)
        socket.on("framereceived", lambda frame: self.frames.append(as_text(frame)))

    def take(self):
        sent, self.frames = "".join(self.frames), []
        return sent.replace('\\"', '"').replace("\\n", "\n")


def secret_cards(game):
    hole = game.hole
    seen = {place.card for square in hole.squares for place in square if place.face_up}
    seen |= {*hole.discards, hole.held, *(hole.squares[0][slot].card for slot in NEAR)}
    return {card for key, card in enumerate(hole.deck) if key not in seen}


def test_a_whole_game_by_taps(screen):
    device, page = screen.device, screen.page
    wire = Wire(page)
    screen.hold_still().open()
    screen.button("Fox").click()
    screen.button("10").click()
    expect(page.locator("#page")).to_have_attribute("data-scene", "intro")
    screen.tap("home", "new-play", "length:3", "start")

    # The first hand is three eights and an Ace, which is below zero.
    stack(device, "8S 8H 8D AS")
    screen.catch_up()
    screen.play_until("table")
    for slot in range(4):
        screen.tap("draw", "discard", f"turn{slot}")
        screen.play_until(lambda scene: not scene.wait)
    screen.play_until("sum")
    screen.tap("answer:25")
    assert "−4" not in page.inner_text("#page")
    nudge = screen.sentence
    page.reload()
    expect(page.locator("#sentence")).to_have_text(nudge)
    screen.play_until(lambda scene: scene.wait)
    expect(page.get_by_role("img", name="Fox: −4")).to_be_visible()

    missed, checked = set(), 0
    while (scene := device.scene).name != "end":
        attempt, game = scene.attempt, device.game
        action = device.next_action(scene)
        if attempt and attempt.kind == "sum" and attempt.text not in missed and len(missed) < 2:
            missed.add(attempt.text)
            action = "answer:999" if scene.shows.board.entry == "row" else action
        wire.take()
        screen.tap(action)
        sent, game, attempt = wire.take(), device.game, device.scene.attempt
        if screen.scene == "table":
            drawn = {card for card in DECK if card_face(card) in sent}
            assert drawn
            assert not drawn & secret_cards(game)
            assert not [card for card in secret_cards(game) if re.search(rf"\b{card}\b", sent)]
        elif attempt and game.task.kind == "total" and not attempt.solved and not attempt.rung:
            # Unless it is there by right: a number in the sum, a key, or the other score.
            answer = attempt.question.answer
            if answer > 9 and answer not in (*attempt.question.addends, *others(game)):
                assert not re.search(rf"(?<![\d.]){answer}(?![\d.])", without_drawing(sent))
                checked += 1
    assert missed
    assert checked

    for name, seat in (("Fox", 0), ("Birdie", 1)):
        total = str(device.game.total(seat)).replace("-", "−")
        expect(page.get_by_role("img", name=f"{name}: {total}", exact=True)).to_be_visible()
    assert any(row.tries.startswith("25 ") for row in device.rows(tables.answers))
    screen.tap("again")
    assert screen.scene == ("handicap" if device.game.holes[0].handicap else "table")
    ours = re.compile(rf"(blob:)?(http|ws)://127\.0\.0\.1:{screen.server.port}/|data:")
    assert [url for url in wire.urls if not ours.match(url)] == []


def others(game):
    other = 1 - game.task.seat
    return game.total(other), game.total(other, -1)


def without_drawing(sent):
    """The page's HTML less what holds numbers by chance: coordinates, sizes and the stamp."""
    html = sent[sent.index("<div") : sent.index('","stamp"')]
    return re.sub(r'<svg.*?</svg>|(style|data-stamp)="[^"]*"', "", html, flags=re.S)


@pytest.mark.slow
def test_play_goes_on_by_itself_when_a_killed_server_comes_back(screen):
    screen.device.join().play_until("table")
    page = screen.open().page
    screen.server.kill()
    page.locator("#pile").dispatch_event("click")
    expect(page.get_by_text("Your game is safe")).to_be_visible()
    screen.server.start()
    expect(page.locator("#held")).to_be_visible()
    expect(page.get_by_text("Your game is safe")).to_be_hidden()
    screen.tap("keep0")
    # Birdie now plays with no tap at all.
    expect(page.locator("#sentence")).to_contain_text("Tap a pile")
    assert [str(move) for move in screen.device.game.hole.moves[:2]] == ["draw", "keep0"]


@pytest.mark.slow
def test_a_double_tap_acts_once_and_a_second_tab_cannot_repeat_a_move(screen):
    device, page = screen.device, screen.hold_still().open().page
    screen.button("Frog").dblclick(delay=60)
    expect(page.locator("#page")).to_have_attribute("data-scene", "age")
    assert device.rows(tables.children) == []

    screen.tap("age:6")
    screen.play_until("table")
    screen.tap("draw")
    other = screen.context.new_page()
    other.goto(screen.server.url)
    other.wait_for_selector("#held")
    screen.tap("keep0")
    moves = device.game.hole.moves
    other.click("[data-tap=keep1]")
    expect(other.locator("[data-tap=keep1]")).to_have_count(0)
    assert [move for move in device.game.hole.moves[: len(moves) + 1] if move.slot == 1] == []


FAKE_VOICES = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => [
    { name: "far", lang: "en-US", localService: false, default: true },
    { name: "near", lang: "en-GB", localService: true },
  ],
  speak(said) { spoken.push([said.voice.name, said.text]); said.onend(); },
  cancel() {},
}});
"""


@pytest.mark.slow
def test_birdie_reads_aloud_with_a_voice_on_the_device_until_muted(screen):
    page = screen.page
    page.add_init_script(FAKE_VOICES)
    screen.open().button("say it again").click()
    assert page.evaluate("spoken") == [["near", screen.sentence]] * 2
    screen.button("mute").click()
    page.reload()
    expect(screen.button("mute")).to_have_attribute("aria-pressed", "true")
    screen.tap("animal:fox")
    assert page.evaluate("spoken") == []
