"""Entering right answers by the keypad's own script, on boards as they are drawn."""

import re

from golf_learn.screen import STATIC
from golf_learn.screen.board import draw_board
from golf_learn.tutor import ladder
from tests.tutor.game_sums import help_states

# What is sent after typing as it is said, from the ones up, and by following the glow after a slip.
_ENTER = """async ([source, cases]) => {
  const script = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  return cases.map(([boxes, first, most, answer]) => {
    const keys = [...answer].map((key) => (key === "-" ? "minus" : key));
    const fresh = () => (boxes ? script.columnEntry(boxes, first) : script.rowEntry(most));
    const [said, fromOnes, copied] = [fresh(), fresh(), fresh()];
    for (const key of keys) said.press(key);
    fromOnes.choose(boxes - 1);
    for (const key of boxes ? keys.reverse() : keys) fromOnes.press(key);
    copied.press("9");
    const glowing = () => copied.nextKey(answer);
    for (let left = 20; left && glowing() !== "check"; left--) copied.press(glowing());
    return [said, fromOnes, copied].map((entry) => entry.typed());
  });
}"""


def entries(question):
    """Each right answer that its help asks for, with the shape of the boxes that it goes in."""
    found, shapes = set(), {}
    for attempt in help_states(question):
        board = ladder.board(attempt)
        if board.entry not in ("row", "column"):
            continue
        look = (board.entry, board.small, board.mat and board.mat.name)
        if look not in shapes:
            shapes[look] = _shape(draw_board(board))
        asked = ladder.right_action(attempt).partition("answer:")[2]
        found |= {(*shapes[look], answer) for answer in (asked, str(question.answer)) if answer}
    return found


def misread(browser, cases):
    """Those that the keypad does not send just as they are."""
    cases, source = list(cases), (STATIC / "entry.js").read_text(encoding="utf-8")
    with browser.new_page() as page:
        sent = page.evaluate(_ENTER, [source, cases])
    pairs = zip(cases, sent, strict=True)
    return [f"{case} was sent as {typed}" for case, typed in pairs if set(typed) != {case[-1]}]


def _shape(html):
    assert "data-box" in html, html
    first, most = (re.search(rf'data-{name}="(-?\d+)"', html) for name in ("first", "most"))
    return html.count('data-box="digit"'), first and int(first[1]), int(most[1])
