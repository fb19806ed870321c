"""Draws labelled cells. The shares and ranges here are the recipe: widen one to teach a new kind of picture."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

import camera
import handwriting
import labels
import paper
import surroundings
from canvas import Canvas, around
from chance import Chance
from handwriting import Writers
from printing import Lettering, Typefaces

KINDS = {"printed": 37, "empty": 22, "handwritten": 34, "turned": 4, "other text": 2.7, "scribble": 0.3}
# Numbers and A to G are in most alphabets, so they are drawn most.
SYMBOLS = 3 * labels.NUMBERS + 3 * labels.CAPITALS[:7] + labels.SMALL_LETTERS[:7] + labels.SYMBOLS[17:]
# Not S, Z or q, which in a blur are a 5, a 2 and a 9.
OTHER_TEXTS = [*map(str, range(17, 33)), "17", "17", "18", "19", "61", "00", *"QRRTUVWXYrtuvwxy?#*+&"]
# These are symbols on their heads too, and the round ones on their sides as well.
ROUND = ["0", "O", "o"]
REVERSIBLE = [*ROUND, "1", "6", "8", "9", "11", "H", "I", "N", "d", "l", "p"]
# The height of a capital. Below this it is a pencil mark, unless it has a frame.
SMALLEST_ENTRY = 0.25
SMALLEST_FRAMED = 0.21
LARGEST_ENTRY = 0.82
# Handwriting bears only as much blur as print of this share of its height.
THIN_STROKES = 0.7


@dataclass(frozen=True)
class Cell:
    pixels: NDArray[np.uint8]
    # The contrast that the reader would measure for the whole picture.
    picture_ink: float
    label: str
    handwritten: bool


@dataclass(frozen=True)
class Entry:
    label: str
    lettering: Lettering
    handwritten: bool = False


class Studio:
    def __init__(self, printed: Typefaces, writers: Writers, seed: int) -> None:
        self.chance = Chance(seed)
        self.noise = np.random.default_rng(seed)
        self.printed = printed
        self.writers = writers

    def cell(self) -> Cell:
        chance, canvas, entry = self.chance, Canvas(self.chance), self.entry()
        is_on_paper = bool(entry and entry.handwritten) or chance.happens(0.12 if entry else 0.5)
        if not is_on_paper and chance.happens(0.22):
            surroundings.shading(canvas)
        if chance.happens(0.05 if entry else 0.2):
            surroundings.show_through(canvas, self.printed)
        surroundings.lines(canvas)
        if chance.happens(0.04 if entry else 0.12):
            surroundings.corner_label(canvas, self.printed)
        if chance.happens(0.03 if entry else 0.1):
            surroundings.blemish(canvas)
        if is_on_paper:
            height, strength = self.draw_on_paper(canvas, entry)
        else:
            height, strength = draw_print(canvas, entry.lettering) if entry else self.draw_empty(canvas)
        pixels = np.asarray(camera.photograph(canvas, height, strength, self.noise))
        picture_ink = canvas.ink * chance.uniform(0.55, 1.2)
        return Cell(pixels, picture_ink, entry.label if entry else labels.EMPTY, bool(entry and entry.handwritten))

    def entry(self) -> Entry | None:
        chance = self.chance
        symbol = chance.choice(SYMBOLS)
        match chance.choices(list(KINDS), list(KINDS.values()))[0]:
            case "printed":
                return Entry(symbol, self.printed.letter(symbol, chance))
            case "handwritten":
                return Entry(symbol, self.writers.write(symbol, chance), handwritten=True)
            case "turned" if symbol not in ROUND:
                angle = chance.choice((90, 270) if symbol in REVERSIBLE else (90, 180, 180, 270))
                # On its head, handwriting is too often another symbol.
                is_written = angle != 180 and chance.happens(0.2)
                upright = self.writers.write(symbol, chance) if is_written else self.printed.letter(symbol, chance)
                turned = Lettering(upright.mask.rotate(angle, expand=True), upright.capital)
                return Entry(labels.OTHER, turned, is_written)
            case "other text":
                return Entry(labels.OTHER, self.printed.letter(chance.choice(OTHER_TEXTS), chance))
            case "scribble":
                return Entry(labels.OTHER, handwriting.scribble(chance), handwritten=True)
        return None

    def draw_on_paper(self, canvas: Canvas, entry: Entry | None) -> tuple[float, float]:
        """A cell of a paper that someone has worked on. It returns what `draw_print` does."""
        chance, writers, strength = self.chance, self.writers, paper.pen_strength(canvas)
        if chance.happens(0.2 if entry and entry.handwritten else 0.6 if entry else 0.2):
            paper.neighbour(canvas, writers, strength)
        if entry and not entry.handwritten:
            return draw_print(canvas, entry.lettering)
        if chance.happens(0.12):
            paper.erased(canvas, writers, strength if entry else min(strength, 0.5))
        if entry:
            if chance.happens(0.17):
                paper.candidates(canvas, writers, strength * chance.uniform(0.5, 1), beside_entry=True)
            return THIN_STROKES * paper.entry(canvas, entry.lettering, strength), strength
        if chance.happens(0.55):
            paper.candidates(canvas, writers, strength, beside_entry=False)
        elif chance.happens(0.5):
            paper.large_candidates(canvas, writers, strength)
        return paper.SMALLEST_ENTRY, max(strength, 0.5)

    def draw_empty(self, canvas: Canvas) -> tuple[float, float]:
        """As `draw_print`. With nothing to keep legible, it gives the measures of a usual entry."""
        chance = self.chance
        if chance.happens(0.35):
            surroundings.candidates(canvas, self.printed)
        if chance.happens(0.06):
            surroundings.frame(canvas, chance.uniform(0.82, 1), chance.uniform(0.3, 1), solid=chance.happens(0.3))
        if chance.happens(0.02):
            surroundings.caret(canvas, chance.choice((0.15, 0.2, 0.85)))
        return 0.5, 1


def draw_print(canvas: Canvas, lettering: Lettering) -> tuple[float, float]:
    """Returns the height of a capital, and how strongly it stands out."""
    chance = canvas.chance
    capital = chance.triangular(SMALLEST_ENTRY, LARGEST_ENTRY, 0.45)
    strength = chance.uniform(0.3, 1) if chance.happens(0.25) else 1
    stray = 0.08 if chance.happens(0.25) else 0.025
    tilt = chance.gauss(0, 3) if chance.happens(0.3) else 0
    room, colour = 0.92, strength
    if chance.happens(0.12):
        side, solid = chance.uniform(0.58, 0.98), chance.happens(0.25)
        surroundings.frame(canvas, side, strength, solid=solid)
        capital, room, stray = max(side * chance.uniform(0.3, 0.58), SMALLEST_FRAMED), side * 0.72, 0.012
        colour = 0 if solid else strength

    # Cells that are not square stretch their entries, and two digits are often squeezed to fit.
    stretch = chance.scale(0.65, 1.4) if chance.happens(0.4) else 1
    # Small entries are left that way by tall cells, and so are often wide.
    stretch *= chance.uniform(1, 1.3) if capital < 0.3 else 1
    scale = capital / lettering.capital
    width = min(lettering.mask.width * scale * stretch, room * chance.uniform(0.85, 1))
    height = min(lettering.mask.height * scale, room)
    drop = lettering.drop * scale if chance.happens(0.8) else 0
    x, y = kept_inside(chance.gauss(0.5, stray), width), kept_inside(chance.gauss(0.5, stray) + drop, height)
    if room > 0.9 and chance.happens(0.04):
        # A spreadsheet sets its entries against a side.
        x = kept_inside(chance.choice((0, 1)), width + chance.uniform(0.08, 0.2))
        y = kept_inside(chance.choice((0, 0.5, 1, 1)), height + 0.2) if capital > 0.33 else y
    canvas.stamp(lettering.mask, around(x, y, width, height), colour, tilt)
    if chance.happens(0.02):
        surroundings.caret(canvas, x + chance.choice((-1, 1, 1)) * (width / 2 + chance.uniform(0.02, 0.08)))
    return capital, strength


def kept_inside(middle: float, length: float) -> float:
    reach = max(0.47 - length / 2, 0)
    return min(max(middle, 0.5 - reach), 0.5 + reach)
