// The keypad. Digits show at once, without the server, which alone knows what is right.

import { columnEntry, rowEntry } from "./entry.js";

const KEYBOARD = { "-": "minus", "−": "minus", Backspace: "delete", Delete: "delete", Enter: "check" };
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

export function createKeypad(root, send) {
  let entry = rowEntry(0);
  let worked = null; // the column sum whose digits are in the boxes, and not yet sent
  let clicked = null; // the button that has the focus only because it was clicked
  let since = null; // when the question appeared, if it has been in sight ever since

  const find = (selector) => root.querySelector(selector);
  const boxes = () => [...root.querySelectorAll("#board [data-box]")];
  const inColumns = () => boxes()[0]?.dataset.box === "digit";
  const usable = (button) => button && button.getAttribute("aria-disabled") !== "true";

  function show() {
    boxes().forEach((box, index) => {
      box.textContent = entry.cells()[index];
      box.classList.toggle("negative", entry.typed().startsWith("-"));
      if (!inColumns()) return;
      box.classList.toggle("now", index === entry.cursor());
      box.setAttribute("aria-label", `${box.dataset.name} ${box.textContent}`.trim());
    });
    // Once Birdie has told the number, the key to press next glows for a child who cannot read.
    const told = find("#board")?.dataset.shown;
    const next = told === undefined ? null : entry.nextKey(told);
    for (const key of root.querySelectorAll("#keypad [data-key]")) {
      key.classList.toggle("glow", key.dataset.key === next);
    }
  }

  // Timed here and not on the server, so that a slow network is never taken for a slow child.
  const took = () => (since !== null && find("#board[data-timed]") ? `@${Math.round(performance.now() - since)}` : "");
  root.ownerDocument.addEventListener("visibilitychange", () => (since = null));

  function check() {
    if (entry.typed()) {
      worked = null;
      send(`answer:${entry.typed()}${took()}`);
      return;
    }
    if (entry.cells().some(Boolean)) entry.choose(entry.cells().lastIndexOf(""));
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
      boxes()[entry.cursor()].animate({ transform: ["none", "scale(1.15)", "none"] }, 300);
    }
  }

  function press(key) {
    if (!boxes().length) return;
    if (key === "check") check();
    else entry.press(key);
    show();
  }

  function choose(box) {
    entry.choose(box);
    show();
  }

  root.addEventListener("pointerdown", (event) => (clicked = event.target.closest("button")));
  root.addEventListener("click", (event) => {
    const [button, box] = ["#keypad [data-key]", "[data-box]"].map((it) => event.target.closest(it));
    if (usable(button)) press(button.dataset.key);
    else if (box) choose(boxes().indexOf(box));
  });

  // Keys reach the document, not the root, when nothing has the focus.
  root.ownerDocument.addEventListener("keydown", (event) => {
    const [target] = event.composedPath();
    if (event.key === "Tab") clicked = null;
    if (!find("#board") || event.ctrlKey || event.metaKey || event.altKey) return;
    // Enter presses a button that the keyboard has reached. Anywhere else it checks the answer.
    const reached = target.closest?.("button:not([data-box])") && target !== clicked;
    if (event.key === "Enter" && (reached || !boxes().length)) return;
    if (event.key in ARROWS && inColumns()) choose(entry.cursor() + ARROWS[event.key]);
    const key = /^[0-9]$/.test(event.key) ? event.key : KEYBOARD[event.key];
    if (!key && event.key !== "?") return;
    event.preventDefault();
    if (event.repeat && key !== "delete") return;
    if (!key) {
      const asking = find("#key-help, #key-pass");
      if (usable(asking)) send(asking.dataset.tap);
      return;
    }
    press(key);
    // Typing takes the focus from whatever was last tapped, so that Enter then checks.
    boxes()[entry.cursor()]?.focus({ preventScroll: true });
  });

  return {
    // `appeared` is whether this page has replaced another. After a reload, it is not new to the child.
    redrawn(fresh, appeared) {
      if (appeared) since = performance.now();
      const { most, first } = find("#board")?.dataset ?? {};
      // A child may write the ones, and then go back to the blocks for the tens.
      const sum = inColumns() ? find("#board-column [role=math]").getAttribute("aria-label") : null;
      if (fresh && !(sum && sum === worked)) {
        entry = sum ? columnEntry(boxes().length, Number(first)) : rowEntry(Number(most));
        worked = sum;
      }
      show();
    },
  };
}
