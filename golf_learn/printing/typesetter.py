"""The one call to typst. It imports nothing of ours, so that it starts quickly as a script."""

import json
import os
import sys
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import typst

TEMPLATES = Path(__file__).parent / "templates"


def typeset(template: str, data: str, font_folder: str, system_fonts: bool, **options: Any) -> Any:
    import typst

    return typst.compile(
        str(TEMPLATES / f"{template}.typ"),
        font_paths=fonts(font_folder, system_fonts),
        sys_inputs={"data": data},
        **options,
    )


@cache
def fonts(folder: str, system: bool) -> "typst.Fonts":
    import typst

    return typst.Fonts(system, False, [folder])


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(10)
    import typst  # now, while the job is still being put together

    if sent := sys.stdin.buffer.read():  # nothing comes if that fails
        sys.stdout.buffer.write(typeset(*json.loads(sent)))
        sys.stdout.buffer.flush()
        os._exit(0)  # the pack is waiting, and there is nothing here worth tidying up
