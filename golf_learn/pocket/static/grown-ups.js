// Shows the grown-ups' pages that Python draws, and sends their forms back.

import { showNotice } from "./notices.js";
import { about, fromCache, isSingleFile } from "./parts.js";

const LARGEST_BACKUP = 200e6; // as on the app's page
const root = document.getElementById("for-grown-ups");
let onBack = null;

// Before the child's screen hears of it, which would take Back for a tap of its own.
addEventListener(
  "popstate",
  (event) => {
    if (root.hidden) return;
    event.stopImmediatePropagation();
    onBack();
  },
  true,
);

export function grownUpsPages({ engine, facts, onClose }) {
  let busy = false;
  let hasTypst = false;
  let download = "";

  async function typstState() {
    if (isSingleFile) return "none";
    return hasTypst || (await fromCache("typst")) ? "kept" : "to-fetch";
  }

  async function fetchTypst(bar) {
    let come = 0;
    const onBytes = (count) => {
      come += count;
      if (come < about.parts.typst.size) bar.value = come / about.parts.typst.size;
      else bar.removeAttribute("value");
    };
    hasTypst ||= await engine.add("typst", onBytes).then(
      () => true,
      (error) => console.warn(error),
    );
  }

  async function send(fields, form = null) {
    if (busy) return;
    busy = true;
    try {
      const sign = form?.dataset.busy && (await showBusy(form.dataset.busy));
      const needsTypst = form?.matches("[data-needs-typst]");
      if (needsTypst) await fetchTypst(sign.querySelector("progress"));
      const file = form?.querySelector("[type=file]")?.files[0];
      if (file) engine.putFile(await bytesOf(file));
      const device = {
        ...facts(),
        version: about.version,
        typst: needsTypst && !hasTypst ? "failed" : await typstState(),
        typst_megabytes: Math.round((about.parts?.typst.size ?? 0) / 1e6),
      };
      const reply = await engine.ask({ form: fields, device });
      if (sign) sign.hidden = true;
      if (reply.trouble) showNotice(reply.trouble);
      else if (!root.hidden) show(reply, "games" in fields);
    } finally {
      busy = false;
    }
  }

  // Python holds the page still while it works, so this must be painted first.
  async function showBusy(words) {
    const sign = root.querySelector(".busy");
    sign.querySelector("span").textContent = words;
    sign.hidden = false;
    await new Promise((painted) => {
      requestAnimationFrame(() => setTimeout(painted));
      setTimeout(painted, 200); // a hidden tab paints nothing
    });
    return sign;
  }

  function show(reply, inPlace) {
    const choosing = document.activeElement?.id === "whose";
    root.innerHTML = reply.html;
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

  onBack = () => {
    setOpen(false);
    root.replaceChildren();
    onClose();
  };

  return {
    isOpen: () => !root.hidden,
    open(page) {
      if (root.hidden) history.pushState({ grownUps: true }, "");
      setOpen(true);
      send({ do: "arrive", page });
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
  // They were never written to share a page with the grown-ups' tables.
  document.getElementById("game-styles").disabled = isOpen;
}
