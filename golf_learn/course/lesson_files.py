"""Finding and reading lesson files: the built-in ones, and a teacher's own in the data folder."""

import codecs
import logging
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial
from pathlib import Path

from golf_learn.people.typed_names import key
from golf_learn.records.file_names import as_text
from golf_learn.tutor.lessons import UNITS, Lesson, parse_lesson
from golf_learn.words.regrouping import AS_WRITTEN, WORDS, Word, in_use, reworded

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

    @property
    def name(self) -> str:
        return as_text(self.path.name)


# By folder, then by each file's name, size and time, so that it is read again once it changes.
_Seen = dict[tuple[str, int, int], LessonFile]
_last_seen: dict[Path, _Seen] = {}


def built_in_folder() -> Path:
    """Inside the package when it is installed from a wheel, and beside it in a checkout."""
    package = Path(__file__).parents[1]
    return package / FOLDER if (package / FOLDER).is_dir() else package.parent / FOLDER


def course(data_folder: Path) -> dict[str, Lesson]:
    """Every lesson that can be played, each with its unit, in the order of the course map.

    The built-in ones are in the school's word. A teacher's own stay as she wrote them.
    """
    lessons = _built_in_with(in_use())
    own = _playable(own_files(data_folder))
    added = tuple((name, frozenset(own[name].after)) for name in own if name not in lessons)
    found: dict[str, Lesson] = {}
    for name in _in_order(tuple(lessons), added):
        lesson = own.get(name) or lessons[name]
        if lesson.unit is None:
            followed = [found[other] for other in found if other in lesson.after]
            beside = lessons.get(name) or next(reversed(followed), None)
            lesson = lesson.model_copy(update={"unit": beside.unit if beside else UNITS[-1]})
        found[name] = lesson
    return dict(sorted(found.items(), key=lambda pair: UNITS.index(pair[1].unit)))


@cache
def built_in() -> tuple[LessonFile, ...]:
    return tuple(read_folder(built_in_folder()))


@cache
def _built_in_with(word: Word) -> dict[str, Lesson]:
    change = partial(reworded, word=word)
    return {name: lesson.with_text(change) for name, lesson in _playable(built_in()).items()}


def built_in_lesson(name: str) -> Lesson | None:
    return _built_in_with(in_use()).get(name)


def is_reworded(data_folder: Path, name: str) -> bool:
    """Whether the school's word changes this lesson. It is asked on every tap in one."""
    return (
        in_use() != AS_WRITTEN
        and _built_in_with(in_use()).get(name) != _built_in_with(AS_WRITTEN).get(name)
        and name not in _playable(own_files(data_folder))
    )


def own_files(data_folder: Path) -> list[LessonFile]:
    try:
        return read_folder(data_folder / FOLDER)
    except OSError:
        return []


def read_folder(folder: Path) -> list[LessonFile]:
    """In teaching order, then by id. Raises OSError when the folder cannot be listed."""
    files = _each_file(folder)
    taught = _teaching_order()
    ids = [*taught, *(file.id for file in files)]
    titled = (*files, *_each_file(built_in_folder()))
    known = _other_titles() | {key(file.lesson.title): file.id for file in titled if file.lesson}
    known |= {key(one): one for one in reversed(ids)} | {one: one for one in ids}
    first = {file.id: file for file in reversed(files) if file.lesson}
    order = {name: place for place, name in enumerate(taught)}
    files.sort(key=lambda file: (order.get(file.id, len(order)), file.id))
    return [_among_others(file, first.get(file.id), known) for file in files]


@cache
def _other_titles() -> dict[str, str]:
    """A teacher names a lesson by the title that she sees, and may change the word afterwards."""
    lessons = _playable(_each_file(built_in_folder())).items()
    return {key(reworded(one.title, word)): name for name, one in lessons for word in WORDS}


@cache
def _teaching_order() -> tuple[str, ...]:
    """The built-in lessons' ids: unit by unit, each after those that it follows."""
    lessons = _playable(_each_file(built_in_folder()))
    chained = _in_order((), tuple((name, frozenset(lessons[name].after)) for name in lessons))
    return tuple(sorted(chained, key=lambda name: UNITS.index(lessons[name].unit)))


@lru_cache(maxsize=8)
def _in_order(
    built_in: tuple[str, ...], added: tuple[tuple[str, frozenset[str]], ...]
) -> tuple[str, ...]:
    order, waiting = list(built_in), dict(added)
    while waiting:
        # A lesson waits for those it follows, unless they wait for each other.
        ready = (name for name, after in waiting.items() if waiting.keys().isdisjoint(after))
        name = next(ready, next(iter(waiting)))
        places = [order.index(other) + 1 for other in waiting.pop(name) if other in order]
        order.insert(max(places, default=len(order)), name)
    return tuple(order)


def _playable(files: Iterable[LessonFile]) -> dict[str, Lesson]:
    return {file.id: file.lesson for file in files if file.lesson}


def _among_others(
    file: LessonFile, first: LessonFile | None, known: Mapping[str, str]
) -> LessonFile:
    """`known` gives the id for each id, and for the key of its other spellings or its title."""
    if file.lesson is None or first is None:
        return file
    if first is not file:
        return replace(file, lesson=None, fault=f"name: {first.name} has the same id.")
    after = [known.get(name) or known.get(key(name)) for name in file.lesson.after]
    if None in after:
        unknown = file.lesson.after[after.index(None)]
        return replace(
            file, lesson=None, fault=f"after: No lesson has the id or title {unknown[:40]!r}."
        )
    if after == file.lesson.after:
        return file
    return replace(file, lesson=file.lesson.model_copy(update={"after": after}))


def _each_file(folder: Path) -> list[LessonFile]:
    before, files = _last_seen.get(folder, {}), []
    seen: _Seen = {}
    for path in sorted(folder.iterdir()):
        if not ((named := _NAME.fullmatch(as_text(path.name))) and path.is_file()):
            continue
        name = "-".join(re.findall(r"[^\W_]+", named["stem"].lower()))
        try:
            status = path.stat()
            stamp = (path.name, status.st_size, status.st_mtime_ns)
            seen[stamp] = file = before.get(stamp) or _read(name, path, status.st_size)
        except OSError as error:
            file = LessonFile(name, path, None, f"The file cannot be opened: {error.strerror}.")
        files.append(file)
    _last_seen[folder] = seen
    return files


def _read(name: str, path: Path, size: int) -> LessonFile:
    try:
        if not 1 <= len(name) <= LONGEST_ID:
            raise ValueError(
                f"name: Give the file a name of 1 to {LONGEST_ID} letters and numbers."
            )
        if size > MOST_BYTES:
            raise ValueError(f"A lesson file has at most {MOST_BYTES:,} bytes, not {size:,}.")
        return LessonFile(name, path, parse_lesson(_decoded(path.read_bytes())))
    except ValueError as error:
        log.info("The lesson file %s is left out. %s", path, error)
        return LessonFile(name[:LONGEST_ID] or "?", path, None, str(error))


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
