"""Measuring Excel's old binary format, a stream of records inside a compound file."""

import struct
from collections.abc import Iterator
from itertools import islice

from golf_learn.rosters.measuring import SizeCheck

_START, _SIZE, _TEXTS, _MORE, _TEXT_CELL, _NUMBERS = 0x809, 0x200, 0xFC, 0x3C, 0xFD, 0xBD
_LOCKED = 0x2F
_CELLS = (0x06, 0xD6, 0x203, 0x204, 0x205, 0x27E, _TEXT_CELL, _NUMBERS)
_SMALL_STREAM = 4096


def measure_xls(data: bytes) -> None:
    tally = SizeCheck()
    lengths: list[int] = []
    for kind, (body, *more) in _records(_stream(data)):
        if kind == _LOCKED:  # the rest is scrambled, and the parser stops here
            return
        if kind == _START:
            tally.next_sheet()
        elif kind == _TEXTS:
            (count,) = struct.unpack_from("<I", body, 4)
            tally.text(count)  # the parser makes room for as many texts as this claims
            lengths = list(islice(_text_lengths([body[8:], *more]), count))
        elif kind == _SIZE:
            tally.reach(*struct.unpack_from("<4xI2xH" if len(body) >= 14 else "<2xH2xH", body))
        elif kind in _CELLS:
            row, column = struct.unpack_from("<HH", body)
            tally.reach(row + 1, column + (len(body) // 6 - 1 if kind == _NUMBERS else 1))
            if kind == _TEXT_CELL:
                (index,) = struct.unpack_from("<I", body, 6)
                tally.text(sum(lengths[index : index + 1]))


def _stream(data: bytes) -> bytes:
    size = 1 << min(struct.unpack_from("<H", data, 30)[0], 12)

    def sector(number: int) -> bytes:
        return data[(number + 1) * size : (number + 2) * size]

    # The header lists enough of the table of sectors for any file within the size limit.
    table = b"".join(map(sector, struct.unpack_from("<109I", data, 76)))

    def chain(number: int, table: bytes = table) -> Iterator[int]:
        for _ in range(len(table) // 4):  # a damaged chain may be a loop
            if number >= len(table) // 4:
                return
            yield number
            (number,) = struct.unpack_from("<I", table, 4 * number)

    def joined(first: int) -> bytes:
        return b"".join(map(sector, dict.fromkeys(chain(first))))

    listing = joined(struct.unpack_from("<I", data, 48)[0])
    entries = list(struct.iter_unpack("<64s52xII4x", listing[: len(listing) // 128 * 128]))
    streams = {name.decode("utf-16-le", "replace").split("\0")[0]: at for name, *at in entries}
    first, length = streams.get("Workbook") or streams["Book"]
    if length >= _SMALL_STREAM:
        return joined(first)[:length]
    pieces, small_table = joined(entries[0][1]), joined(struct.unpack_from("<I", data, 60)[0])
    return b"".join(pieces[64 * n : 64 * n + 64] for n in chain(first, small_table))[:length]


def _records(stream: bytes) -> Iterator[tuple[int, list[bytes]]]:
    """Each with the records that continue it."""
    kind, bodies, at = 0, [b""], 0
    while at + 4 <= len(stream):
        next_kind, length = struct.unpack_from("<HH", stream, at)
        if next_kind != _MORE:
            yield kind, bodies
            kind, bodies = next_kind, []
        bodies.append(stream[at + 4 : at + 4 + length])
        at += 4 + length
    yield kind, bodies


def _text_lengths(bodies: list[bytes]) -> Iterator[int]:
    """A text may run on into the next record, which then says again how wide its letters are."""
    rest = iter(bodies)
    at = 0
    for body in rest:
        while at < len(body):
            letters, flags = struct.unpack_from("<HB", body, at)
            yield letters
            at, extras = at + 3, 0
            for flag, form, each in ((8, "<H", 4), (4, "<I", 1)):  # styles, then pronunciation
                if flags & flag:
                    extras += each * struct.unpack_from(form, body, at)[0]
                    at += struct.calcsize(form)
            while letters > (fitting := (len(body) - at) >> (flags & 1)):
                letters, body, at = letters - fitting, next(rest, b""), 1
                flags = body[0]
            at += (letters << (flags & 1)) + extras
        at -= len(body)
