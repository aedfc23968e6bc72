// The large parts. Each is gzipped, and is either inside this page or a file beside it.

import { unzip } from "./unzip.js";

export const about = JSON.parse(document.getElementById("about").textContent);
export const isSingleFile = !about.parts;

const CACHE = `golf-learn ${new URL(".", location).pathname} parts`; // the service worker's too

const keeping = [];

export class NotFetched extends Error {}

// `onBytes` hears the size of each piece that comes over the network.
export async function part(name, onBytes, signal = null) {
  if (isSingleFile) {
    const holder = document.getElementById(`part-${name}`);
    holder.remove();
    return unzip(`data:application/gzip;base64,${holder.textContent}`);
  }
  const { file } = about.parts[name];
  const kept = await fromCache(name);
  const whole = kept && (await kept.blob().then(unzip).catch(() => null));
  if (whole) return whole;
  try {
    const packed = await download(file, onBytes, signal);
    const bytes = await unzip(packed); // first, since it checks them
    keeping.push(() => cache().then((one) => one?.put(file, new Response(packed))));
    return bytes;
  } catch (cause) {
    throw new NotFetched(file, { cause });
  }
}

// Stores what has been downloaded. It is put off, so that the first screen does not wait for it.
export function keepParts() {
  return Promise.allSettled(keeping.splice(0).map((keep) => keep()));
}

export async function fromCache(name) {
  return (await cache())?.match(about.parts[name].file).catch(() => null);
}

// There is none over plain HTTP, nor in some private windows.
async function cache() {
  try {
    return await caches.open(CACHE);
  } catch {
    return null;
  }
}

async function download(file, onBytes, signal) {
  const response = await fetch(file, { signal });
  if (!response.ok) throw new Error(`The host answered ${response.status}.`);
  const counter = new TransformStream({
    transform(piece, onward) {
      onBytes(piece.length);
      onward.enqueue(piece);
    },
  });
  return new Response(response.body.pipeThrough(counter)).blob();
}
