// Which taps were meant. A child's double tap is slow, and its second half must not land on
// whatever has just appeared under the finger.

const DOUBLE_TAP_MS = 700;
const LOOK_MS = 350; // after a slow answer from the server, before the new screen can have been seen
const BOUNCE_MS = 60;
const NEAR_PX = 44;
// Typing, counting, hopping and entering cards are done by tapping one button again and again.
const REPEATS = "[data-key], .grip, .tool.hop, .tool.build, .tool.undo, .ranks button, .picture-keys button";

export const repeats = (button) => Boolean(button?.matches(REPEATS));

// One for the whole document, since the second half may land on another part of it.
export const guard = guardTaps(document);

function guardTaps(root) {
  let last = { x: Infinity, y: Infinity, until: -Infinity };
  let touching = false;

  function isSlip(event) {
    // A mouse's double click is the system's to judge, and a key's click has no count at all.
    const couldBe = event.detail > 1 || (event.detail === 1 && touching);
    if (!couldBe || Math.hypot(event.clientX - last.x, event.clientY - last.y) > NEAR_PX) return false;
    const button = event.target.closest("button");
    const sameAgain = repeats(button) && button.id === last.id;
    return event.timeStamp < (sameAgain ? last.time + BOUNCE_MS : last.until);
  }

  root.addEventListener("pointerdown", (event) => (touching = event.pointerType !== "mouse"));
  root.addEventListener(
    "click",
    (event) => {
      if (isSlip(event)) {
        event.preventDefault();
        event.stopImmediatePropagation();
        return;
      }
      const { clientX: x, clientY: y, timeStamp: time } = event;
      last = { x, y, time, id: event.target.closest("button")?.id, until: -Infinity };
    },
    true,
  );

  return {
    // The page has changed, perhaps under a finger that is about to come down again.
    redrawn() {
      if (last.until > -Infinity) return;
      last.until = Math.max(last.time + DOUBLE_TAP_MS, performance.now() + LOOK_MS);
    },
  };
}
