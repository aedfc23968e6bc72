"""Run by compile.mjs, inside Pyodide. The browser then has nothing to compile."""

import importlib
import py_compile
from pathlib import Path


def main(*trees: str) -> None:
    for tree in trees:
        for source in sorted(Path("/", tree).rglob("*.py")):
            # Alembic finds the migrations by their names.
            if "migrations" not in source.parts or tree != "app":
                _compile(source, ours=tree == "app")
            print(f"compiled {source}", flush=True)
    if "app" in trees:
        importlib.invalidate_caches()  # its folders came after Python started
        from golf_learn.pocket.starting import prepare

        prepare()


def _compile(source: Path, *, ours: bool) -> None:
    """Other people's code goes without its docstrings, but Pyodide reads its own."""
    whole = ours or any(part.endswith("pyodide") for part in source.parts)
    py_compile.compile(
        str(source),
        str(source.with_suffix(".pyc")),
        doraise=True,
        optimize=0 if whole else 2,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
    source.unlink()
