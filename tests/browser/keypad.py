"""Entering right answers by the keypad's own script, on boards as they are drawn."""

import re

from golf_learn.tutor import ladder
from golf_learn.web.child.board import draw_board
from golf_learn.web.pages import STATIC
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


def misread(browser, questions):
    """The right answers that were not sent as they are or not accepted, and how many were tried."""
    faults, cases, tried = [], {}, 0
    for question in questions:
        for attempt in help_states(question):
            board = ladder.board(attempt)
            if board.entry not in ("row", "column"):
                continue
            tried += 1
            keypad = _keypad(draw_board(board))
            for action in {ladder.right_action(attempt), f"answer:{question.answer}"}:
                if action.startswith("answer:"):
                    cases[*keypad, action.removeprefix("answer:")] = attempt
                    after = ladder.act(attempt, action)
                    if not (after and (after.solved or after.step > attempt.step)):
                        faults.append(f"{action} was not accepted for {attempt}")
    page = browser.new_page()
    source = (STATIC / "entry.js").read_text(encoding="utf-8")
    sent = page.evaluate(_ENTER, [source, list(cases)])
    page.close()
    for (case, attempt), typed in zip(cases.items(), sent, strict=True):
        if set(typed) != {case[-1]}:
            faults.append(f"{case[-1]} was sent as {typed} for {attempt}")
    return faults, tried


def _keypad(html):
    assert "data-box" in html, html
    first, most = (re.search(rf'data-{name}="(-?\d+)"', html) for name in ("first", "most"))
    return html.count('data-box="digit"'), first and int(first[1]), int(most[1])
