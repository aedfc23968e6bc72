// Pieces follow the finger. Python lists where each may be dropped and what move that makes, so
// this knows only distances.

const STARTS_PX = 7;
const STILL_A_TAP_PX = 22; // a small finger slides as it taps
const NEAR_PX = 28; // a drop that is missed by more than this was not meant
const NEAR_THE_LINE_PX = 130; // a ball is carried through the air
const ANYWHERE_PX = 40; // how far to go, for a drop that has no place

export function createDrag(root, send) {
  let held = null;
  let dragged = false;

  const drops = () => [...root.querySelectorAll(".drop")].filter((drop) => drop.dataset.from === held.grip.id);

  function nearest({ clientX: x, clientY: y }, gone) {
    const away = (drop) => {
      if (drop.hidden) return Math.max(0, 2 * ANYWHERE_PX - gone);
      const { left, right, top, bottom } = drop.getBoundingClientRect();
      return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
    };
    const [best] = drops().map((drop) => ({ drop, away: away(drop) })).sort((a, b) => a.away - b.away);
    const near = held.grip.closest(".on-line") ? NEAR_THE_LINE_PX : NEAR_PX;
    return best && { drop: best.drop, reached: best.away < Math.min(gone, near) };
  }

  // Pieces that are not under the finger come to it.
  function lift(name) {
    const within = name === "tool" ? held.grip : held.grip.closest(".board");
    const pieces = [...within.querySelectorAll(`[data-lift~="${name}"]`)];
    if (pieces[0] === held.pieces[0] && pieces.length === held.pieces.length) return;
    putDown();
    for (const piece of pieces) for (const motion of piece.getAnimations({ subtree: true })) motion.cancel();
    const boxes = pieces.map((piece) => piece.getBoundingClientRect());
    const reach = (finger, low, high) => {
      const [from, to] = [Math.min(...boxes.map((box) => box[low])), Math.max(...boxes.map((box) => box[high]))];
      return finger < from || finger > to ? finger - (from + to) / 2 : 0;
    };
    held.pieces = pieces;
    held.reach = [reach(held.x, "left", "right"), reach(held.y, "top", "bottom")];
  }

  function putDown() {
    for (const piece of root.querySelectorAll(".held")) {
      const from = piece.style.transform;
      piece.style.transform = "";
      piece.classList.remove("held");
      if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
        piece.animate({ transform: [from, "none"] }, { duration: 220, easing: "ease-out" });
      }
    }
  }

  function light(chosen) {
    for (const drop of root.querySelectorAll(".drop")) {
      drop.classList.toggle("open", drop.dataset.from === held?.grip.id);
      drop.classList.toggle("chosen", drop === chosen);
    }
  }

  // The next drawing's motion starts from where the pieces were let go.
  function droppedAt([x, y]) {
    root.style.setProperty("--dx", x);
    root.style.setProperty("--dy", y);
  }

  root.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return;
    const grip = event.button === 0 && event.target.closest("[data-grip]");
    held = grip ? { grip, x: event.clientX, y: event.clientY, pieces: [], offset: [0, 0] } : null;
    dragged = false;
    droppedAt([0, 0]);
  });
  root.ownerDocument.addEventListener("keydown", () => droppedAt([0, 0]));

  addEventListener("pointermove", (event) => {
    if (!held || !event.isPrimary) return;
    const way = [event.clientX - held.x, event.clientY - held.y];
    held.gone = Math.hypot(...way);
    dragged ||= held.gone > STARTS_PX;
    const found = dragged && nearest(event, held.gone);
    if (!found) return;
    lift(found.drop.dataset.lifts);
    held.chosen = found.reached ? found.drop : null;
    light(held.chosen);
    for (const piece of held.pieces) {
      const scale = piece.ownerSVGElement?.getScreenCTM().a ?? 1;
      held.offset = way.map((along, axis) => (along + held.reach[axis]) / scale);
      piece.style.transform = `translate(${held.offset[0]}px, ${held.offset[1]}px)`;
      piece.classList.add("held");
    }
  });

  function letGo(event) {
    if (!held || !event.isPrimary) return;
    const { grip, chosen, gone, offset } = held;
    held = null;
    if (!dragged) return;
    light(null);
    const slipped = gone < STILL_A_TAP_PX && (grip.dataset.tap ?? grip.dataset.also);
    const move = event.type === "pointerup" && (slipped || chosen?.dataset.move);
    if (move && send(move)) droppedAt(offset);
    else putDown();
  }
  addEventListener("pointerup", letGo);
  addEventListener("pointercancel", letGo);

  // A drag that ends on the button where it began is not a tap too.
  addEventListener("click", (event) => dragged && event.detail > 0 && event.stopPropagation(), true);

  // On a line with few marks, a tap puts the ball on the nearest.
  root.addEventListener("click", (event) => {
    const line = event.target.closest("[data-tap-drops]");
    if (!line) return;
    const away = (mark) => {
      const { left, width } = mark.getBoundingClientRect();
      return Math.abs(left + width / 2 - event.clientX);
    };
    const [mark] = [...line.querySelectorAll(".drop, .grip")].sort((a, b) => away(a) - away(b));
    if (mark.dataset.move) send(mark.dataset.move);
  });

  return {
    // Whatever the reply did not take away goes back to its place.
    answered() {
      if (held) held.pieces = [];
      else putDown();
    },
  };
}
