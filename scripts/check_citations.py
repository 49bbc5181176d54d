#!/usr/bin/env python3
"""Check the rules' `sources` against local clones, and count the patterns that they back.

A clone of github.com/OWNER/NAME is expected at CLONES/OWNER/NAME. Nothing is fetched.
The exit code is 1 if a citation is wrong or could not be checked.
"""

import argparse
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

# Shorter runs of text, such as "failed to ", are in every program.
SHARED_RUN = 12
# Escaped classes, sets, group openings, counted repeats and operators: all that is not literal.
REGEX_SYNTAX = re.compile(
    r"\\[a-zA-Z]|(?<!\\)(?:\[\^?(?:\\.|[^\]])+\]|\(\?(?:<\w+>|\w*:)|\{[\d,]+\}|[()|*+?^$.])"
)


@dataclass(frozen=True)
class Citation:
    repo: str
    release: str
    file: str
    text: str


@dataclass(frozen=True)
class Rule:
    path: Path
    patterns: list[str]
    citations: list[Citation]
    quoted_lines: list[str]


def strings_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, (list, dict)):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from strings_in(inner)


def read_rules(folder: Path) -> Iterator[Rule]:
    for path in sorted(folder.rglob("*.yaml")):
        file = yaml.load(path.read_bytes(), yaml.CSafeLoader)
        if not isinstance(file, dict) or "remediation" not in file:
            continue
        inputs = [file.get("signature", {}), *file.get("inputs", {}).values()]
        patterns = strings_in([searched.get("pattern") for searched in inputs])
        quoted = [case for case in file.get("cases", []) if case.get("origin") == "quoted"]
        texts = strings_in([case.get(key) for case in quoted for key in ("objects", "logs", "files")])
        yield Rule(
            path,
            list(dict.fromkeys(patterns)),
            [Citation(**source) for source in file.get("sources", [])],
            [line.replace('\\"', '"') for text in texts for line in text.splitlines()],
        )


@cache
def file_at(clone: Path, release: str, file: str) -> str | None:
    """A fresh clone has most branches only as the remote's."""
    for name in (release, f"origin/{release}"):
        command = ["git", "-C", str(clone), "cat-file", "blob", f"{name}:{file}"]
        shown = subprocess.run(command, capture_output=True, check=False)
        if shown.returncode == 0:
            return shown.stdout.decode(errors="replace")
    return None


def fault_of(citation: Citation, clones: Path, release: str) -> str | None:
    clone = clones / citation.repo
    if not clone.is_dir():
        return f"there is no clone at {clone}"
    content = file_at(clone, release, citation.file)
    if content is None:
        return f"{citation.repo} has no {citation.file} at {release}"
    if citation.text not in content:
        return f"{citation.repo} {release} {citation.file} lacks {citation.text!r}"
    return None


def literals_of(pattern: str) -> list[str]:
    return [re.sub(r"\\(.)", r"\1", piece) for piece in REGEX_SYNTAX.split(pattern)]


def grounds_of(pattern: str, rule: Rule) -> str:
    literals = literals_of(pattern)
    length = min(SHARED_RUN, max(len(literal.strip()) for literal in literals))
    if length == 0:
        return "without text"
    runs = {text[at : at + length] for text in literals for at in range(len(text) - length + 1)}
    cited = [citation.text.replace('\\"', '"') for citation in rule.citations]
    if any(run in text for text in cited for run in runs):
        return "cited"
    regex = re.compile(pattern.replace("(?<", "(?P<"))
    return "quoted" if any(map(regex.search, rule.quoted_lines)) else "from memory"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clones", type=Path, metavar="CLONES")
    parser.add_argument("--rules", type=Path, default=Path(__file__).parent.parent / "rules")
    parser.add_argument(
        "--drift",
        nargs=2,
        metavar=("OLD", "NEW"),
        help="look for the text that is cited at release OLD in release NEW instead",
    )
    parser.add_argument("--list", action="store_true", help="print each pattern from memory")
    arguments = parser.parse_args()
    moved: dict[str, str] = dict([arguments.drift] if arguments.drift else [])
    rules = list(read_rules(arguments.rules))
    if not rules:
        parser.error(f"no rules in {arguments.rules}")

    faults = 0
    counts: Counter[str] = Counter()
    for rule in rules:
        for citation in rule.citations:
            release = moved.get(citation.release, citation.release)
            if fault := fault_of(citation, arguments.clones, release):
                faults += 1
                print(f"{rule.path}: {fault}")
        for pattern in rule.patterns:
            grounds = grounds_of(pattern, rule)
            counts[grounds] += 1
            if grounds == "from memory" and arguments.list:
                print(f"{rule.path}: from memory: {pattern}")
    total = sum(len(rule.citations) for rule in rules)
    print(f"citations: {total - faults} hold, {faults} do not")
    print("patterns:", ", ".join(f"{count} {name}" for name, count in sorted(counts.items())))
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
