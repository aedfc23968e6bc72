"""The large parts of the pocket edition, each gzipped: Pyodide, the libraries, and Golf Learn."""

import gzip
import hashlib
import io
import tarfile
import zlib
from collections.abc import Callable, Mapping
from pathlib import Path

from golf_learn.pocket.build import tools, trees
from golf_learn.pocket.build.fetching import PINS_FILE

Report = Callable[[float], object]  # hears what share of a step is done

_HERE = Path(__file__).parent
_RUNTIME = {"loader": "pyodide.mjs", "runtime": "pyodide.asm.mjs", "wasm": "pyodide.asm.wasm"}
_RECIPE = (PINS_FILE, _HERE / "parts.py", _HERE / "trees.py", *sorted(_HERE.glob("compil*")))
LATER = "typst"  # the one part that is fetched only when it is first needed


class PartMaker:
    """Works in an empty folder. Other people's code is slow to compile, so its parts are cached."""

    def __init__(self, downloads: Mapping[str, Path], work: Path, cache: Path, node: str) -> None:
        self._downloads, self._work, self._node = downloads, work, node
        recipe = hashlib.sha256(b"".join(path.read_bytes() for path in _RECIPE)).hexdigest()
        self._kept = cache / f"compiled-{recipe[:16]}"
        for name in ("stdlib", "library", "app"):
            (work / name).mkdir()
        _untar(downloads["pyodide"].read_bytes(), work)
        self._runtime = work / "package"

    def libraries(self, report: Report) -> dict[str, bytes]:
        names = (*_RUNTIME, "stdlib", "library", LATER)
        try:
            parts = {name: (self._kept / name).read_bytes() for name in names}
            for data in parts.values():
                gzip.decompress(data)  # which checks it
            _untar(parts["library"], self._work)
        except (OSError, EOFError, zlib.error):
            parts = self._compiled_libraries(report)
            self._kept.mkdir(exist_ok=True)
            for name, data in parts.items():
                # Whole or not at all, since another build may be reading it.
                part = self._kept / f"{name}.{self._work.name}"
                part.write_bytes(data)
                part.replace(self._kept / name)
        return parts

    def app(self, report: Report) -> bytes:
        """After `libraries`, which its templates are compiled with."""
        trees.copy_golf_learn(self._work / "app")
        self._compile(["app"], report)
        return trees.packed(self._work / "app")

    def _compiled_libraries(self, report: Report) -> dict[str, bytes]:
        work, later = self._work, self._work / "later"
        trees.unpack(self._runtime / "python_stdlib.zip", work / "stdlib")
        for name, file in self._downloads.items():
            if name != "pyodide":
                trees.unpack(file, (later if name == LATER else work) / "library")
        self._compile(["stdlib", "library"], report)
        runtime = {name: (self._runtime / file).read_bytes() for name, file in _RUNTIME.items()}
        return {name: trees.compressed(data) for name, data in runtime.items()} | {
            "stdlib": trees.packed(work / "stdlib"),
            "library": trees.packed(work / "library"),
            LATER: trees.packed(later / "library"),
        }

    def _compile(self, names: list[str], report: Report) -> None:
        folders = (self._work / name for name in names)
        total, done = sum(len(list(folder.rglob("*.py"))) for folder in folders), 0

        def count(line: str) -> None:
            nonlocal done
            done += line.startswith("compiled ")
            report(done / total)

        command = [self._node, _HERE / "compile.mjs", self._runtime, self._work, *names]
        tools.run(list(map(str, command)), "Compiling in Node.js failed", on_line=count)


def _untar(data: bytes, folder: Path) -> None:
    """Only for what has been checked: a pinned download, or a part that was made here."""
    with tarfile.open(fileobj=io.BytesIO(gzip.decompress(data))) as tar:
        for entry in filter(tarfile.TarInfo.isfile, tar):
            (folder / entry.name).parent.mkdir(parents=True, exist_ok=True)
            (folder / entry.name).write_bytes((tar.extractfile(entry) or io.BytesIO()).read())
