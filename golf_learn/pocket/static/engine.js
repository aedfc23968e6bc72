// Asks Python one thing at a time, and gives its reply only once what it changed is stored.

import { watchFolder } from "./folder.js";
import { addPart, startPython } from "./python.js";
import { Overtaken, openStorage } from "./storage.js";

const FOLDER = "/data";
const TRAY = "/tmp";
const NOTHING = { generation: 0, sizes: {}, blocks: [] };

export async function startEngine(onBytes) {
  const reading = openStorage().then(async (opened) => [opened, (await opened?.load()) ?? NOTHING]);
  const [pyodide, [storage, first]] = await Promise.all([startPython(onBytes), reading]);
  const folder = watchFolder(pyodide.FS, FOLDER);
  folder.fill(first);
  const host = pyodide.pyimport("golf_learn.pocket.starting").start(FOLDER, TRAY);
  let { generation } = first;
  let unsure = false; // whether the folder may hold something that is not stored
  let queue = Promise.resolve();

  async function goBackToWhatIsStored() {
    const stored = await storage.load();
    host.close();
    folder.fill(stored);
    generation = stored.generation;
    host.open();
    unsure = false;
  }

  async function answer(request) {
    try {
      if (unsure) await goBackToWhatIsStored();
    } catch (error) {
      return notStored(error);
    }
    const before = folder.fingerprint();
    const reply = JSON.parse(host.ask(JSON.stringify(request)));
    if (!storage) return reply;
    const needsSaving = folder.fingerprint() !== before;
    try {
      generation = await storage.save(generation, folder.changes());
      folder.markSaved();
    } catch (error) {
      // Opening the database tidies its files. That can wait, so a backup can be made with no room.
      if (!(needsSaving || error instanceof Overtaken)) return reply;
      unsure = true;
      // Another tab has played on. A tap names the page that it was made on, so asking again is safe.
      return error instanceof Overtaken ? answer(request) : notStored(error);
    }
    return reply;
  }

  function inTurn(job) {
    const done = queue.then(job);
    queue = done.catch(() => {});
    return done;
  }

  return {
    saves: Boolean(storage),
    // A reply with `trouble` names the notice to show.
    ask: (request) => inTurn(() => answer(request)).catch(stopped),
    add: (name, onMore, signal) => addPart(pyodide, name, onMore, signal),
    putFile: (bytes) => pyodide.FS.writeFile(`${TRAY}/chosen`, bytes),
    takeFile: () => pyodide.FS.readFile(`${TRAY}/made`),
  };
}

function notStored(error) {
  console.warn(error);
  return { trouble: error.name === "QuotaExceededError" ? "full" : "not-saved" };
}

function stopped(error) {
  console.error(error);
  return { trouble: "stopped" };
}
