"""Finding and reading lesson files: the built-in ones, and a teacher's own in the data folder."""

import codecs
import logging
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from golf_learn.tutor.lessons import Lesson, parse_lesson
from golf_learn.tutor.skills import SKILLS

log = logging.getLogger(__name__)

FOLDER = "lessons"
MOST_BYTES = 50_000
LONGEST_ID = 40
# Notepad adds .txt to whatever it is told, and Windows then hides it.
_NAME = re.compile(r"(?P<stem>[^.~].*?)(\.toml|\.txt)+", re.IGNORECASE)


@dataclass(frozen=True)
class LessonFile:
    id: str
    path: Path
    lesson: Lesson | None
    fault: str = ""


def built_in_folder() -> Path:
    """Inside the package when it is installed from a wheel, and beside it in a checkout."""
    package = Path(__file__).parents[1]
    return package / FOLDER if (package / FOLDER).is_dir() else package.parent / FOLDER


def course(data_folder: Path) -> dict[str, Lesson]:
    """Every lesson that can be played, in the order of the course map."""
    lessons = _playable(built_in())
    own = _playable(own_files(data_folder))
    order = list(lessons)
    waiting = [name for name in own if name not in lessons]
    while waiting:
        # A lesson waits for those it follows, unless they wait for each other.
        name = next((n for n in waiting if set(own[n].after).isdisjoint(waiting)), waiting[0])
        waiting.remove(name)
        places = [order.index(other) + 1 for other in own[name].after if other in order]
        order.insert(max(places, default=len(order)), name)
    return {name: own.get(name) or lessons[name] for name in order}


def built_in() -> list[LessonFile]:
    return read_folder(built_in_folder())


def own_files(data_folder: Path) -> list[LessonFile]:
    try:
        return read_folder(data_folder / FOLDER)
    except OSError:
        return []


def read_folder(folder: Path) -> list[LessonFile]:
    """In teaching order, then by id. Raises OSError when the folder cannot be listed."""
    named = [(path, _NAME.fullmatch(path.name)) for path in sorted(folder.iterdir())]
    files = [_file(path, name["stem"]) for path, name in named if name and path.is_file()]
    known = {*SKILLS, *(file.id for file in files)}
    first = {file.id: file for file in reversed(files) if file.lesson}
    order = {skill: place for place, skill in enumerate(SKILLS)}
    files.sort(key=lambda file: (order.get(file.id, len(order)), file.id))
    return [_among_others(file, first.get(file.id), known) for file in files]


def _playable(files: Iterable[LessonFile]) -> dict[str, Lesson]:
    return {file.id: file.lesson for file in files if file.lesson}


def _among_others(file: LessonFile, first: LessonFile | None, known: Collection[str]) -> LessonFile:
    if file.lesson is None or first is None:
        return file
    if first is not file:
        return replace(file, lesson=None, fault=f"name: {first.path.name} has the same id.")
    if unknown := [name for name in file.lesson.after if name not in known]:
        return replace(file, lesson=None, fault=f"after: No lesson has the id {unknown[0][:40]!r}.")
    return file


def _file(path: Path, stem: str) -> LessonFile:
    name = "-".join(re.findall(r"[^\W_]+", stem.lower()))
    if not 1 <= len(name) <= LONGEST_ID:
        fault = f"name: Give the file a name of 1 to {LONGEST_ID} letters and numbers."
        return LessonFile(name[:LONGEST_ID] or "?", path, None, fault)
    try:
        status = path.stat()
        return _read(name, path, status.st_size, status.st_mtime_ns)
    except OSError as error:
        return LessonFile(name, path, None, f"The file cannot be opened: {error.strerror}.")


@lru_cache(maxsize=512)
def _read(name: str, path: Path, size: int, changed: int) -> LessonFile:
    """The size and the time are only there so that a file is read again once it changes."""
    try:
        if size > MOST_BYTES:
            raise ValueError(f"A lesson file has at most {MOST_BYTES:,} bytes, not {size:,}.")
        return LessonFile(name, path, parse_lesson(_decoded(path.read_bytes())))
    except ValueError as error:
        log.info("The lesson file %s is left out. %s", path, error)
        return LessonFile(name, path, None, str(error))


def _decoded(data: bytes) -> str:
    if data.startswith((b"{\\rtf", b"PK\x03\x04")):
        raise ValueError("This is a word processor's document. Save it as plain text.")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    if b"\0" in data:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")  # what older Notepads call ANSI
