"""Reads the isolated characters of the UNIPEN data set. It needs only Python's own library.

Run with the data set's folder, it prints the writers who are kept out of training, as JSON, for the tests.
"""

import json
import re
import sys
import zlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

# Digits, capitals and small letters.
PARTS = ("1a", "1b", "1c")
# One writer in so many is kept out of training.
KEPT_OUT_ONE_IN = 8
# A character that is wider than this, for its height, is a slip of the pen or of the labelling.
FLATTEST = 3
MILLIMETRES_PER_INCH = 25.4

SEGMENT = re.compile(r'^\.SEGMENT\s+CHARACTER\s+(\S+)\s+(?!BAD)\S+\s+"([0-9A-Za-z])"', re.MULTILINE)
INCLUDE = re.compile(r"^\.INCLUDE\s+(\S+)", re.MULTILINE)
KEYWORD = re.compile(r"^\.([A-Z_]+)", re.MULTILINE)
WRITER = re.compile(r"^\.WRITER_ID\s+(.*\S)", re.MULTILINE)

Stroke = list[tuple[float, float]]
# Its strokes, one high, from the top left, with y downwards.
Character = list[Stroke]
# What one person wrote, by the character that it is.
Hand = dict[str, list[Character]]


@dataclass
class Recording:
    """The state of a file as it is read."""

    # Those with the pen up are counted too, but are not drawn.
    blocks: list[tuple[bool, Stroke]] = field(default_factory=list)
    columns: list[str] = field(default_factory=lambda: ["X", "Y"])
    points_per_inch: dict[str, float] = field(default_factory=lambda: {"X": 1, "Y": 1})


def hands_in(folder: Path, *, kept_out: bool) -> list[Hand]:
    """The writers to train on, or else those who are kept out."""
    files = sorted(file for part in PARTS for file in (folder / "data" / part).rglob("*") if file.is_file())
    if not files:
        raise SystemExit(f"{folder} has no data/1a. picture/trainer/README.md says where to get the data set.")
    hands: dict[str, Hand] = defaultdict(lambda: defaultdict(list))
    for file in files:
        text = text_of(file, folder)
        named = WRITER.search(text)
        writer = named[1] if named else file.name
        if (zlib.crc32(writer.encode()) % KEPT_OUT_ONE_IN == 0) == kept_out:
            for label, character in characters_of(text):
                hands[writer][label].append(character)
    return [dict(hand) for hand in hands.values()]


def text_of(file: Path, folder: Path) -> str:
    return INCLUDE.sub(lambda line: included(folder / "include" / line[1], folder), file.read_text("latin-1"))


@cache
def included(file: Path, folder: Path) -> str:
    return text_of(file, folder) if file.exists() else ""


def characters_of(text: str) -> Iterator[tuple[str, Character]]:
    recording = recording_of(text)
    for ranges, label in SEGMENT.findall(text):
        strokes = [stroke for part in ranges.split(",") for stroke in strokes_in(part, recording) if stroke]
        xs, ys = ([point[axis] for stroke in strokes for point in stroke] for axis in (0, 1))
        height = max(ys) - min(ys) if strokes else 0
        if height > 0 and max(xs) - min(xs) < FLATTEST * height:
            left, top = min(xs), max(ys)
            yield label, [[((x - left) / height, (top - y) / height) for x, y in stroke] for stroke in strokes]


def recording_of(text: str) -> Recording:
    recording = Recording()
    _, *parts = KEYWORD.split(text)
    for keyword, body in zip(parts[::2], parts[1::2], strict=True):
        words = body.split()
        if keyword == "COORD":
            recording.columns = words
        elif keyword[1:].startswith("_POINTS_PER_"):
            per_unit = MILLIMETRES_PER_INCH if keyword.endswith("MM") else 1
            recording.points_per_inch[keyword[0]] = float(words[0]) * per_unit
        elif keyword in ("PEN_DOWN", "PEN_UP") and words:
            xs, ys = (inches(words, axis, recording) for axis in "XY")
            recording.blocks.append((keyword == "PEN_DOWN", list(zip(xs, ys, strict=False))))
    return recording


def inches(words: list[str], axis: str, recording: Recording) -> list[float]:
    columns, points_per_inch = recording.columns, recording.points_per_inch[axis]
    return [float(word) / points_per_inch for word in words[columns.index(axis) :: len(columns)]]


def strokes_in(part: str, recording: Recording) -> Iterator[Stroke]:
    """`3-5` is three whole blocks, and `3:10-4:7` runs from a point of one to a point of the next."""
    ends = part.split("-")
    (first, _, start), (last, _, end) = ends[0].partition(":"), ends[-1].partition(":")
    for number in range(int(first), min(int(last) + 1, len(recording.blocks))):
        is_down, points = recording.blocks[number]
        stop = int(end) + 1 if end and number == int(last) else None
        if is_down:
            yield points[int(start) if start and number == int(first) else 0 : stop]


if __name__ == "__main__":
    json.dump(hands_in(Path(sys.argv[1]), kept_out=True), sys.stdout)
