"""What a browser has stored, opened with the app's own code. Tests know the right tap from that.

It reads IndexedDB by the format in docs/pocket.md, and shares no code with the page.
"""

import json
import shutil
from base64 import b64decode
from pathlib import Path
from tempfile import TemporaryDirectory

from golf_learn.pocket import BROWSER
from golf_learn.site import open_site
from tests.device import Device

BLOCK = 4096
# Gives the sizes, and the blocks that this page has not been seen to hold already.
READ = """async () => {
  const result = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
  const database = await result(indexedDB.open("golf-learn"));
  const reading = database.transaction(["folder", "blocks"]);
  const [folder, store] = ["folder", "blocks"].map((name) => reading.objectStore(name));
  const [listing, keys, contents] =
    await Promise.all([folder.get("listing"), store.getAllKeys(), store.getAll()].map(result));
  database.close();
  const before = (window.seenBlocks ??= new Map()), blocks = [];
  keys.forEach((key, n) => {
    const bytes = new Uint8Array(contents[n]), old = before.get(String(key));
    if (old?.length === bytes.length && old.every((byte, at) => byte === bytes[at])) return;
    before.set(String(key), bytes);
    blocks.push([...key, btoa(String.fromCharCode(...bytes))]);
  });
  return JSON.stringify({ sizes: listing.sizes, blocks });
}"""

WRITE = """async (files) => {
  const request = indexedDB.open("golf-learn", 1);
  const stores = ["folder", "blocks"];
  request.onupgradeneeded = () => stores.map((name) => request.result.createObjectStore(name));
  await new Promise((done) => (request.onsuccess = done));
  const writing = request.result.transaction(stores, "readwrite"), sizes = {};
  for (const [path, text] of Object.entries(files)) {
    const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    sizes[path] = bytes.length;
    for (let n = 0; n * 4096 < bytes.length; n++)
      writing.objectStore("blocks").put(bytes.slice(n * 4096, (n + 1) * 4096).buffer, [path, n]);
  }
  writing.objectStore("folder").put({ generation: 7, sizes }, "listing");
  await new Promise((done) => (writing.oncomplete = done));
  request.result.close();
}"""


class StoredCopy:
    def __init__(self):
        self._scratch = TemporaryDirectory()
        self._blocks, self.site = {}, None

    def device(self, read):
        """From what READ gave. Tapping on the device changes only this copy."""
        read = json.loads(read)
        self._blocks |= {(path, n): b64decode(text) for path, n, text in read["blocks"]}
        folder = Path(self._scratch.name) / "data"
        if self.site:
            self.site.database.close()
            shutil.rmtree(folder)
        for path, size in read["sizes"].items():
            file = folder / path.removeprefix("/data/")
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(b"".join(self._blocks[path, n] for n in range(-(-size // BLOCK))))
            assert file.stat().st_size == size
        self.site = open_site(folder)
        device = Device(self.site)
        device.id = BROWSER
        return device

    def close(self):
        if self.site:
            self.site.database.close()
        self._scratch.cleanup()
