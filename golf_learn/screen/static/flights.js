// A bot's whole turn as one movement. The page already shows how the turn ended, so stand-ins fly
// over it, from halt to halt, while the cards that they stand for are hidden.

// In milliseconds: when a card reaches each halt, and when it leaves.
const HALTS = [[480, 700], [1100, 1550], [2000, 2000]];
const WHOLE = 2000;

export function flyTurn(root, before, onCard) {
  const layer = root.querySelector(".flights");
  const playing = [];
  const play = (element, frames) => playing.push(element.animate(frames, WHOLE));
  for (const flight of layer.children) {
    const halts = flight.dataset.halts.split(" ").map((halt) => haltAt(root, halt));
    // It may first have been the card that the child has just put down.
    const was = before.get(flight.dataset.of);
    const first = was ? { box: was.box, up: was.side === "up" } : halts[0];
    const times = [[0, first], ...halts.flatMap((halt, n) => HALTS[n].map((time) => [time, halt]))];
    play(flight, times.map(([time, { box }]) => ({ offset: time / WHOLE, ...placed(box, layer) })));
    const face = flight.querySelector(".face");
    if (face) play(face, times.map(([time, { up }]) => ({ offset: time / WHOLE, scale: `${+up} 1` })));
    const card = root.querySelector(`[data-card="${flight.dataset.of}"]`);
    if (card) play(card, { visibility: ["hidden", "hidden"] });
  }
  // While it lasts the layer takes any tap, which ends it, so no move is made on a table unseen.
  play(layer, { visibility: ["visible", "visible"] });
  const timers = HALTS.slice(1).map(([time]) => setTimeout(onCard, time - 150));
  root.classList.add("flying");
  const land = () => {
    for (const animation of playing.splice(0)) animation.cancel();
    timers.forEach(clearTimeout);
    root.classList.remove("flying");
  };
  playing[0].onfinish = land;
  layer.onclick = (event) => {
    event.stopPropagation();
    land();
  };
  return land;
}

function haltAt(root, halt) {
  const [spot, side] = halt.split(":");
  const box = root.querySelector(`#${spot}`).getBoundingClientRect();
  if (spot !== "hand") return { box, up: side === "up" };
  const { width, height } = root.querySelector("#pile").getBoundingClientRect();
  const middle = new DOMRect(box.x + box.width / 2 - width * 0.6, box.y + box.height / 2 - height * 0.6, width * 1.2, height * 1.2);
  return { box: middle, up: side === "up" };
}

function placed(box, layer) {
  const { x, y } = layer.getBoundingClientRect();
  return { transform: `translate(${box.x - x}px, ${box.y - y}px) scale(${box.width / layer.firstElementChild.offsetWidth})` };
}
