"""Reading and writing PNG files."""

from __future__ import annotations

import struct
import zlib
from collections.abc import Iterator

from .bitmap import Bitmap

SIGNATURE = b"\x89PNG\r\n\x1a\n"
LONGEST_SIDE = 2048
GREY, RGB, INDEXED, GREY_ALPHA, RGBA = 0, 2, 3, 4, 6
SAMPLES = {GREY: 1, RGB: 3, INDEXED: 1, GREY_ALPHA: 2, RGBA: 4}
# An interlaced picture's passes: the first column and row of each, and its steps across and down.
PASSES = ((0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2))


def _chunk(kind: bytes, content: bytes) -> bytes:
    return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))


def encoded(bitmap: Bitmap, opacity: bytes = b"") -> bytes:
    """`opacity` is a plane that cuts an opaque bitmap to shape."""
    *planes, own = bitmap.planes
    if min(own) < 255:
        planes = [bytes(value * 255 // (alpha or 1) for value, alpha in zip(plane, own)) for plane in planes]
        opacity = own
    planes += [opacity] if opacity else []
    pixels, stride = bytearray(len(own) * len(planes)), bitmap.width * len(planes)
    for index, plane in enumerate(planes):
        pixels[index :: len(planes)] = plane
    rows = b"".join(b"\0" + pixels[start : start + stride] for start in range(0, len(pixels), stride))
    header = struct.pack(">IIBBBBB", bitmap.width, bitmap.height, 8, RGBA if opacity else RGB, 0, 0, 0)
    return SIGNATURE + _chunk(b"IHDR", header) + _chunk(b"IDAT", zlib.compress(rows)) + _chunk(b"IEND", b"")


def _chunks(file: bytes) -> dict[bytes, bytes]:
    chunks: dict[bytes, bytes] = {}
    start = len(SIGNATURE)
    while b"IEND" not in chunks:
        size, kind = struct.unpack_from(">I4s", file, start)
        chunks[kind] = chunks.get(kind, b"") + file[start + 8 : start + 8 + size]
        start += size + 12
    return chunks


def _paeth(left: int, above: int, corner: int) -> int:
    by_left, by_above, by_corner = abs(above - corner), abs(left - corner), abs(left + above - 2 * corner)
    return left if by_left <= by_above and by_left <= by_corner else above if by_above <= by_corner else corner


FILTERS = {
    1: lambda left, above, corner: left,
    2: lambda left, above, corner: above,
    3: lambda left, above, corner: (left + above) // 2,
    4: _paeth,
}


def _unfiltered(data: bytes, stride: int, step: int) -> Iterator[bytes]:
    above = bytearray(step + stride)
    for start in range(0, len(data), stride + 1):
        row = bytearray(step) + data[start + 1 : start + 1 + stride]
        if data[start]:
            guess = FILTERS[data[start]]
            for at in range(stride):
                row[at + step] = (row[at + step] + guess(row[at], above[at + step], above[at])) & 255
        above = row
        yield bytes(row[step:])


def _widened(row: bytes, depth: int) -> bytes:
    """A byte for each sample."""
    if depth >= 8:
        return row[:: depth // 8]
    return bytes(byte >> shift & (1 << depth) - 1 for byte in row for shift in range(8 - depth, -1, -depth))


def _samples(data: bytes, width: int, height: int, depth: int, count: int, is_interlaced: bool) -> list[bytes]:
    """A plane for each of a pixel's `count` samples."""
    planes, start = [bytearray(width * height) for _ in range(count)], 0
    for left, top, across, down in PASSES if is_interlaced else ((0, 0, 1, 1),):
        columns, rows = len(range(left, width, across)), range(top, height, down)
        if columns:
            stride = (columns * count * depth + 7) // 8
            end = start + (stride + 1) * len(rows)
            lines = _unfiltered(data[start:end], stride, max(1, count * depth // 8))
            for y, line in zip(rows, lines, strict=True):
                row = _widened(line, depth)[: columns * count]
                if len(row) < columns * count:
                    raise IndexError
                for index, plane in enumerate(planes):
                    plane[y * width + left : (y + 1) * width : across] = row[index::count]
            start = end
    return list(map(bytes, planes))


def _coloured(planes: list[bytes], chunks: dict[bytes, bytes], kind: int, depth: int) -> list[bytes]:
    """Red, green, blue and opacity."""
    clear = chunks.get(b"tRNS", b"")
    if kind == INDEXED:
        tables = [*(chunks[b"PLTE"][index::3] for index in range(3)), clear]
        return [planes[0].translate(table.ljust(256, b"\xff")) for table in tables]
    if kind in (GREY, RGB):
        key = tuple(clear[0 if depth == 16 else 1 :: 2])
        planes = [*planes, bytes(255 * (pixel != key) for pixel in zip(*planes))]
    if len(planes) == 2:
        brightest = (1 << min(depth, 8)) - 1
        grey = planes[0].translate(bytes(min(255, value * 255 // brightest) for value in range(256)))
        return [grey, grey, grey, planes[1]]
    return planes


def decoded(file: bytes) -> Bitmap:
    """Raises ValueError with the cause."""
    try:
        chunks = _chunks(file)
        width, height, depth, kind, _, _, interlace = struct.unpack(">IIBBBBB", chunks[b"IHDR"])
        if not (0 < width <= LONGEST_SIDE and 0 < height <= LONGEST_SIDE):
            raise OverflowError(f"is {width} by {height} pixels, and the limit is {LONGEST_SIDE} each way")
        data = zlib.decompressobj().decompress(chunks[b"IDAT"], 16 * (width + 1) * height)
        samples = _samples(data, width, height, depth, SAMPLES[kind], bool(interlace))
        *colours, opacity = _coloured(samples, chunks, kind, depth)
    except OverflowError as error:
        raise ValueError(str(error)) from None
    except (struct.error, zlib.error, LookupError, ValueError, ZeroDivisionError):
        raise ValueError("is a damaged PNG file") from None
    if min(opacity) < 255:
        colours = [bytes(value * alpha // 255 for value, alpha in zip(plane, opacity)) for plane in colours]
    return Bitmap(width, height, (*colours, opacity))
