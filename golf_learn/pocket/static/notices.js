// The pages that cover everything, to tell a grown-up what has gone wrong.

import { guard } from "../../screen/static/taps.js";

const others = () => ["golf", "for-grown-ups", "news"].map((id) => document.getElementById(id));

export const noticeIsShown = () => Boolean(document.querySelector(".notice:not([hidden])"));

export function showNotice(name) {
  hideNotices();
  const notice = document.getElementById(`notice-${name}`);
  notice.hidden = false;
  for (const other of others()) other.inert = true;
  notice.querySelector("button").focus();
}

export function hideNotices() {
  for (const notice of document.querySelectorAll(".notice")) notice.hidden = true;
  for (const other of others()) other.inert = false;
  guard.redrawn();
}

// `actions` has a function for each value of a button's data-notice.
export function listenToNotices(actions) {
  for (const button of document.querySelectorAll("[data-notice]"))
    button.addEventListener("click", () => {
      if (button.dataset.notice !== "reload") hideNotices();
      actions[button.dataset.notice]();
    });
  for (const notice of document.querySelectorAll(".notice")) notice.addEventListener("keydown", (event) => event.stopPropagation());
}
