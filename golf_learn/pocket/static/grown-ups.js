// Shows the grown-ups' pages that Python draws, and sends their forms back.

import { guard } from "../../screen/static/taps.js";
import { showNotice } from "./notices.js";
import { about, fromCache, isSingleFile } from "./parts.js";

const LARGEST_BACKUP = 200e6; // as on the app's page
const root = document.getElementById("for-grown-ups");
let onBack = null;
let onForward = null;

// A reload starts at the game, so Back must not come to these pages from there.
if (history.state?.grownUps) history.replaceState(null, "");

// Before the child's screen hears of it, which would take Back for a tap of its own.
addEventListener(
  "popstate",
  (event) => {
    if (root.hidden && !event.state?.grownUps) return;
    event.stopImmediatePropagation();
    (root.hidden ? onForward : onBack)?.();
  },
  true,
);

export function grownUpsPages({ engine, facts, onClose }) {
  let sending = null; // the form under way, which leaving gives up
  let hasTypst = false;
  let download = "";

  async function typstState() {
    if (isSingleFile) return "none";
    return hasTypst || (await fromCache("typst")) ? "kept" : "to-fetch";
  }

  async function fetchTypst(sign, words, signal) {
    const bar = sign.querySelector("progress");
    let come = 0;
    const onBytes = (count) => {
      come += count;
      if (come < about.parts.typst.size) bar.value = come / about.parts.typst.size;
      else bar.removeAttribute("value");
    };
    if ((await typstState()) === "to-fetch") await showBusy(sign, words);
    hasTypst ||= await engine.add("typst", onBytes, signal).then(
      () => true,
      (error) => console.warn(error),
    );
  }

  async function send(fields, form = null) {
    if (sending) return;
    sending = new AbortController();
    const { signal } = sending;
    const sign = root.querySelector(".busy");
    try {
      const { busy, needsTypst } = form?.dataset ?? {};
      if (busy) await showBusy(sign, busy);
      if (needsTypst) await fetchTypst(sign, needsTypst, signal).then(() => showBusy(sign, busy));
      const file = form?.querySelector("[type=file]")?.files[0];
      if (file) engine.putFile(await bytesOf(file));
      const device = {
        ...facts(),
        version: about.version,
        typst: needsTypst && !hasTypst ? "failed" : await typstState(),
        typst_megabytes: Math.round((about.parts?.typst.size ?? 0) / 1e6),
      };
      if (signal.aborted) return;
      const reply = await engine.ask({ form: fields, device });
      if (sign) sign.hidden = true;
      if (reply.trouble) showNotice(reply.trouble);
      else if (!signal.aborted) show(reply, "games" in fields);
    } finally {
      if (!signal.aborted) sending = null;
    }
  }

  // Python holds the page still while it works, so this must be painted first.
  async function showBusy(sign, words) {
    sign.querySelector("span").textContent = words;
    sign.hidden = false;
    await new Promise((painted) => {
      requestAnimationFrame(() => setTimeout(painted));
      setTimeout(painted, 200); // a hidden tab paints nothing
    });
  }

  function show(reply, inPlace) {
    const choosing = document.activeElement?.id === "whose";
    root.innerHTML = reply.html;
    guard.redrawn();
    if (!inPlace) root.scrollTop = 0;
    const first = root.querySelector(choosing ? "#whose" : "[data-first]") ?? root.querySelector("h1");
    first?.focus({ preventScroll: true });
    URL.revokeObjectURL(download);
    if (!reply.download) return;
    const [name, type] = reply.download;
    download = URL.createObjectURL(new Blob([engine.takeFile()], { type }));
    Object.assign(root.querySelector("#download"), { href: download, download: name }).click();
  }

  const submit = (form) => send(Object.fromEntries(new FormData(form)), form);

  root.addEventListener("submit", (event) => {
    event.preventDefault();
    submit(event.target);
  });
  root.addEventListener("change", ({ target }) => target.matches("[type=file], [data-at-once] *") && submit(target.form));
  root.addEventListener("click", ({ target }) => {
    if (target.id !== "to-the-game" || target.disabled) return;
    target.disabled = true; // a second tap would go back out of the site
    history.back();
  });
  root.addEventListener("keydown", (event) => event.stopPropagation()); // the game's keys rest

  function arrive(page) {
    setOpen(true);
    send({ do: "arrive", page });
  }

  onForward = () => arrive("progress");
  onBack = () => {
    sending?.abort();
    sending = null;
    setOpen(false);
    root.replaceChildren();
    onClose();
  };

  return {
    isOpen: () => !root.hidden,
    open(page) {
      if (root.hidden) history.pushState({ grownUps: true }, "");
      arrive(page);
    },
  };
}

// One that is far too large, or cannot be read, goes as an empty file, which is no backup either.
async function bytesOf(file) {
  const contents = file.size > LARGEST_BACKUP ? [] : await file.arrayBuffer().catch(() => []);
  return new Uint8Array(contents);
}

function setOpen(isOpen) {
  root.hidden = !isOpen;
  guard.redrawn();
  // They were never written to share a page with the grown-ups' tables.
  document.getElementById("game-styles").disabled = isOpen;
}
