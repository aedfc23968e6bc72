// Starts the pocket edition: the child's own screen, connected to a Python inside the page.

// First, because it must hear Back before the screen does.
import { grownUpsPages } from "./grown-ups.js";
import { start } from "../../screen/static/screen.js";
import { watchDevice } from "./device.js";
import { startEngine } from "./engine.js";
import { hideNotices, listenToNotices, noticeIsShown, showNotice } from "./notices.js";
import { keepOffline } from "./offline.js";
import { about, NotFetched } from "./parts.js";
import { FIRST_PARTS, TooOld } from "./python.js";

const actions = { reload: () => location.reload() };
listenToNotices(actions);
if (!document.documentElement.matches(".too-old")) startEngine(showFetching()).then(play, failed);

function showFetching() {
  const bar = document.getElementById("fetched");
  const total = about.parts && FIRST_PARTS.reduce((sum, name) => sum + about.parts[name].size, 0);
  let come = 0;
  return (count) => {
    come += count;
    if (come < total) bar.value = come / total;
    else bar.removeAttribute("value");
  };
}

function failed(error) {
  console.warn(error);
  if (error instanceof TooOld) document.documentElement.className = "too-old";
  else showNotice(error instanceof NotFetched ? "not-fetched" : "stopped");
}

function play(engine) {
  let onReply = null;
  let tapsWaiting = 0;
  let device = null;
  let offline = null;

  async function ask(action = "", stamp = "") {
    const reply = await engine.ask({ action, stamp });
    if (action) tapsWaiting--;
    if (reply.trouble) showNotice(reply.trouble);
    else onReply(reply);
    if (device) offline.takeOver();
    else firstShown(reply);
  }

  // One tap at a time, as with a server. Home may jump the queue.
  function send(action, stamp) {
    if (tapsWaiting && action !== "home") return false;
    if (pages.isOpen() || (device && noticeIsShown())) return false;
    if (action) tapsWaiting++;
    ask(action, stamp);
    return true;
  }

  // Only now, so that nothing competes with the start.
  function firstShown(reply) {
    if (!reply.trouble) (engine.saves ? hideNotices : showNotice)("no-storage");
    // The grown-ups' button is on the first screen and at home, and never in a game.
    const mayChange = () => (document.getElementById("grown-ups") && !pages.isOpen()) || reply.trouble === "newer";
    offline = keepOffline({ mayChange, onChange: () => device.redraw() });
    device = watchDevice({ saves: engine.saves, offline: offline.state, onAdvice: () => pages.open("device") });
  }

  const pages = grownUpsPages({ engine, facts: () => device.facts(), onClose: () => ask() });
  Object.assign(actions, { close: () => ask(), backups: () => pages.open("backups") });
  document.getElementById("golf").addEventListener("click", (event) => {
    if (!event.target.closest("#grown-ups")) return;
    event.preventDefault();
    pages.open("progress");
  });
  start((screen) => {
    ({ onReply } = screen);
    return { send };
  });
}
