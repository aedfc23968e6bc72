"""The pocket edition's templates, which like the child's are compiled when it is built."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemBytecodeCache

from golf_learn.pictures.icons import icon
from golf_learn.pocket.starting import COMPILED
from golf_learn.screen import templating as screen


def render(template: str, /, **values: object) -> str:
    return _environment().get_template(template).render(values)


def adapt_the_childs_screen() -> None:
    screen.environment.bytecode_cache = _compiled()
    screen.environment.globals["GROWN_UPS"] = "#"  # the page opens them itself


def compile_all() -> None:
    adapt_the_childs_screen()
    for environment in (screen.environment, _environment()):
        for name in environment.list_templates():
            environment.get_template(name)


def _compiled() -> FileSystemBytecodeCache | None:
    return FileSystemBytecodeCache(str(COMPILED)) if COMPILED.is_dir() else None


@cache
def _environment() -> Environment:
    from golf_learn.reports.tables import templates

    environment = templates(Path(__file__).parent / "templates", icon=icon)
    environment.bytecode_cache = _compiled()
    return environment
