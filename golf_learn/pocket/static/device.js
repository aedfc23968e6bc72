// What this browser will do with the saved games, and the strip that tells a grown-up.

const SEEN = "golf-learn-news-seen";

const isIOS = /iP(ad|hone|od)/.test(navigator.userAgent) || (navigator.platform === "MacIntel" && navigator.maxTouchPoints > 1);
const kind = isIOS ? "ios" : navigator.vendor?.startsWith("Apple") ? "safari" : "other";
const installed = navigator.standalone === true || matchMedia("(display-mode: standalone)").matches;

export function watchDevice({ saves, offline, onAdvice }) {
  const strip = document.getElementById("news");
  let promised = false;
  let seen = remembered();

  function storage() {
    if (!saves) return "unsaved";
    // Safari clears a site that has not been visited for a week, unless it has an icon of its own.
    return (kind === "other" ? promised : installed) ? "kept" : "at-risk";
  }

  const news = () => [offline(), storage()].filter((name) => document.getElementById(`news-${name}`));

  function redraw() {
    const now = news();
    for (const item of strip.querySelectorAll(":scope > :not(#news-close)")) item.hidden = !now.includes(item.id.slice("news-".length));
    strip.hidden = now.every((name) => seen.includes(name));
  }

  // Firefox asks the user, so nothing waits for the answer.
  async function askToKeep() {
    promised = await (navigator.storage?.persist?.() ?? Promise.resolve(false)).catch(() => false);
    redraw();
  }

  strip.addEventListener("click", ({ target }) => {
    if (target.id === "news-close") {
      seen = news();
      remember(seen);
      redraw();
    } else if (target.matches("button")) {
      onAdvice();
    }
  });
  addEventListener("appinstalled", askToKeep);
  if (saves) askToKeep();
  redraw();

  return { redraw, facts: () => ({ offline: offline(), storage: storage(), kind, installed, locale: navigator.language }) };
}

function remembered() {
  try {
    return localStorage.getItem(SEEN)?.split(" ") ?? [];
  } catch {
    return [];
  }
}

function remember(names) {
  try {
    localStorage.setItem(SEEN, names.join(" "));
  } catch {
    return;
  }
}
