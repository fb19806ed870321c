"""Text as a pen might write it: each character follows a path of points, never twice alike."""

import math
from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from chance import Chance
from printing import Lettering

Points = NDArray[np.float64]

# The ways to write each character. A point is two digits, x then y, with a capital's top at y = 0 and its foot at 9.
# The pen curves through a stroke's points. A comma starts a new stroke, which is also how a corner is made.
PATHS = {
    "0": ["30 12 05 18 39 57 64 51 30 21", "40 11 05 29 58 63 40", "41 20 04 18 39 57 53 30"],
    "1": ["30 35 39", "40 34 29", "13 22 40,40 45 49", "12 30,30 35 39,19 39 59"],
    "2": ["02 20 51 53 36 09,09 39 69", "11 30 52 46 19 08 17 48 69", "11 40 52 26 18 29 68"],
    "3": ["01 30 51 43 24,24 55 67 49 19 08", "00 30 60,60 42 24,24 55 57 39 08", "11 40 52 34,34 56 48 19"],
    "4": ["10 03 05,05 35 65,50 55 59", "40 23 06,06 36 76,40 45 49", "20 13 05 35 64,52 46 39"],
    "5": ["10 12 04,04 33 55 57 39 08,10 40 60", "60 30 11 13 44 56 48 19 08", "20 14,14 45 57 39 18,21 40 70"],
    "6": [
        "50 21 05 18 39 57 55 35 17",
        "40 13 07 29 58 66 45 27 29",
        "30 04 07 38 77 75 46 39",
        "30 14 17 39 67 55 26",
    ],
    "7": ["00 30 60,60 44 29", "00 30 60,60 44 29,15 45 65", "03 11,11 31 60,60 55 49"],
    "8": ["51 30 11 13 45 57 39 18 16 43 51", "30 11 23 34 52 30,34 16 18 39 57 34", "50 20 12 46 48 29 17 34 61"],
    "9": [
        "51 30 11 03 24 52,51 55 49",
        "51 30 01 13 34 52,51 56 48 29 08",
        "50 21 13 34 51,51 45 29",
        "41 30 21 23 42,41 45 39",
    ],
    "A": ["09 14 30,30 55 69,15 35 65", "09 13 30 53 59,05 35 65"],
    "B": ["00 05 09,00 40 52 24,24 55 67 49 09", "11 15 19,01 30 51 43 24,24 65 68 39 08"],
    "C": ["61 40 12 05 18 39 68", "50 21 05 18 49 67"],
    "D": ["10 15 19,00 41 64 57 29 09", "11 15 19,01 30 62 66 38 09"],
    "E": ["00 05 09,00 30 60,04 24 54,09 39 69", "60 30 10,10 05 18 39 68,15 34 54", "51 30 11 13 34,34 06 18 39 68"],
    "F": ["10 15 19,10 40 70,14 34 54", "20 15 09,11 40 70,05 35 54"],
    "G": ["61 40 12 05 18 39 58 65,35 55 75", "50 21 05 18 38 55,35 65,65 67 69", "50 21 05 18 49 66 55 36"],
    "H": ["00 05 09,60 65 69,05 35 64"],
    "I": ["30 35 39,10 30 50,19 39 59", "30 35 39"],
    "J": ["50 55 48 29 07", "40 45 38 19 07,10 40 70"],
    "K": ["00 05 09,50 33 05,14 37 69"],
    "L": ["10 15 09,09 39 69"],
    "M": ["09 05 10,10 23 46,46 53 70,70 85 89"],
    "N": ["09 05 00,00 35 69,69 65 60"],
    "O": ["40 11 05 18 49 77 73 51 30"],
    "P": ["10 15 19,00 40 62 44 15"],
    "a": ["54 33 05 08 28 54,53 57 69", "14 33 54 57 69,56 26 08 29 57"],
    "b": ["10 15 19,16 34 56 58 39 18", "10 05 09,06 35 57 39 08"],
    "c": ["54 33 15 07 29 58"],
    "d": ["55 34 06 08 29 56,50 55 59", "55 25 07 19 47 53 60,60 55 69"],
    "e": ["06 36 54 33 14 07 29 58", "17 45 43 23 06 18 39 68"],
    "f": ["51 40 21 25 29,04 24 54", "60 40 32 25 19,05 35 54"],
    "g": ["51 30 02 14 34 51,51 56 49 19 08", "51 20 02 24 52,51 56 39 18 36 65"],
    "h": ["00 05 09,07 24 44 56 59"],
    "i": ["34 36 39,31 32"],
    "j": ["42 46 38 19 07,40 41"],
    "k": ["00 05 09,43 25 06,16 38 59"],
    "l": ["30 35 39", "20 25 28 49"],
    "m": ["03 06 09,05 23 45 49,45 63 85 89"],
    "n": ["03 06 09,06 23 44 56 59"],
    "o": ["33 14 07 29 48 55 33"],
    "p": ["01 05 09,02 30 52 44 15"],
}
# Pixels to a step of the paths, and around them.
STEP = 4
MARGIN = 24
CAPITAL = 9 * STEP
POINTS_PER_SPAN = 4


