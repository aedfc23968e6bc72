// Shows what Python draws, and sends taps back. It knows no rules, no arithmetic and no server.

import { catchBack } from "./back.js";
import { createDrag } from "./drag.js";
import { flyTurn } from "./flights.js";
import { createKeypad } from "./keypad.js";
import { animateCards, measureCards } from "./motion.js";
import { patch } from "./patch.js";
import { watchForPause } from "./pause.js";
import { listenForShortcuts } from "./shortcuts.js";
import { createSounds } from "./sounds.js";
import { createSpeech } from "./speech.js";
import { guard, repeats } from "./taps.js";
import { createWhiteboard } from "./whiteboard.js";

const root = document.getElementById("golf");
const speech = createSpeech(root);
const sounds = createSounds(root, speech.allowed);
const keypad = createKeypad(root, send);
const back = catchBack(root, send);
const drag = createDrag(root, send);
const pause = watchForPause(root);
const whiteboard = createWhiteboard(root, send);
listenForShortcuts(root);

let connection = null;
let shown = { stamp: "" };
let moveOnTimer;
let land = null; // ends the showing of a bot's turn
let usingKeys = false;
const early = []; // taps on buttons that repeat, made before the last tap was answered

// `connect({ onReply, onTrouble })` gives an object whose `send(action, stamp)` says whether it took
// the tap. With no first reply the screen asks for one. Starting it again changes nothing.
export function start(connect, first = {}) {
  if (document.documentElement.matches(".too-old")) return;
  if (connection) {
    if (first.waiting && !shown.html) showWaiting(first.waiting);
    return;
  }
  connection = connect({ onReply: show, onTrouble: showWaiting });
  if (first.html) show(first);
  else send("opened");
  if (first.waiting) showWaiting(first.waiting);
}

function showWaiting(html) {
  if (html && !shown.html) patch(root, html);
  root.classList.add("is-waiting");
}

function show(reply) {
  root.classList.remove("is-waiting");
  const changed = reply.html !== shown.html;
  const fresh = reply.stamp !== shown.stamp;
  const focused = document.activeElement;
  if (changed) draw(reply.html);
  drag.answered();
  // First, because it marks the box that is to be filled.
  keypad.redrawn(fresh || changed, fresh && Boolean(shown.html));
  if (changed && usingKeys && !root.contains(document.activeElement)) refocus(focused.id);
  // Once a picture is worked to its end, the answer is next.
  if (fresh && usingKeys && focused.matches(".work:not(.tapping) .grip")) root.querySelector(".box.now, output.now")?.focus();
  if (fresh && usingKeys) root.querySelector(".is-calm #hurry")?.focus();
  if (fresh) speech.say(reply.speech);
  if (fresh) sounds.play(reply.sound);
  shown = reply;
  planNext();
  const waiting = document.getElementById(early.shift());
  if (waiting) send(waiting.dataset.tap);
  else early.length = 0;
}

function draw(html) {
  land?.();
  const before = measureCards(root);
  const flown = root.querySelector(".flights")?.id;
  const atTable = root.querySelector("#pile");
  patch(root, html);
  animateCards(root, before);
  const turn = root.querySelector(".flights")?.id;
  land = atTable && before.size && turn && turn !== flown ? flyTurn(root, before, () => sounds.play("card")) : null;
  for (const part of [guard, speech, back, pause, whiteboard]) part.redrawn();
}

// Keyboard players land on what they were on, or else on what there is to do now.
function refocus(id) {
  const choices = [
    ".stage output.now",
    "#key-made",
    ".stage button.glow:not([data-key])",
    ".stage .work:not(.tapping) .box.now",
    ".stage button.grip",
    ".stage button.tool:not([aria-disabled])",
    "#hurry",
    ".stage button",
  ];
  const same = id ? document.getElementById(id) : null;
  const target = same?.matches("button") ? same : choices.map((c) => root.querySelector(c)).find(Boolean);
  target?.focus();
}

function planNext() {
  clearTimeout(moveOnTimer);
  if (document.hidden) return;
  if (shown.wait == null) {
    if (shown.look_after) moveOnTimer = setTimeout(look, shown.look_after * 1000);
    return;
  }
  const { stamp } = shown;
  moveOnTimer = setTimeout(async () => {
    await speech.finished();
    if (shown.stamp === stamp) send("next");
  }, shown.wait * 1000);
}

function send(action) {
  return connection?.send(action, shown.stamp);
}

function look() {
  send("");
}

root.addEventListener("pointerdown", () => (usingKeys = false));

root.addEventListener("click", (event) => {
  const also = event.target.closest("[data-also]")?.dataset.also; // it stands in for a button
  const button = event.target.closest("[data-tap]");
  if (also) {
    send(also);
  } else if (button) {
    if (button.getAttribute("aria-disabled") === "true") return;
    if (!send(button.dataset.tap) && repeats(button)) early.push(button.id);
  } else if (shown.wait != null && event.target.closest(".stage")) {
    send("next");
  }
});

document.addEventListener("keydown", (event) => {
  usingKeys = true;
  // A key held down would otherwise play the whole hole.
  if (event.repeat && (event.key === "Enter" || event.key === " ")) event.preventDefault();
});

// Another tab may have played on while this one was hidden.
document.addEventListener("visibilitychange", () => (document.hidden ? planNext() : look()));
