// The data folder in IndexedDB, as a list of files and their blocks.
//
// A save is one transaction, so the folder is always as it was after some whole tap. Each save also
// counts one more generation, and is refused if it was not made from the last. That is what keeps
// two tabs from writing over each other.

// These names are a stored format: later releases must go on reading them.
const NAME = "golf-learn";
const STORES = ["folder", "blocks"];
const LISTING = "listing"; // { generation, sizes by path }; a block's key is [path, number]

export class Overtaken extends Error {}

// Null in a browser that lets nothing be stored.
export async function openStorage() {
  let database = await connect().catch(() => null);
  if (!database) return null;

  // Safari drops the connection while a tab sleeps, so a failure gets one more try on a new one.
  async function twice(mode, work) {
    try {
      return await transact(database, mode, work);
    } catch (error) {
      if (error instanceof Overtaken || error.name === "QuotaExceededError") throw error;
      database.close();
      database = await connect();
      return transact(database, mode, work);
    }
  }

  function load() {
    return twice("readonly", async (folder, blocks) => {
      const asked = [folder.get(LISTING), blocks.getAllKeys(), blocks.getAll()];
      const [listing = { generation: 0, sizes: {} }, keys, contents] = await Promise.all(asked.map(result));
      return { ...listing, blocks: keys.map(([path, number], n) => ({ path, number, bytes: contents[n] })) };
    });
  }

  // Gives the new generation. With no changes, it only checks that there has been no other.
  function save(generation, changes) {
    return twice(changes ? "readwrite" : "readonly", async (folder, blocks) => {
      if (((await result(folder.get(LISTING)))?.generation ?? 0) !== generation) throw new Overtaken();
      if (!changes) return generation;
      for (const { path, from } of changes.cuts) blocks.delete(IDBKeyRange.bound([path, from], [path, Infinity]));
      for (const { path, number, bytes } of changes.blocks) blocks.put(bytes, [path, number]);
      folder.put({ generation: generation + 1, sizes: changes.sizes }, LISTING);
      return generation + 1;
    });
  }

  return { load, save };
}

async function connect() {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => STORES.map((name) => request.result.createObjectStore(name));
  const database = await result(request);
  database.onversionchange = () => database.close();
  return database;
}

async function transact(database, mode, work) {
  // Like the app's own database, it survives being killed, and does not wait for the disk.
  const transaction = database.transaction(STORES, mode, { durability: "relaxed" });
  const ended = new Promise((resolve) => {
    transaction.oncomplete = () => resolve(null);
    transaction.onabort = () => resolve(transaction.error ?? new Error("The browser gave up saving."));
  });
  let value;
  try {
    value = await work(...STORES.map((name) => transaction.objectStore(name)));
  } catch (error) {
    abandon(transaction);
    throw error;
  }
  const failure = await ended;
  if (failure) throw failure;
  return value;
}

function abandon(transaction) {
  try {
    transaction.abort();
  } catch {
    return; // it has ended already
  }
}

function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
