"""Building the pocket edition."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from golf_learn.pocket.build import editions, fetching, page, tools
from golf_learn.pocket.build.parts import PartMaker, Report
from golf_learn.pocket.build.tools import BuildError

# Hears what is being done, and the share done of it all.
OnProgress = Callable[[str, float], object]


def build(folder: Path, progress: OnProgress = lambda doing, share: None) -> None:
    """Into a new folder, or over an earlier build. Raises BuildError."""

    def step(doing: str, start: float, end: float) -> Report:
        progress(doing, start)
        return lambda share: progress(doing, start + share * (end - start))

    try:
        _check_folder(folder)
        node, pins = tools.node(), fetching.pins()
        cache = fetching.cache_folder()
        for needed in (cache, folder / editions.PARTS):
            needed.mkdir(parents=True, exist_ok=True)
        downloads = {}
        for number, pin in enumerate(pins):
            progress(f"Fetching {pin.name}", 0.25 * number / len(pins))
            downloads[pin.name] = fetching.fetch(pin, cache)
        with TemporaryDirectory() as work:
            maker = PartMaker(downloads, Path(work), cache, node)
            parts = maker.libraries(step("Compiling the libraries", 0.25, 0.8))
            parts["app"] = maker.app(step("Compiling Golf Learn", 0.8, 0.95))
        progress("Writing the pages", 0.95)
        _write(folder, editions.files(parts, downloads))
    except OSError as error:
        where = f" ({error.filename})" if error.filename else ""
        raise BuildError(
            f"It was not built: {(error.strerror or str(error)).lower()}{where}."
        ) from error
    progress("Done", 1)


def _check_folder(folder: Path) -> None:
    """Hidden files, such as git's, may be there. Anything else must be from an earlier build."""
    if folder.is_file():
        raise BuildError(f"{folder} is a file, so name a folder.")
    index = folder / editions.INDEX
    if index.is_file() and page.MARK.encode() in index.read_bytes():
        return
    # A build that failed early leaves an empty folder for the parts.
    if any(path.is_file() or any(path.iterdir()) for path in folder.glob("[!.]*")):
        raise BuildError(f"{folder} has other files in it, so choose a new or empty folder.")


def _write(folder: Path, files: dict[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).write_bytes(data)
    for part in (folder / editions.PARTS).glob("*.bin"):
        if part.relative_to(folder).as_posix() not in files:
            part.unlink()