def write(text: str, chance: Chance) -> Lettering:
    strokes: list[Points] = []
    pen = 0.0
    for character in text:
        written = shaken(chance.choice(PATHS[character]), chance)
        every_x = np.concatenate(written)[:, 0]
        strokes += [stroke + np.array([pen - every_x.min(), 0]) for stroke in written]
        pen += np.ptp(every_x) + chance.uniform(1, 5)
    return inked(strokes, chance)


def scribble(chance: Chance) -> Lettering:
    """A crossing-out, or a character past reading."""
    points = np.array([[chance.uniform(0, 8), chance.uniform(0, 9)] for _ in range(chance.randint(5, 12))])
    return inked([curve_through(len(points)) @ points], chance)


def shaken(path: str, chance: Chance) -> list[Points]:
    """The path's strokes, with each point moved a little and the whole bent, slanted and stretched."""
    tremor = chance.uniform(0.15, 0.5)
    width, height = chance.uniform(0.7, 1.3), chance.uniform(0.85, 1.1)
    slant, tilt, bend, waist = chance.gauss(-0.1, 0.17), chance.gauss(-0.05, 0.12), chance.within(0.7), chance.within(1)
    moved: dict[str, tuple[float, float]] = {}
    # Strokes that share a point stay joined there.
    for point in path.replace(",", " ").split():
        x, y = chance.gauss(int(point[0]), tremor), chance.gauss(int(point[1]), tremor)
        middle = math.sin(y / 9 * math.pi)
        moved[point] = (x * width + y * slant + bend * middle, y * height + x * tilt + waist * middle)
    strokes = [np.array([moved[point] for point in stroke.split()]) for stroke in path.split(",")]
    return [curve_through(len(points)) @ points for points in strokes]


@cache
def curve_through(count: int) -> Points:
    """The matrix that turns so many points into a Catmull-Rom curve through them."""
    along = np.linspace(0, count - 1, POINTS_PER_SPAN * (count - 1) + 1)
    matrix = np.zeros((len(along), count))
    for point in range(-1, count + 1):
        gap = np.abs(along - point)
        near, far = 1.5 * gap**3 - 2.5 * gap**2 + 1, -0.5 * gap**3 + 2.5 * gap**2 - 4 * gap + 2
        matrix[:, min(max(point, 0), count - 1)] += np.where(gap < 1, near, np.where(gap < 2, far, 0))
    return matrix


def inked(strokes: list[Points], chance: Chance) -> Lettering:
    """Draws them with anything from a sharp pencil to a marker, pressing harder on some than on others."""
    width = round(chance.scale(2, 8))
    right = max(stroke[:, 0].max() for stroke in strokes)
    mask = Image.new("L", (int(right * STEP) + 2 * MARGIN, CAPITAL + 2 * MARGIN))
    pen = ImageDraw.Draw(mask)
    lightest = chance.choice((160, 255, 255))
    for stroke in strokes:
        points = (stroke * STEP + MARGIN).tolist()
        pressure = chance.randint(lightest, 255)
        pen.line(points, fill=pressure, width=width)
        for point in points[::2]:
            pen.circle(point, (width - 1) / 2, fill=pressure)
    return Lettering(mask.crop(mask.getbbox()), CAPITAL)


def unsteady(lettering: Lettering, chance: Chance) -> Lettering:
    """A handwriting font repeats itself, so its corners are pulled about."""
    width, height = lettering.mask.size
    pull = 0.2 * height
    corners = ((-pull, -pull), (-pull, height + pull), (width + pull, height + pull), (width + pull, -pull))
    quad = [coordinate + chance.within(pull) for corner in corners for coordinate in corner]
    size = (round(width + 2 * pull), round(height + 2 * pull))
    mask = lettering.mask.transform(size, Image.Transform.QUAD, quad, Image.Resampling.BILINEAR)
    mask = mask.crop(mask.getbbox())
    # Such fonts differ too much in the size of their small letters for the capital to be a guide.
    return Lettering(mask, mask.height)
