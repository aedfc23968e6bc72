"""Loading Golf Learn in the browser, as quickly as may be."""

import dataclasses
import gc
import marshal
from pathlib import Path
from types import CodeType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from golf_learn.pocket.host import Host

COMPILED = Path(__file__).parent / "compiled"  # only in a build
_METHODS = COMPILED / "dataclasses"


def start(folder: str, tray: str) -> "Host":
    gc.disable()  # loading makes little garbage
    _reuse_methods(marshal.loads(_METHODS.read_bytes()))
    from golf_learn.pocket.host import Host

    host = Host(folder, tray)
    gc.freeze()  # what is loaded by now stays, so collections need not walk it
    gc.enable()
    return host


def prepare() -> None:
    """Run when the pocket edition is built, to do there what every start would do again."""
    methods: dict[str, CodeType] = {}
    _reuse_methods(methods)
    COMPILED.mkdir()
    from golf_learn.pocket import grown_ups, host, templating  # noqa: F401

    templating.compile_all()
    _METHODS.write_bytes(marshal.dumps(methods))


def _reuse_methods(known: dict[str, CodeType]) -> None:
    """A dataclass writes its methods as source and compiles that, which is a fifth of loading."""

    def run(source: str, *scopes: Any) -> None:
        if source not in known:
            known[source] = compile(source, "<string>", "exec")
        exec(known[source], *scopes)

    vars(dataclasses)["exec"] = run
