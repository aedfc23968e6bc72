// Shows what the server draws, and sends taps back. It knows no rules and no arithmetic.

import { createKeypad } from "./keypad.js";
import { createLine } from "./line.js";
import { animateCards, measureCards } from "./motion.js";
import { patch } from "./patch.js";
import { createSpeech } from "./speech.js";

const DOUBLE_TAP_MS = 350;
// Counting pips and hopping are done by tapping one button again and again, often briskly.
const SAME_BUTTON_MS = 170;

const root = document.getElementById("golf");
const speech = createSpeech(root);
const keypad = createKeypad(root, send);

let line = null;
let shown = { stamp: "" };
let moveOnTimer;
const lastTap = { time: -Infinity, x: 0, y: 0, touch: false };
let usingKeys = false;

// Streamlit calls this again whenever it reconnects, by when its page may be out of date.
export function start({ data }) {
  if (line) return;
  line = createLine({ onReply: show, onTrouble: showWaiting });
  const first = JSON.parse(new TextDecoder().decode(data));
  if (first.waiting) {
    showWaiting(first.waiting);
    look();
  } else {
    show(first);
  }
}

function showWaiting(html) {
  if (html && !shown.html) patch(root, html);
  root.classList.add("is-waiting");
}

function show(message) {
  root.classList.remove("is-waiting");
  const fresh = message.stamp !== shown.stamp;
  if (message.html !== shown.html) draw(message.html);
  keypad.redrawn(fresh);
  if (fresh) speech.say(message.speech);
  shown = message;
  planNext();
}

function draw(html) {
  const focused = document.activeElement;
  const before = measureCards(root);
  patch(root, html);
  animateCards(root, before);
  speech.redrawn();
  if (usingKeys && !focused.isConnected) refocus(focused.id);
  else if (usingKeys && !root.contains(document.activeElement)) refocus();
}

// Keyboard players land on what they were on, or else on what there is to do now.
function refocus(id) {
  const choices = [".stage [data-answer][tabindex]", ".stage button.glow", "#hurry", ".stage button"];
  const same = id && document.getElementById(id);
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
  line?.send(action, shown.stamp);
}

function look() {
  send("");
}

// The second half of a double tap must not land on whatever has just appeared under the finger.
function isDoubleTap(event, action) {
  const tap = { time: event.timeStamp, x: event.clientX, y: event.clientY, action };
  const again = action === lastTap.action && event.target.closest(".hotspot, .tap");
  const couldBe = event.detail > 1 || (event.detail === 1 && lastTap.touch);
  const near = Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < 30;
  if (couldBe && near && tap.time - lastTap.time < (again ? SAME_BUTTON_MS : DOUBLE_TAP_MS)) {
    return true;
  }
  Object.assign(lastTap, tap);
  return false;
}

root.addEventListener("pointerdown", (event) => {
  usingKeys = false;
  lastTap.touch = event.pointerType !== "mouse";
});

root.addEventListener(
  "click",
  (event) => {
    const button = event.target.closest("[data-tap]");
    const hurries = shown.wait != null && event.target.closest(".stage");
    if (!button && !hurries) {
      Object.assign(lastTap, { time: event.timeStamp, x: event.clientX, y: event.clientY });
    } else if (!isDoubleTap(event, button?.dataset.tap)) {
      send(button ? button.dataset.tap : "next");
    }
  },
  true,
);

document.addEventListener("keydown", (event) => {
  usingKeys = true;
  // A key held down would otherwise play the whole hole.
  if (event.repeat && (event.key === "Enter" || event.key === " ")) event.preventDefault();
});

// Another tab may have played on while this one was hidden.
document.addEventListener("visibilitychange", () => (document.hidden ? planNext() : look()));
