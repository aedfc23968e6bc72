"""The pinned downloads. Each is kept in the user's cache, and checked whenever it is used."""

import hashlib
import tomllib
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from golf_learn.pocket.build import tools
from golf_learn.pocket.build.tools import BuildError

PINS_FILE = Path(__file__).parent / "pins.toml"
_PYTHON = "3.14"  # the one inside this Pyodide


@dataclass(frozen=True)
class Pin:
    name: str
    file: str
    sha256: str

    @property
    def version(self) -> str:
        return self.file.removesuffix(".tgz").split("-")[1]


def pins() -> list[Pin]:
    listed = tomllib.loads(PINS_FILE.read_text(encoding="utf-8"))
    return [Pin(name, **fields) for name, fields in listed.items()]


def cache_folder() -> Path:
    return user_cache_path("golf-learn", appauthor=False) / "pocket"


def fetch(pin: Pin, cache: Path) -> Path:
    kept = cache / pin.file
    if _is_right(kept, pin):
        return kept
    with TemporaryDirectory(dir=cache) as folder:
        failure = f"{pin.name} {pin.version} could not be fetched, so check the network"
        tools.run(_command(pin), failure, Path(folder))
        came = Path(folder) / pin.file
        if not _is_right(came, pin):
            raise BuildError(
                f"What was fetched for {pin.file} lacks the pinned hash, so it was not used."
            )
        return came.replace(kept)


def _is_right(file: Path, pin: Pin) -> bool:
    return file.is_file() and hashlib.sha256(file.read_bytes()).hexdigest() == pin.sha256


def _command(pin: Pin) -> list[str]:
    if pin.file.endswith(".tgz"):
        return [*tools.npm(), "pack", "--ignore-scripts", f"{pin.name}@{pin.version}"]
    platform = pin.file.removesuffix(".whl").rpartition("-")[2]
    for_the_browser = ["--only-binary=:all:", "--python-version", _PYTHON, "--platform", platform]
    return [*tools.pip(), "download", "--no-deps", *for_the_browser, f"{pin.name}=={pin.version}"]
