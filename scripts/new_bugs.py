#!/usr/bin/env python3
"""Lists the bugs in OpenShift's release notes that have no record and were not set aside.

Exits 1 if there are any. docs/bugs.md says how to go on.
"""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

# With no word boundary, since the notes also print OOCPBUGS.
BUG_ID = re.compile(r"OCPBUGS-\d+")
HEADING = re.compile(r"[#=]+ ")
ADVISORY = re.compile(r"\bRH[A-Z]A-.*\b\d+\.\d+\.(\d+)")
STREAM = re.compile(r"\d+\.\d+")


class Mention(NamedTuple):
    bug: str
    release: str
    section: str
    line: int


def mentions(notes: str, stream: str) -> Iterator[Mention]:
    """Each id, with the release under whose heading it stands."""
    release, section, is_code = f"{stream}.0", "", False
    for number, line in enumerate(notes.splitlines(), 1):
        is_code ^= line.lstrip().startswith("```")
        if HEADING.match(line) and not is_code:
            section = line.lstrip("#= ")
            # Only the last number is taken, since the 4.20 notes print 4.20.5 as 4.2.5.
            if advisory := ADVISORY.search(line):
                release = f"{stream}.{advisory[1]}"
        for bug in dict.fromkeys(BUG_ID.findall(line)):
            yield Mention(bug, release, section, number)


def settled(records: Path) -> set[str]:
    """The ids in the records and in the set-aside list."""
    files = [*records.glob("*.yaml"), records / "set-aside.txt"]
    return {bug for file in files for bug in BUG_ID.findall(file.read_text(encoding="utf-8"))}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notes", nargs="+", type=Path, help="as text, named for their stream: 4.18.txt")
    parser.add_argument("--records", type=Path, default=Path(__file__).parent.parent / "rules/bugs")
    arguments = parser.parse_args()
    is_behind = False
    try:
        known = settled(arguments.records)
        for path in arguments.notes:
            stream = STREAM.search(path.name)
            if not stream:
                parser.error(f"{path}: name the file for its stream, as in 4.18.txt")
            for bug, release, section, line in mentions(path.read_text(encoding="utf-8"), stream[0]):
                if bug not in known:
                    is_behind = True
                    print(bug, release, section, f"{path}:{line}", sep="\t")
    except (OSError, UnicodeDecodeError) as error:
        parser.error(f"cannot read: {error}")
    return int(is_behind)


if __name__ == "__main__":
    sys.exit(main())
