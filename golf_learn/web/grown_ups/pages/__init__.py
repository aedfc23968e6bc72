"""The grown-ups' pages, in the order of the menu. Each is imported when it is first needed."""

from importlib import import_module
from types import ModuleType
from typing import NamedTuple


class Entry(NamedTuple):
    title: str
    icon: str


PAGES = {
    "child": Entry("One child", "face"),
    "group": Entry("Class", "groups"),
    "worksheets": Entry("Print", "print"),
    "people": Entry("Children and settings", "tune"),
    "class_list": Entry("Add a class list", "playlist_add"),
    "devices": Entry("Devices and PIN", "devices"),
    "data": Entry("Backups and exports", "save"),
}


def module(page: str) -> ModuleType:
    return import_module(f"{__name__}.{page}")
