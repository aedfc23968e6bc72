const SIGNS = ["pointerdown", "keydown", "wheel"];
const QUIET_MS = 15_000;
let toldAt = 0;

export default function ({ data: path }) {
  function tell() {
    if (Math.abs(Date.now() - toldAt) < QUIET_MS) return;
    toldAt = Date.now();
    fetch(path, { method: "POST" }).catch(() => {
      toldAt = 0;
    });
  }
  for (const sign of SIGNS) document.addEventListener(sign, tell, { capture: true, passive: true });
  return () => {
    for (const sign of SIGNS) document.removeEventListener(sign, tell, { capture: true });
  };
}
