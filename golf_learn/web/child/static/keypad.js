// The keypad. Digits show at once, without the server, which alone knows what is right.

const KEYBOARD = { "-": "minus", "−": "minus", Backspace: "delete", Delete: "delete", Enter: "check" };

export function createKeypad(root, send) {
  let digits = "";
  let negative = false;

  const find = (selector) => root.querySelector(selector);
  const boxes = () => [...root.querySelectorAll("#board [data-box]")];
  const inRow = () => boxes()[0]?.dataset.box === "row";
  const usable = (button) => button && button.getAttribute("aria-disabled") !== "true";

  // A column is filled from the ones up, and its carries are only working.
  function typed() {
    if (inRow()) return (negative ? "-" : "") + digits;
    const answer = boxes().map((box, index) => (box.dataset.box === "digit" && digits[index]) || "");
    return answer.reverse().join("");
  }

  // Once Birdie has told the number, the key to press next glows for a child who cannot read.
  function keyToCopy() {
    const shown = find("#board")?.dataset.shown;
    if (shown === undefined) return null;
    if (!shown.startsWith(typed())) return "delete";
    const next = shown[typed().length] ?? "check";
    return next === "-" ? "minus" : next;
  }

  function show() {
    boxes().forEach((box, index) => {
      if (inRow()) {
        box.textContent = typed().replace("-", "−");
        box.classList.toggle("negative", negative);
      } else {
        box.textContent = digits[index] ?? "";
        box.classList.toggle("now", index === digits.length);
      }
    });
    const next = keyToCopy();
    for (const key of root.querySelectorAll("#keypad [data-key]")) {
      key.classList.toggle("glow", key.dataset.key === next);
    }
  }

  function check() {
    // A carry with nothing written under it is a sum half done.
    if (typed() && boxes()[digits.length - 1]?.dataset.box !== "carry") {
      send(`answer:${typed()}`);
    } else if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
      (boxes()[digits.length] ?? boxes()[0]).animate({ scale: [1, 1.15, 1] }, 300);
    }
  }

  function press(key) {
    if (!boxes().length) return;
    const room = inRow() ? Number(find("#board").dataset.most) : boxes().length;
    if (key === "check") check();
    else if (key === "minus") negative = inRow() && !negative;
    else if (key !== "delete") digits = (digits + key).slice(0, room);
    else if (digits) digits = digits.slice(0, -1);
    else negative = false;
    show();
  }

  root.addEventListener("click", (event) => {
    const button = event.target.closest("#keypad [data-key]");
    if (usable(button)) press(button.dataset.key);
  });

  // Keys reach the document, not the root, when nothing has the focus.
  root.ownerDocument.addEventListener("keydown", (event) => {
    const [target] = event.composedPath();
    if (!root.isConnected || !find("#board") || event.ctrlKey || event.metaKey || event.altKey) return;
    if (target.matches?.("input, textarea, select")) return;
    if (event.key === "Enter" && target.closest?.("button")) return;
    const key = /^[0-9]$/.test(event.key) ? event.key : KEYBOARD[event.key];
    if (!key && event.key !== "?") return;
    event.preventDefault();
    if (event.repeat && key !== "delete") return;
    if (!key) {
      if (usable(find("#key-help"))) send("help");
      return;
    }
    // Typing takes the focus from whatever was last tapped, so that Enter then checks.
    boxes()[0]?.focus({ preventScroll: true });
    press(key);
  });

  return {
    redrawn(fresh) {
      if (fresh) [digits, negative] = ["", false];
      show();
    },
  };
}
