// Has the site kept for offline use, and lets a new version take over when `mayChange()` says so.

import { isSingleFile, keepParts } from "./parts.js";

export function keepOffline({ mayChange, onChange }) {
  let state = isSingleFile ? "file" : navigator.serviceWorker ? "fetching" : "cannot";
  let registration = null;
  let outOfDate = false;

  function become(next) {
    state = next;
    onChange();
  }

  function takeOver() {
    if (!mayChange()) return;
    if (outOfDate) location.reload();
    else if (registration?.active) registration.waiting?.postMessage("take-over");
  }

  function follow(worker) {
    worker?.addEventListener("statechange", () => {
      if (worker.state === "activated") become("ready");
      if (worker.state === "redundant" && state !== "ready") become("not-yet");
      takeOver();
    });
  }

  async function register() {
    await keepParts(); // first, or the service worker would fetch them all again
    try {
      // With no network, only asking for the one that is there succeeds.
      const found = await navigator.serviceWorker.getRegistration();
      const ours = found?.active && found.scope === new URL(".", location).href;
      registration = ours ? found : await navigator.serviceWorker.register("service-worker.js");
    } catch (error) {
      become(error.name === "SecurityError" ? "cannot" : "not-yet");
      return;
    }
    registration.onupdatefound = () => follow(registration.installing);
    follow(registration.installing ?? registration.waiting);
    become(registration.active ? "ready" : "fetching");
    takeOver();
    if (registration.active) registration.update().catch(() => {});
  }

  if (state === "fetching") {
    // The first worker of all takes charge of a page that is already its own version.
    let controlled = Boolean(navigator.serviceWorker.controller);
    navigator.serviceWorker.addEventListener("controllerchange", () => {
      outOfDate ||= controlled;
      controlled = true;
      takeOver();
    });
    // An app on a home screen may stay open for weeks.
    addEventListener("online", register);
    document.addEventListener("visibilitychange", () => document.hidden || register());
    register();
  }

  return { state: () => state, takeOver };
}
