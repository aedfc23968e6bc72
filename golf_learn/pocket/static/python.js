// Starts Pyodide from our own parts. It runs on the page's thread, because a page opened from disk
// may not start the kind of worker that Pyodide needs.

import { keepParts, part } from "./parts.js";

export const FIRST_PARTS = ["loader", "runtime", "wasm", "stdlib", "library", "app"];
const EMPTY_ZIP = "data:application/zip;base64,UEsFBgAAAAAAAAAAAAAAAAAAAAAAAA==";
const DOUBT_MS = 8000;

export class TooOld extends Error {}

export async function startPython(onBytes) {
  const coming = FIRST_PARTS.map((name) => part(name, onBytes));
  // Python starts with the first four, while the rest are still being unzipped.
  const [pyodide, trees] = await Promise.all([startPyodide(...coming), Promise.all(coming.slice(4))]);
  await install(pyodide, trees);
  return pyodide;
}

async function startPyodide(loader, runtime, comingWasm, stdlib) {
  const script = async (coming) => import(address(await coming, "text/javascript"));
  const [{ loadPyodide }, { default: createPyodideModule }, wasm] = await Promise.all([script(loader), script(runtime), comingWasm]);
  const wasmAddress = address(wasm, "application/wasm");
  const loading = loadPyodide({
    createPyodideModule,
    indexURL: `${wasmAddress}#`, // it adds a file's name, which then counts for nothing
    stdLibURL: EMPTY_ZIP, // ours comes compiled
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
    env: { PYTHONPATH: "/stdlib:/library:/app", PYTHONDONTWRITEBYTECODE: "1" },
    fsInit: async (FS) => untar(FS, await stdlib),
  });
  return unlessRefused(loading, wasm).finally(() => URL.revokeObjectURL(wasmAddress));
}

export async function addPart(pyodide, name, onBytes, signal) {
  const tree = await part(name, onBytes, signal);
  await keepParts();
  await install(pyodide, [tree]);
}

// Pyodide would wait for ever in a browser that refuses its WebAssembly.
function unlessRefused(loading, wasm) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => WebAssembly.validate(wasm) || reject(new TooOld()), DOUBT_MS);
    loading.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

async function install(pyodide, trees) {
  // An import would compile these on the spot, which Chrome forbids for anything large.
  for (const path of trees.flatMap((tree) => untar(pyodide.FS, tree))) await pyodide._api.loadDynlib(path);
  pyodide.pyimport("importlib").invalidate_caches();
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
