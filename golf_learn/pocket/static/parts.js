// The large parts. Each is gzipped, and is either inside this page or a file beside it.

export const about = JSON.parse(document.getElementById("about").textContent);
export const isSingleFile = !about.parts;

const CACHE = `golf-learn ${new URL(".", location).pathname} parts`; // the service worker's too

export class NotFetched extends Error {}

// `onBytes` hears the size of each piece that comes over the network.
export async function part(name, onBytes = () => {}) {
  if (isSingleFile) {
    const holder = document.getElementById(`part-${name}`);
    holder.remove();
    return unzip(await fetch(`data:application/gzip;base64,${holder.textContent}`));
  }
  const { file } = about.parts[name];
  const kept = await fromCache(name);
  const whole = kept && (await unzip(kept).catch(() => null));
  if (whole) return whole;
  try {
    const packed = await download(file, onBytes);
    const bytes = await unzip(new Response(packed)); // first, since it checks them
    await (await cache())?.put(file, new Response(packed)).catch(() => {});
    return bytes;
  } catch (cause) {
    throw new NotFetched(file, { cause });
  }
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

async function download(file, onBytes) {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`The host answered ${response.status}.`);
  const counter = new TransformStream({
    transform(piece, onward) {
      onBytes(piece.length);
      onward.enqueue(piece);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

async function unzip(response) {
  const plain = new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await plain.arrayBuffer());
}
