// Starts Pyodide from our own parts. It runs on the page's thread, because a page opened from disk
// may not start the kind of worker that Pyodide needs.

import { part } from "./parts.js";

export const FIRST_PARTS = ["loader", "runtime", "wasm", "library", "app"];
const EMPTY_ZIP = "data:application/zip;base64,UEsFBgAAAAAAAAAAAAAAAAAAAAAAAA==";
const DOUBT_MS = 8000;

export class TooOld extends Error {}

export async function startPython(onBytes) {
  const [loader, runtime, wasm, ...trees] = await Promise.all(FIRST_PARTS.map((name) => part(name, onBytes)));
  const addresses = [address(loader, "text/javascript"), address(runtime, "text/javascript"), address(wasm, "application/wasm")];
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([import(addresses[0]), import(addresses[1])]);
  const libraries = [];
  const loading = loadPyodide({
    createPyodideModule,
    indexURL: `${addresses[2]}#`, // it adds a file's name, which then counts for nothing
    stdLibURL: EMPTY_ZIP, // ours is in the library part, compiled
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
    env: { PYTHONPATH: "/stdlib:/library:/app", PYTHONDONTWRITEBYTECODE: "1" },
    fsInit: async (FS) => libraries.push(...trees.flatMap((tree) => untar(FS, tree))),
  });
  const pyodide = await unlessRefused(loading, wasm);
  addresses.forEach(URL.revokeObjectURL);
  await link(pyodide, libraries);
  return pyodide;
}

export async function addPart(pyodide, name, onBytes) {
  await link(pyodide, untar(pyodide.FS, await part(name, onBytes)));
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
}

// Pyodide would wait for ever in a browser that refuses its WebAssembly.
function unlessRefused(loading, wasm) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => WebAssembly.validate(wasm) || reject(new TooOld()), DOUBT_MS);
    loading.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

// An import would compile them on the spot, which Chrome forbids for anything large.
async function link(pyodide, libraries) {
  for (const path of libraries) await pyodide._api.loadDynlib(path);
}

function address(bytes, type) {
  return URL.createObjectURL(new Blob([bytes], { type }));
}

// Of a plain tar that holds only files. Gives the paths of the compiled libraries in it.
function untar(FS, tar) {
  const decoder = new TextDecoder();
  const field = (at, length) => decoder.decode(tar.subarray(at, at + length)).split("\0")[0];
  const folders = new Set();
  const libraries = [];
  for (let at = 0; tar[at]; ) {
    const path = `/${[field(at + 345, 155), field(at, 100)].filter(Boolean).join("/")}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    const size = parseInt(field(at + 124, 12), 8);
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    FS.writeFile(path, tar.subarray(at + 512, at + 512 + size), { canOwn: true });
    if (path.endsWith(".so")) libraries.push(path);
    at += 512 * (1 + Math.ceil(size / 512));
  }
  return libraries;
}
