// What the keys make of an answer. It knows nothing of the page, nor of what is right.

// One box, which holds the number as it is typed.
export function rowEntry(most) {
  let digits = "";
  let negative = false;
  const typed = () => (negative ? "-" : "") + digits;
  return {
    typed,
    cells: () => [typed().replace("-", "−")],
    cursor: () => 0,
    choose() {},
    nextKey: (wanted) => nextInOrder(wanted, typed()),
    press(key) {
      if (key === "minus") negative = !negative;
      else if (key !== "delete") digits = (digits + key).slice(0, most);
      else if (digits) digits = digits.slice(0, -1);
      else negative = false;
    },
  };
}

// The boxes under a column sum, counted from the left. A number is typed as it is said, beginning
// in the box `first`. A child who chooses a box fills that one, and then the nearest empty one.
export function columnEntry(count, first) {
  let said = "";
  let chosen = null; // the box to fill next, once the child has chosen one
  let placed = [];

  // A number too long for the boxes after `first` spreads to the left.
  const start = () => Math.min(first, count - said.length);
  const cells = () =>
    chosen === null ? Array.from({ length: count }, (_, box) => said[box - start()] ?? "") : placed;
  const cursor = () => chosen ?? Math.min(start() + said.length, count - 1);

  // A digit that was put in a box keeps its place, so with a box still to fill there is no number.
  function typed() {
    if (chosen === null) return said;
    const written = placed.map((cell) => cell || " ").join("").trimStart();
    return written.includes(" ") || !placed[first] ? "" : written;
  }

  function place(digit) {
    placed[chosen] = digit;
    const empty = [placed.indexOf("", chosen), placed.lastIndexOf("", chosen), chosen];
    chosen = empty.find((box) => box >= 0);
  }

  function erase() {
    if (!placed[chosen]) chosen = placed.findIndex(Boolean);
    if (chosen >= 0) placed[chosen] = "";
    else [said, chosen] = ["", null];
  }

  return {
    typed,
    cells,
    cursor,
    choose(box) {
      placed = cells();
      chosen = Math.max(0, Math.min(box, count - 1));
    },
    nextKey(wanted) {
      if (chosen === null) return nextInOrder(wanted, said);
      return typed() === wanted ? "check" : "delete";
    },
    press(key) {
      if (key === "minus") return;
      if (chosen === null) said = key === "delete" ? said.slice(0, -1) : (said + key).slice(0, count);
      else if (key === "delete") erase();
      else place(key);
    },
  };
}

function nextInOrder(wanted, typed) {
  if (!wanted.startsWith(typed)) return "delete";
  const next = wanted[typed.length] ?? "check";
  return next === "-" ? "minus" : next;
}
