"""Where each format of video keeps its notes."""

import itertools
import re
import struct
import zlib
from collections.abc import Iterator
from contextlib import suppress

from kiosk.exhibit.frozen import frozen
from kiosk.store.releases.positions.notes import PLACE_WORDS, Bytes, zero

_FIRST_BOXES = (b"ftyp", b"moov", b"mdat", b"wide", b"free", b"skip")
# These hold QuickTime's, 3GP's and each camera maker's positions, and nothing that playing needs.
_NOTE_BOXES = (b"udta", b"meta", b"uuid", b"XMP_", b"gps ")
# Action cameras and drones log their path in a track of data or of subtitles.
_NOTE_TRACKS = (b"meta", b"data", b"camm", b"text", b"sbtl", b"subt")

_MATROSKA = b"\x1a\x45\xdf\xa3"
_SEGMENT = b"\x18\x53\x80\x67"
_TAGS = b"\x12\x54\xc3\x67"
# The id of an element that players skip, and the first byte of a length that takes eight.
_VOID = b"\xec\x01"
_VOID_HEAD_BYTES = 9

_OGG_HEAD_BYTES = 27
_OGG_COMMENT = re.compile(PLACE_WORDS + rb"[\w.-]{0,40}=")
_REVERSED_BITS = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


@frozen
class _Box:
    kind: bytes
    start: int
    body: int
    end: int


def blank(data: Bytes) -> None:
    if data[4:8] in _FIRST_BOXES:
        blank_mp4(data, 0)
    elif data[:4] == _MATROSKA:
        _blank_matroska(data)
    elif data[:4] == b"OggS":
        _blank_ogg(data)


def blank_mp4(data: Bytes, start: int) -> None:
    top = list(_boxes(data, start, len(data)))
    for movie in [box for box in top if box.kind == b"moov"]:
        within = list(_boxes(data, movie.body, movie.end))
        for track in [box for box in within if box.kind == b"trak"]:
            within += _boxes(data, track.body, track.end)
            with suppress(KeyError, struct.error):
                _blank_note_track(data, track, start)
        for box in (*top, *within):
            if box.kind in _NOTE_BOXES:
                data[box.start + 4 : box.start + 8] = b"free"
            # An earlier edit may have left old notes behind as free space.
            if box.kind in (*_NOTE_BOXES, b"free", b"skip"):
                zero(data, box.body, box.end)


def _boxes(data: Bytes, start: int, end: int) -> Iterator[_Box]:
    while start + 8 <= end:
        size = int.from_bytes(data[start : start + 4])
        body = start + 8
        if size == 1:
            size = int.from_bytes(data[body : body + 8])
            body += 8
        elif size == 0:
            size = end - start
        if not body <= start + size <= end:
            return
        yield _Box(bytes(data[start + 4 : start + 8]), start, body, start + size)
        start += size


def _inside(data: Bytes, box: _Box) -> dict[bytes, _Box]:
    return {inner.kind: inner for inner in _boxes(data, box.body, box.end)}


def _blank_note_track(data: Bytes, track: _Box, file_start: int) -> None:
    media = _inside(data, _inside(data, track)[b"mdia"])
    handler = media[b"hdlr"].body + 8
    if data[handler : handler + 4] not in _NOTE_TRACKS:
        return
    tables = _inside(data, _inside(data, media[b"minf"])[b"stbl"])

    def rows(kind: bytes, shape: str, skipped: int = 8) -> Iterator[tuple[int, ...]]:
        return struct.iter_unpack(shape, data[tables[kind].body + skipped : tables[kind].end])

    common_size = struct.unpack_from(">I", data, tables[b"stsz"].body + 4)[0]
    sizes = (size for (size,) in rows(b"stsz", ">I", 12))
    samples_from_chunk = {first: samples for first, samples, _ in rows(b"stsc", ">III")}
    chunks = rows(b"co64", ">Q") if b"co64" in tables else rows(b"stco", ">I")
    samples = 0
    for number, (offset,) in enumerate(chunks, 1):
        samples = samples_from_chunk.get(number, samples)
        length = common_size * samples or sum(itertools.islice(sizes, samples))
        zero(data, file_start + offset, file_start + offset + length)


def _blank_matroska(data: Bytes) -> None:
    at = 0
    while at + _VOID_HEAD_BYTES < len(data):
        length_at = at + _width(data[at])
        width = _width(data[length_at])
        body = length_at + width
        end = body + int.from_bytes(data[length_at:body]) % 2 ** (7 * width)
        name = data[at:length_at]
        if name == _TAGS and end <= len(data) and re.search(PLACE_WORDS, data[body:end]):
            zero(data, at, end)
            data[at : at + _VOID_HEAD_BYTES] = _VOID + (end - at - _VOID_HEAD_BYTES).to_bytes(7)
        at = body if name == _SEGMENT else end


def _width(first_byte: int) -> int:
    """Matroska tells how many bytes a number takes by the zeros that it starts with."""
    return min(8, 9 - first_byte.bit_length())


def _blank_ogg(data: Bytes) -> None:
    """The comments are in the first pages, whose position in the stream is still zero."""
    at = 0
    while data[at : at + 4] == b"OggS" and at + _OGG_HEAD_BYTES < len(data):
        if int.from_bytes(data[at + 6 : at + 14], "little", signed=True) > 0:
            return
        body = at + _OGG_HEAD_BYTES + data[at + _OGG_HEAD_BYTES - 1]
        end = body + sum(data[at + _OGG_HEAD_BYTES : body])
        comments = list(_OGG_COMMENT.finditer(data[body:end]))
        for comment in comments:
            value = body + comment.end()
            stop = _end_of_comment(data, body + comment.start(), value, end)
            data[value:stop] = b" " * (stop - value)
        if comments:
            zero(data, at + 22, at + 26)
            data[at + 22 : at + 26] = _ogg_checksum(bytes(data[at:end]))
        at = end


def _end_of_comment(data: Bytes, within_name: int, value: int, page_end: int) -> int:
    """Its length stands before its name, in four bytes of which the last is zero."""
    name = data.rfind(b"\0", 0, within_name) + 1
    length = int.from_bytes(data[name - 4 : name], "little")
    return max(value, min(name + length, page_end, len(data)))


def _ogg_checksum(page: bytes) -> bytes:
    """Ogg's is zlib's with the bits in the other order, and neither end inverted."""
    checksum = zlib.crc32(page.translate(_REVERSED_BITS), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return checksum.to_bytes(4).translate(_REVERSED_BITS)
