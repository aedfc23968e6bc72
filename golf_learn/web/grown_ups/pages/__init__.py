"""The grown-ups' pages, in the order of the menu. Each is imported when it is first needed."""

from importlib import import_module
from types import ModuleType
from typing import NamedTuple


class PageLink(NamedTuple):
    title: str
    icon: str


PAGES = {
    "child": PageLink("One child", "face"),
    "group": PageLink("Class", "groups"),
    "worksheets": PageLink("Print", "print"),
    "people": PageLink("Children and settings", "tune"),
    "class_list": PageLink("Add a class list", "playlist_add"),
    "devices": PageLink("Devices and PIN", "devices"),
    "data": PageLink("Backups and exports", "save"),
}


def module(page: str) -> ModuleType:
    return import_module(f"{__name__}.{page}")
