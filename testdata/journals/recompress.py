"""Compresses the long fields of an uncompressed, non-compact journal as RHEL 8's systemd would.

systemd 252 reads xz and lz4 but writes only zstd. Usage: recompress.py xz|lz4 <in >out
"""

import lzma
import struct
import subprocess
import sys

DATA, ENTRY_ARRAY = 1, 6
FLAGS, HEADER_SIZE, TAIL_OBJECT, OBJECT_COUNT, ENTRY_ARRAY_COUNT = 12, 88, 136, 144, 232
PAYLOAD, THRESHOLD = 64, 512


def xz(plain: bytes) -> bytes:
    return lzma.compress(plain, check=lzma.CHECK_NONE, preset=0)


def lz4(plain: bytes) -> bytes:
    frame = subprocess.run(["lz4", "-c"], input=plain, capture_output=True, check=True).stdout
    (length,) = struct.unpack_from("<I", frame, 7)
    return struct.pack("<Q", len(plain)) + frame[11 : 11 + length]


def number(offset: int) -> int:
    return int.from_bytes(journal[offset : offset + 8], "little")


def aligned(size: int) -> int:
    return (size + 7) & ~7


flag, compress = {"xz": (1, xz), "lz4": (2, lz4)}[sys.argv[1]]
journal = bytearray(sys.stdin.buffer.read())
journal[FLAGS] |= flag
start = number(HEADER_SIZE)
while start <= number(TAIL_OBJECT):
    size = number(start + 8)
    end = start + aligned(size)
    if journal[start] == DATA and size - PAYLOAD >= THRESHOLD:
        packed = compress(bytes(journal[start + PAYLOAD : start + size]))
        journal[start + PAYLOAD : end] = packed.ljust(end - start - PAYLOAD, b"\0")
        struct.pack_into("<BB6xQ", journal, start, DATA, flag, PAYLOAD + len(packed))
        # An empty entry array fills the room that was saved, so that no offset moves.
        gap = start + aligned(PAYLOAD + len(packed))
        struct.pack_into("<B7xQ", journal, gap, ENTRY_ARRAY, end - gap)
        for count in (OBJECT_COUNT, ENTRY_ARRAY_COUNT):
            struct.pack_into("<Q", journal, count, number(count) + 1)
    start = end
sys.stdout.buffer.write(journal)
