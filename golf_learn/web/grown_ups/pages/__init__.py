"""The grown-ups' pages, in the order of the menu. Each is imported when it is first needed."""

from importlib import import_module
from types import ModuleType

# Each page's icon. Its title is `grown_ups.menu.<page>` in the catalogue.
PAGES = {
    "child": "face",
    "group": "groups",
    "work": "assignment",
    "check_ups": "fact_check",
    "course": "flag",
    "whiteboard": "co_present",
    "worksheets": "print",
    "people": "tune",
    "class_list": "playlist_add",
    "devices": "devices",
    "data": "save",
}


def module(page: str) -> ModuleType:
    return import_module(f"{__name__}.{page}")
