// Cards deal, slide and flip. Each card carries a key that follows it, so its path is simply
// from where that key was to where it is now.

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const SLIDE = { duration: 480, easing: "cubic-bezier(.3, .8, .3, 1)", fill: "backwards" };

export function measureCards(root) {
  const cards = new Map();
  if (stillness.matches) return cards;
  for (const card of root.querySelectorAll("[data-card]")) {
    // The holder stays put while the card inside it is still on its way.
    const box = card.parentElement.getBoundingClientRect();
    cards.set(card.dataset.card, { card, box, side: card.dataset.side });
  }
  return cards;
}

export function animateCards(root, before) {
  const now = measureCards(root);
  const pile = root.querySelector("#pile")?.getBoundingClientRect();
  let dealt = 0;
  for (const [key, { card, box, side }] of now) {
    const was = before.get(key);
    if (was) {
      slide(card, was.box, box, was.side !== side, 0);
    } else if (!before.size && pile) {
      slide(card, pile, box, side !== "down", (dealt++ * 600) / now.size);
    }
  }
}

function slide(card, from, to, flips, delay) {
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  if (!flips && Math.hypot(x, y) < 2) return;
  const scale = from.width / to.width;
  // Inside a transform, the path would turn with a card that lies sideways.
  const translate = [`${x}px ${y}px`, "0 0"];
  const transform = [`scale(${flips ? 0 : scale}, ${scale})`, "scale(1, 1)"];
  card.animate({ translate, transform }, { ...SLIDE, delay });
}
