// Keeps the site for offline use. The build puts VERSION, FILES and PARTS before this.
// biome-ignore-all lint/correctness/noUndeclaredVariables: those three

const PREFIX = `golf-learn ${new URL(".", location).pathname} `;
const PAGES = `${PREFIX}${VERSION}`;
// Shared with the page and between versions. A part is named by its hash, so it is fetched once.
const SHARED = `${PREFIX}parts`;

addEventListener("install", (event) => event.waitUntil(Promise.all([...FILES.map(keepFile), ...PARTS.map(keepPart)])));

async function keepFile(name) {
  const response = await fetch(name, { cache: "no-cache" });
  const body = await response.blob();
  // A host may still be giving out the old page, whose parts are about to go.
  const whole = response.ok && (name !== "index.html" || (await body.text()).includes(VERSION));
  if (!whole) throw new Error(`${name} is not of this version.`);
  // A copy, because a page cannot be answered with a response that was redirected.
  await (await caches.open(PAGES)).put(name, new Response(body));
}

async function keepPart({ file, integrity, later }) {
  const cache = await caches.open(SHARED);
  if (!later && !(await cache.match(file))) await cache.add(new Request(file, { integrity }));
}

// The page says when: between games.
addEventListener("message", ({ data }) => data === "take-over" && self.skipWaiting());

addEventListener("activate", (event) => event.waitUntil(forgetOldVersions().then(() => self.clients.claim())));

async function forgetOldVersions() {
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== PAGES && name !== SHARED) await caches.delete(name);
  const cache = await caches.open(SHARED);
  for (const { url } of await cache.keys()) if (!PARTS.some(({ file }) => url.endsWith(file))) await cache.delete(url);
}

addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const asked = origin + pathname.replace(/\/$/, "/index.html");
  const name = FILES.find((file) => new URL(file, location).href === asked);
  if (name) event.respondWith(caches.match(name, { cacheName: PAGES }).then((kept) => kept ?? fetch(event.request)));
});
