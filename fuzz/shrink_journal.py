"""Copies a native journal from stdin to stdout without the megabytes of its hash tables."""

import struct
import sys

DATA, ENTRY, COMPACT = 1, 3, 16
journal = sys.stdin.buffer.read()
(flags,) = struct.unpack_from("<I", journal, 12)
(at,) = struct.unpack_from("<Q", journal, 88)
(tail,) = struct.unpack_from("<Q", journal, 136)
item, step = ("<I", 4) if flags & COMPACT else ("<Q", 16)

out = bytearray(journal[:at])
moved: dict[int, int] = {}
while at <= tail:
    kind, size = struct.unpack_from("<B7xQ", journal, at)
    body = bytearray(journal[at : at + (size + 7) // 8 * 8])
    if kind == ENTRY:
        for place in range(64, size, step):
            struct.pack_into(item, body, place, moved[struct.unpack_from(item, body, place)[0]])
    if kind in (DATA, ENTRY):
        moved[at] = len(out)
        struct.pack_into("<Q", out, 136, len(out))
        out += body
    at += len(body)
sys.stdout.buffer.write(out)
