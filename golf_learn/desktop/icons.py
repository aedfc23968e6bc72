"""Birdie in the icon formats of Windows and macOS. Each is a list of PNGs of several sizes."""

import struct

from golf_learn.printing.app_icon import icon_png

_ICO_PIXELS = (16, 32, 48, 256)
_ICNS_PIXELS = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512}


def ico() -> bytes:
    index, pictures = struct.pack("<HHH", 0, 1, len(_ICO_PIXELS)), b""
    first = len(index) + 16 * len(_ICO_PIXELS)
    for pixels in _ICO_PIXELS:
        png, side = icon_png(pixels), pixels % 256  # one byte, in which 0 means 256
        index += struct.pack("<BBBBHHII", side, side, 0, 0, 1, 32, len(png), first + len(pictures))
        pictures += png
    return index + pictures


def icns() -> bytes:
    return _block(b"icns", b"".join(_block(kind, icon_png(n)) for kind, n in _ICNS_PIXELS.items()))


def _block(kind: bytes, content: bytes) -> bytes:
    return struct.pack(">4sI", kind, 8 + len(content)) + content
