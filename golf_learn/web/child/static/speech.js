// Reads Birdie's sentences aloud. Only voices on the device are used: the others would send
// each sentence to a speech service. With no such voice this does nothing.

const MUTED = "golf-learn-muted";
const LONGEST_WAIT_MS = 4000;

export function createSpeech(root) {
  const synth = window.speechSynthesis;
  let muted = remembered();
  let sentence = "";
  let done = Promise.resolve();

  function voice() {
    const local = (synth?.getVoices() ?? []).filter((v) => v.localService && /^en/i.test(v.lang));
    const home = local.filter((v) => v.lang.replace("_", "-") === navigator.language);
    return local.find((v) => v.default) ?? home[0] ?? local[0];
  }

  function speak() {
    const chosen = voice();
    if (!chosen) return;
    synth.cancel();
    const utterance = new SpeechSynthesisUtterance(sentence);
    Object.assign(utterance, { voice: chosen, lang: chosen.lang, rate: 0.95, pitch: 1.15 });
    done = new Promise((resolve) => (utterance.onend = utterance.onerror = resolve));
    synth.speak(utterance);
  }

  // The mute button is missing when a grown-up has turned this child's sound off.
  const allowed = () => !muted && root.querySelector("#mute");

  function say(text) {
    sentence = text;
    if (allowed()) speak();
    else synth?.cancel();
  }

  function redrawn() {
    root.querySelector("#mute")?.setAttribute("aria-pressed", String(muted));
  }

  root.addEventListener("click", (event) => {
    if (event.target.closest("#replay")) speak();
    if (!event.target.closest("#mute")) return;
    muted = !muted;
    remember(muted);
    redrawn();
    say(sentence);
  });

  // Browsers load their voices after the page, so the first sentence may have found none.
  if (synth && !voice()) {
    synth.addEventListener("voiceschanged", () => sentence && say(sentence), { once: true });
  }

  // A screen that moves on by itself lets its sentence end first. A tap never waits.
  const finished = () =>
    Promise.race([done, new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]);

  return { say, redrawn, finished };
}

// Storage throws in some private windows, where the choice then lasts until the tab closes.
function remembered() {
  try {
    return localStorage.getItem(MUTED) === "true";
  } catch {
    return false;
  }
}

function remember(muted) {
  try {
    localStorage.setItem(MUTED, String(muted));
  } catch {
    return;
  }
}
