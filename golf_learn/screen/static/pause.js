// The hand points to a move only once the child has had time to think, and has done nothing.

const PAUSE_MS = 7000;

export function watchForPause(root) {
  let timer;

  function begin() {
    clearTimeout(timer);
    root.classList.remove("paused");
    if (root.querySelector(".is-calm")) return; // there it comes only with the help key
    timer = setTimeout(() => root.classList.add("paused"), PAUSE_MS);
  }

  for (const sign of ["pointerup", "keydown"]) addEventListener(sign, begin);
  return { redrawn: begin };
}
