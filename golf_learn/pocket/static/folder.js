// The data folder as Python sees it, in memory, and which of its blocks have changed.
// Only those are saved, so a tap costs the same however much has been played.

const BLOCK = 4096; // SQLite's page. Part of the stored format.

// SQLite makes this one afresh from the others.
const isSaved = (path) => !path.endsWith(".sqlite-shm");

export function watchFolder(FS, root) {
  let saved = new Map(); // by path: the file's node and size, as they were last saved
  let touched = new WeakMap(); // by node: the blocks written since, and the least size it has had
  let writes = 0; // to files that are saved

  function record(node) {
    if (!touched.has(node)) touched.set(node, { blocks: new Set(), least: Infinity });
    return touched.get(node);
  }

  const { write, doTruncate } = FS;
  FS.write = (stream, buffer, offset, length, position, canOwn) => {
    const count = write.call(FS, stream, buffer, offset, length, position, canOwn);
    if (stream.path.startsWith(`${root}/`) && isSaved(stream.path)) writes++;
    const start = position ?? stream.position - count;
    for (let n = Math.floor(start / BLOCK); n * BLOCK < start + count; n++) record(stream.node).blocks.add(n);
    return count;
  };
  FS.doTruncate = (stream, node, size) => {
    doTruncate.call(FS, stream, node, size);
    record(node).least = Math.min(record(node).least, size);
  };

  function* walk(folder) {
    for (const name of FS.readdir(folder).filter((one) => one !== "." && one !== "..")) {
      const path = `${folder}/${name}`;
      const { node } = FS.lookupPath(path);
      if (FS.isDir(node.mode)) yield* walk(path);
      yield [path, node];
    }
  }

  const files = () => [...walk(root)].filter(([path, node]) => FS.isFile(node.mode) && isSaved(path));

  // Null if there are none.
  function changes() {
    const now = new Map(files());
    const cuts = [...saved.keys()].filter((path) => !now.has(path)).map((path) => ({ path, from: 0 }));
    const blocks = [];
    for (const [path, node] of now) {
      const before = saved.get(path);
      const { blocks: written, least } = record(node);
      const intact = before?.node === node ? Math.min(least, before.size) : 0;
      const numbers = new Set(written);
      if (intact !== node.usedBytes) for (let n = Math.floor(intact / BLOCK); n * BLOCK < node.usedBytes; n++) numbers.add(n);
      if (!before || node.usedBytes < before.size) cuts.push({ path, from: Math.ceil(node.usedBytes / BLOCK) });
      for (const number of numbers) {
        const [start, end] = [number * BLOCK, Math.min((number + 1) * BLOCK, node.usedBytes)];
        if (start < end) blocks.push({ path, number, bytes: node.contents.slice(start, end).buffer });
      }
    }
    const sizes = Object.fromEntries([...now].map(([path, node]) => [path, node.usedBytes]));
    return cuts.length || blocks.length ? { cuts, blocks, sizes } : null;
  }

  function markSaved() {
    saved = new Map(files().map(([path, node]) => [path, { node, size: node.usedBytes }]));
    touched = new WeakMap();
  }

  function fill({ sizes, blocks }) {
    FS.mkdirTree(root);
    for (const [path, node] of [...walk(root)]) FS[FS.isDir(node.mode) ? "rmdir" : "unlink"](path);
    const contents = new Map(Object.entries(sizes).map(([path, size]) => [path, new Uint8Array(size)]));
    for (const { path, number, bytes } of blocks) {
      const room = contents.get(path)?.subarray(number * BLOCK);
      room?.set(new Uint8Array(bytes).subarray(0, room.length));
    }
    for (const [path, bytes] of contents) {
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      FS.writeFile(path, bytes, { canOwn: true });
    }
    markSaved();
  }

  // Differs whenever a file has been written to, added or removed.
  const fingerprint = () => `${writes} ${files().length}`;

  return { changes, markSaved, fill, fingerprint };
}
