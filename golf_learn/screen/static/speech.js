// Reads Birdie's sentences aloud. With no suitable voice this does nothing.

import { chooseVoice } from "./voices.js";

const MUTED = "golf-learn-muted";
const LONGEST_WAIT_MS = 4000;

export function createSpeech(root) {
  const synth = window.speechSynthesis;
  let muted = remembered();
  let sentence = "";
  let utterance = null; // kept, or the browser may collect it before it has ended
  let done = Promise.resolve();
  let heard = false; // whether any sentence has yet been let through

  const voice = () => chooseVoice(synth?.getVoices() ?? [], navigator.languages);

  function speak() {
    const chosen = voice();
    if (!chosen) return;
    synth.cancel();
    utterance = new SpeechSynthesisUtterance(sentence);
    const manner = root.querySelector("#page.is-quiet") ? { rate: 1, pitch: 1 } : { rate: 0.95, pitch: 1.15 };
    Object.assign(utterance, { voice: chosen, lang: chosen.lang, ...manner });
    done = new Promise((resolve) => {
      utterance.onerror = resolve;
      utterance.onstart = () => (heard = true);
      utterance.onend = () => {
        heard = true;
        resolve();
      };
    });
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

  // An iPad drops every sentence until one has been begun inside a tap, and ours begin when the
  // server answers. So the first tap says what has gone unheard.
  function wake() {
    if (!heard && allowed()) speak();
  }

  root.addEventListener("click", (event) => {
    if (event.target.closest("#mute")) {
      muted = !muted;
      remember(muted);
      redrawn();
      say(sentence);
    } else if (event.target.closest("#replay")) {
      speak();
    } else {
      wake();
    }
  });
  root.ownerDocument.addEventListener("keydown", wake);

  // Browsers load their voices after the page, so the first sentence may have found none.
  if (synth && !voice()) {
    synth.addEventListener?.("voiceschanged", () => sentence && say(sentence), { once: true });
  }

  // A screen that moves on by itself lets its sentence end first. One that was dropped never ends.
  async function finished() {
    if (!(synth?.speaking || synth?.pending)) return;
    await Promise.race([done, new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]);
  }

  return { say, redrawn, finished, allowed };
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
