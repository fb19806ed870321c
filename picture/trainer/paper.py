"""What a person leaves in a cell of a paper: an entry, and the clutter of solving."""

from PIL import ImageFilter, ImageOps

import handwriting
import labels
from canvas import Canvas, around
from handwriting import Writers
from printing import Lettering

# The height of a written entry. A mark that is smaller and off the middle is a candidate.
SMALLEST_ENTRY = 0.34
LARGEST_ENTRY = 0.98
LARGEST_CANDIDATE = 0.38
# Candidates that are run together cannot be taken for one entry, and so may be larger.
LARGEST_GROUP = 0.5
DIGITS = labels.NUMBERS[1:10]


def pen_strength(canvas: Canvas) -> float:
    """Half are pencil, which may be very faint."""
    chance = canvas.chance
    return chance.scale(0.11, 0.7) if chance.happens(0.5) else chance.uniform(0.6, 1.2)


def entry(canvas: Canvas, lettering: Lettering, strength: float) -> float:
    """Returns its height."""
    chance = canvas.chance
    height = chance.triangular(SMALLEST_ENTRY, LARGEST_ENTRY, 0.62)
    width = height * lettering.mask.width / lettering.mask.height
    # What is too wide is partly squeezed, and partly written smaller.
    excess = max(width / chance.uniform(0.75, 1), 1)
    width, height = width / excess, height / excess**0.4
    # A small entry keeps to the middle, and a large one may cross a line.
    x, y = (0.5 + max(-1, min(1, chance.gauss(0, 0.45))) * min(0.17, 0.58 - side / 2) for side in (width, height))
    canvas.stamp(lettering.mask, around(x, y, width, height), strength)
    if height < 0.6 and width < 0.6 and chance.happens(0.03):
        ring = canvas.pixels(around(x, y, chance.uniform(0.8, 1), chance.uniform(0.8, 1)))
        canvas.pen.ellipse(ring, outline=canvas.grey(strength), width=2)
    return float(height)


def candidates(canvas: Canvas, writers: Writers, strength: float, *, beside_entry: bool) -> None:
    """Small entries in the corners or along an edge. Some have been crossed out."""
    chance = canvas.chance
    alphabet = chance.choice((DIGITS, DIGITS, labels.NUMBERS[:10] + labels.CAPITALS[:7], labels.CAPITALS))
    largest = 0.28 if beside_entry else LARGEST_CANDIDATE
    height = chance.uniform(0.13, largest)
    places = [(-1, -1), (-1, -1), (1, -1), (0, -1), (-1, 1), (1, 1), (0, 1), (-1, 0), (1, 0)]
    for across, down in dict.fromkeys(chance.choices(places, k=chance.choice((1, 1, 1, 2, 2, 3, 5)))):
        text = "".join(chance.sample(alphabet, chance.choice((1, 1, 1, 2, 2, 3))))
        lettering = handwriting.scribble(chance) if chance.happens(0.05) else writers.write(text, chance)
        # Away from a corner, a large mark would be a small entry.
        own_height = height if across and down else min(height, 0.29)
        width = min(own_height * lettering.mask.width / lettering.mask.height, 0.85)
        x = 0.5 + across * max(0.5 - width / 2 - chance.uniform(0.03, 0.13), 0) + chance.gauss(0, 0.02)
        y = 0.5 + down * (0.5 - own_height / 2 - chance.uniform(0.03, 0.12))
        canvas.stamp(lettering.mask, around(x, y, width, own_height), strength)


def large_candidates(canvas: Canvas, writers: Writers, strength: float) -> None:
    """Two to four in a row, at nearly the size of an entry."""
    chance = canvas.chance
    alphabet = DIGITS if chance.happens(0.8) else DIGITS + labels.CAPITALS[:6]
    text = "".join(sorted(chance.sample(alphabet, chance.choice((2, 2, 2, 3, 3, 4)))))
    # `15` in the middle of a cell is an entry.
    height = chance.uniform(0.25, 0.33 if text in labels.NUMBERS else LARGEST_GROUP)
    lettering = writers.write(text, chance)
    width = min(height * lettering.mask.width / lettering.mask.height, chance.uniform(0.75, 0.95))
    x = 0.5 + chance.within(0.47 - width / 2)
    y = height / 2 + chance.uniform(0.04, 0.12 if text in labels.NUMBERS else 0.3)
    canvas.stamp(lettering.mask, around(x, y, width, height), strength)


def erased(canvas: Canvas, writers: Writers, strength: float) -> None:
    """The ghost of an entry, and the smudge of the rubber."""
    chance = canvas.chance
    mask = ImageOps.expand(writers.write(chance.choice(labels.SYMBOLS), chance).mask, 10)
    ghost = Lettering(mask.filter(ImageFilter.BoxBlur(chance.choice((1, 2, 4, 7)))), mask.height)
    x, y = chance.gauss(0.5, 0.1), chance.gauss(0.5, 0.1)
    canvas.note(ghost, x, y, chance.uniform(0.5, 1.1), strength * chance.uniform(0.08, 0.3))


def neighbour(canvas: Canvas, writers: Writers, strength: float) -> None:
    """The entry of the next cell crosses the line."""
    chance = canvas.chance
    lettering, height = writers.write(chance.choice(labels.SYMBOLS), chance), chance.uniform(0.6, 1)
    width = min(height * lettering.mask.width / lettering.mask.height, 1)
    side, depth, along = chance.choice((-1, 1)), chance.uniform(0.03, 0.2), chance.gauss(0.5, 0.12)
    if chance.happens(0.7):
        canvas.stamp(lettering.mask, around(along, 0.5 + side * (0.5 + height / 2 - depth), width, height), strength)
    else:
        canvas.stamp(lettering.mask, around(0.5 + side * (0.5 + width / 2 - depth), along, width, height), strength)
