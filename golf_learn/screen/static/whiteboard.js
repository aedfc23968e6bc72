// The whiteboard: a clicker's keys, the full screen, the blank screen, and typing a sum.

const FORWARD = ["PageDown", "ArrowRight", "ArrowDown", " "];
const BACKWARD = ["PageUp", "ArrowLeft", "ArrowUp"];
const BLANK = ["b", "B", "."];
const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];
const STARTS_A_SUM = /^[-−–+=?_(\d]$/; // even where it is a slip, so that no key of it is lost
const SIGN_AT_THE_END = / ?[-−+=] ?$|.$/;

export function createWhiteboard(root, send) {
  let tabbed = false; // the focus was put on a button with Tab, so space is meant for that
  let filled = false; // the screen is filled at the first touch, and after that only on request
  let ahead = null; // what has been typed of a sum while its box is still on the way
  let asked = false; // for that box. A tap that is still being answered puts it off
  let entered = false; // Enter came before the box did
  let lastBox = null;

  const find = (selector) => root.querySelector(selector);
  const isUp = () => Boolean(find("#page.on-whiteboard"));
  const isBlank = () => root.classList.contains("is-blank");
  const box = () => find("#own-text");
  const showSum = () => send(`show:${box().value}`);

  // A browser may refuse, and an iPhone has no such thing. The board then stays in its window.
  function fillScreen() {
    filled = true;
    if (!document.fullscreenElement) document.documentElement.requestFullscreen?.().catch(() => {});
  }

  function write(text) {
    const { selectionStart: start, selectionEnd: end, value, maxLength } = box();
    const erased = text || start < end ? 0 : (value.slice(0, start).match(SIGN_AT_THE_END)?.[0].length ?? 0);
    // A minus with no number before it belongs to the number after it.
    const written = text === " − " && !/[\d?)] *$/.test(value.slice(0, start)) ? "−" : text;
    if (value.length - (end - start) + written.length <= maxLength) {
      box().setRangeText(written, start - erased, end, "end");
    }
    fit();
    box().focus();
  }

  function fit() {
    box().style.setProperty("--letters", box().value.length);
  }

  // What a key does here, or nothing if it is left to the page.
  function meaning({ key, shiftKey, target }) {
    if (isBlank()) return MODIFIERS.includes(key) ? null : () => root.classList.remove("is-blank");
    if (key === "F5") return fillScreen; // a clicker's "start the show", which would reload
    if (key === "PageUp") return () => find("#tap-backward")?.click();
    if (box()) return key === "PageDown" || (key === "Enter" && target === box()) ? showSum : null;
    if (ahead !== null && key.length === 1) return () => typeAhead(key);
    if (ahead !== null && key === "Enter") return () => (entered = true);
    if (ahead !== null && key === "Backspace") return () => (ahead = ahead.slice(0, -1));
    if (STARTS_A_SUM.test(key) && find("#tap-type") && !find("#keypad")) return () => typeAhead(key);
    if (key === " " && tabbed && target.matches("button")) return null;
    if (shiftKey) return null; // with an arrow or B it is a move on the picture
    if (BLANK.includes(key)) return () => root.classList.add("is-blank");
    if (FORWARD.includes(key)) return () => find("#tap-forward")?.click();
    return BACKWARD.includes(key) ? () => find("#tap-backward")?.click() : null;
  }

  function typeAhead(key) {
    ahead = (ahead ?? "") + key;
    asked ||= send("type");
  }

  // Before the page's own listeners, which give the arrows and B other meanings.
  addEventListener(
    "keydown",
    (event) => {
      if (!isUp() || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key === "Tab") tabbed = true;
      const act = meaning(event);
      if (!act) {
        if (box() && event.key.length === 1 && !(event.key === " " && tabbed)) box().focus();
        return;
      }
      event.preventDefault();
      event.stopImmediatePropagation();
      if (event.key !== " ") tabbed = false;
      if (!event.repeat) act(); // a key held down would run on to the answer
    },
    true,
  );
  // Firefox presses the focused button as space comes up, whatever was done as it went down.
  addEventListener("keyup", (event) => isUp() && event.key === " " && !tabbed && event.preventDefault(), true);

  root.addEventListener("pointerdown", () => (tabbed = false));
  root.addEventListener("input", fit);
  root.addEventListener("click", ({ target }) => {
    if (!isUp() || target.closest("#leave")) return;
    const key = target.closest("[data-writes]");
    if (key) write(key.dataset.writes);
    else if (target.closest("#own-show")) showSum();
    else if (target.closest("#blank-board")) root.classList.remove("is-blank");
    if (!target.closest("#full-screen")) {
      if (!filled) fillScreen();
    } else if (document.fullscreenElement) {
      filled = true;
      document.exitFullscreen();
    } else {
      fillScreen();
    }
  });

  return {
    redrawn() {
      if (!isUp()) root.classList.remove("is-blank");
      if (box()) {
        if (box() !== lastBox) box().setSelectionRange(box().value.length, box().value.length);
        if (ahead) write(ahead);
        fit();
        box().focus();
        if (entered) queueMicrotask(showSum); // once the screen has taken this page's stamp
      } else if (ahead !== null && !asked && find("#tap-type")) {
        queueMicrotask(() => typeAhead(""));
        return;
      }
      [ahead, asked, entered, lastBox] = [null, false, false, box()];
    },
  };
}
