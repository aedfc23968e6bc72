"""Having Windows itself write a .lnk file, through its IShellLinkW and IPersistFile."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import byref, c_int, c_void_p, c_wchar_p
from pathlib import Path
from typing import Any
from uuid import UUID

_SHELL_LINK = UUID("00021401-0000-0000-c000-000000000046").bytes_le
_I_SHELL_LINK_W = UUID("000214f9-0000-0000-c000-000000000046").bytes_le
_I_PERSIST_FILE = UUID("0000010b-0000-0000-c000-000000000046").bytes_le
_IN_THIS_PROCESS = 1
# Each method's place in its interface.
_QUERY_INTERFACE, _RELEASE = 0, 2
_SET_DESCRIPTION, _SET_ARGUMENTS, _SET_ICON_LOCATION, _SET_PATH = 7, 11, 17, 20
_SAVE = 6


def save(file: Path, *, target: Path, arguments: str, icon: Path, description: str) -> None:
    with new_link() as (link, its_file):
        call(link, _SET_PATH, c_wchar_p(str(target)))
        call(link, _SET_ARGUMENTS, c_wchar_p(arguments))
        call(link, _SET_ICON_LOCATION, c_wchar_p(str(icon)), c_int(0))
        call(link, _SET_DESCRIPTION, c_wchar_p(description))
        call(its_file, _SAVE, c_wchar_p(str(file)), c_int(True))


@contextmanager
def new_link() -> Iterator[tuple[c_void_p, c_void_p]]:
    """An empty link, as its two interfaces."""
    if sys.platform != "win32":
        raise OSError("only Windows has shell links")
    ole, link, its_file = ctypes.OleDLL("ole32"), c_void_p(), c_void_p()
    ole.CoUninitialize.restype = None
    ole.CoInitialize(None)
    try:
        ole.CoCreateInstance(_SHELL_LINK, None, _IN_THIS_PROCESS, _I_SHELL_LINK_W, byref(link))
        call(link, _QUERY_INTERFACE, ctypes.c_char_p(_I_PERSIST_FILE), ctypes.pointer(its_file))
        yield link, its_file
    finally:
        for interface in filter(None, (its_file, link)):
            call(interface, _RELEASE)
        ole.CoUninitialize()


def call(interface: c_void_p, place: int, *arguments: Any) -> None:
    """A method that fails raises OSError."""
    if sys.platform != "win32":
        raise OSError("only Windows has shell links")
    method = ctypes.WINFUNCTYPE(ctypes.HRESULT, *map(type, arguments))(place, f"method {place}")
    method(interface, *arguments)
