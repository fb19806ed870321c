"""Text as a pen writes it: a real person's strokes, bent a little, in any pen or pencil."""

import math
from collections import defaultdict
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageDraw

import unipen
from chance import Chance
from printing import Lettering

Points = NDArray[np.float64]
Strokes = list[Points]

# The height of a character, and the room around it, in the pixels that it is inked in.
HEIGHT = 48
MARGIN = 8
# More points than this to a character's height add nothing that 32 pixels can show.
POINTS_PER_HEIGHT = 10
# A `1` that is narrower than this is a bare stroke.
BARE_WIDTH = 0.3


class Writers:
    def __init__(self, folder: Path) -> None:
        self.hands: dict[str, list[dict[str, list[Strokes]]]] = defaultdict(list)
        for recorded in unipen.hands_in(folder, kept_out=False):
            hand = {label: [[evened(stroke) for stroke in one] for one in ones] for label, ones in recorded.items()}
            for label in hand:
                self.hands[label].append(hand)

    def write(self, text: str, chance: Chance) -> Lettering:
        """Each writer is as likely as any other, however much they wrote."""
        hand = chance.choice(self.hands[text[-1]])
        strokes: Strokes = []
        pen = 0.0
        for label in text:
            samples = hand.get(label) or chance.choice(self.hands[label])[label]
            character = bent(with_habit(label, chance.choice(samples), chance), chance)
            every_x = np.concatenate(character)[:, 0]
            strokes += [stroke + np.array([pen - every_x.min(), chance.gauss(0, 0.02)]) for stroke in character]
            pen += np.ptp(every_x) + chance.uniform(0.03, 0.4)
        return inked(strokes, chance)


def evened(stroke: unipen.Stroke) -> Points:
    """With its points evenly spaced, which also smooths a coarse tablet's steps."""
    points = np.array(stroke)
    along = np.concatenate([[0], np.linalg.norm(np.diff(points, axis=0), axis=1).cumsum()])
    even = np.linspace(0, along[-1], math.ceil(along[-1] * POINTS_PER_HEIGHT) + 2)
    return np.stack([np.interp(even, along, axis) for axis in points.T], axis=1)


def with_habit(label: str, strokes: Strokes, chance: Chance) -> Strokes:
    """Habits that are commoner on puzzles than in the data: a `1` with an upstroke, a barred `7`, a slashed `0`."""
    points = np.concatenate(strokes)
    width, top = np.ptp(points[:, 0]), points[points[:, 1].argmin()]
    if label == "1" and width < BARE_WIDTH and chance.happens(0.35):
        foot = top + np.array([-chance.uniform(0.15, 0.6), chance.uniform(0.2, 0.9)])
        return [*strokes, np.linspace(foot, top, 5)]
    if label == "7" and len(strokes) == 1 and chance.happens(0.3):
        middle = points[np.abs(points[:, 1] - chance.uniform(0.45, 0.65)).argmin()]
        reach = np.array([chance.uniform(0.15, 0.4), chance.gauss(-0.02, 0.05)])
        return [*strokes, np.linspace(middle - reach, middle + reach * chance.uniform(0.6, 1.2), 5)]
    if label == "0" and len(strokes) == 1 and chance.happens(0.06):
        return [*strokes, np.linspace([width, chance.within(0.1)], [0, 1 + chance.within(0.1)], 5)]
    return strokes


def bent(strokes: Strokes, chance: Chance) -> Strokes:
    """Stretched, slanted and tilted, with its middle pushed aside and up or down. Its strokes may miss each other."""
    stretch = chance.scale(0.7, 1.25) * chance.uniform(0.9, 1.1)
    shape = np.array([[stretch, chance.gauss(-0.02, 0.1)], [chance.gauss(-0.03, 0.15), chance.uniform(0.9, 1.1)]])
    bulge = np.array([chance.gauss(0, 0.05), chance.gauss(0, 0.05)])

    def bend(stroke: Points) -> Points:
        slip = np.array([chance.gauss(0, 0.015), chance.gauss(0, 0.015)])
        return np.asarray(stroke @ shape + np.sin(stroke[:, 1:] * math.pi) * bulge + slip)

    return [bend(stroke) for stroke in strokes]


def scribble(chance: Chance) -> Lettering:
    """A crossing-out."""
    return inked([np.array([[chance.random(), chance.random()] for _ in range(chance.randint(7, 20))])], chance)


def inked(strokes: Strokes, chance: Chance) -> Lettering:
    """Draws them with anything from a sharp pencil to a marker, perhaps twice over, and with uneven pressure."""
    if chance.happens(0.07):
        strokes = strokes + [stroke + np.array([chance.within(0.09), chance.within(0.06)]) for stroke in strokes]
    points = np.concatenate(strokes)
    corner, (right, bottom) = points.min(axis=0), np.ptp(points, axis=0) * HEIGHT
    mask = Image.new("L", (int(right) + 2 * MARGIN, int(bottom) + 2 * MARGIN))
    pen, width = ImageDraw.Draw(mask), round(chance.scale(2, 6) if chance.happens(0.75) else chance.uniform(5, 11))
    for stroke in strokes:
        path = ((stroke - corner) * HEIGHT + MARGIN).tolist()
        pen.line(path, fill=255, width=width)
        # Only a wide line shows gaps at its bends.
        for point in path if width > 4 else (path[0], path[-1]):
            pen.circle(point, (width - 1) / 2, fill=255)
    if chance.happens(0.5):
        side, lightest = chance.choice((2, 3, 5, 12)), chance.randint(70, 200)
        pressure = Image.frombytes("L", (side, side), bytes(chance.choices((lightest, 220, 255), k=side * side)))
        mask = ImageChops.multiply(mask, pressure.resize(mask.size, Image.Resampling.BILINEAR))
    mask = mask.crop(mask.getbbox())
    return Lettering(mask, mask.height)
