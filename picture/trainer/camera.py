"""What happens to a drawn cell on its way to the network: paper, light, blur, few pixels, noise and JPEG."""

import io
import math

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

import canvas
from chance import Chance
from normalise import SIDE

# The fewest pixels to a cell, and to the height of its entry, that a person can still read.
FEWEST_PIXELS = 12
FEWEST_FOR_ENTRY = 6
# Blur beyond this share of the entry's height would leave the label a guess.
MOST_BLUR = 0.15
# An entry weaker than this bears less harm.
FAINT = 0.5
JPEG_BLOCK = 8


def photograph(cell: canvas.Canvas, entry_height: float, strength: float, noise: np.random.Generator) -> Image.Image:
    """The entry's height and strength limit the harm, so that it stays legible."""
    chance, image = cell.chance, cell.image
    if chance.happens(0.35):
        image = on_rough_paper(cell, cell.ink * min(chance.scale(0.015, 0.09), strength / 8), noise)
    if strength >= FAINT and chance.happens(0.08):
        image = half_shaded(image, chance)
    if strength < FAINT:
        entry_height *= 0.6
    pixels = round(chance.scale(max(FEWEST_PIXELS, FEWEST_FOR_ENTRY / entry_height), canvas.SIDE))
    if chance.happens(0.45):
        radius = chance.triangular(0, 1, 0.3) * MOST_BLUR * entry_height * canvas.SIDE
        # A shaken camera blurs more one way than the other.
        radii = [radius, radius * chance.uniform(0.4, 1)]
        chance.shuffle(radii)
        image = image.filter(ImageFilter.GaussianBlur(radii))
    image = image.resize((pixels, pixels), chance.choice((Image.Resampling.BOX, Image.Resampling.BICUBIC)))
    if chance.happens(0.15):
        image = image.filter(ImageFilter.UnsharpMask(chance.uniform(0.7, 2), chance.randint(50, 200), 0))
    if chance.happens(0.55):
        grain = cell.ink * min(chance.scale(0.005, 0.08), strength / 9)
        image = Image.fromarray(grainy(np.asarray(image), grain, noise))
    if chance.happens(0.3):
        image = as_jpeg(image, chance.randint(70 if strength < FAINT else 30, 90), chance.randrange(JPEG_BLOCK))
    return image.resize((SIDE, SIDE), Image.Resampling.BILINEAR if pixels < SIDE else Image.Resampling.HAMMING)


def on_rough_paper(cell: canvas.Canvas, depth: float, noise: np.random.Generator) -> Image.Image:
    """Blotches, fibres or wrinkles: noise of a coarse grain, which may be drawn out one way."""
    chance = cell.chance
    grid = (round(chance.scale(3, 24)), round(chance.scale(3, 24)))
    relief = Image.fromarray(noise.standard_normal(grid, dtype=np.float32) * depth)
    relief = relief.resize(cell.image.size, Image.Resampling.BICUBIC)
    if chance.happens(0.5):
        relief = relief.rotate(chance.uniform(0, 180))
    return Image.fromarray((np.asarray(cell.image) + np.asarray(relief)).clip(0, 255).astype(np.uint8))


def half_shaded(image: Image.Image, chance: Chance) -> Image.Image:
    """The edge of a shadow or of a fold crosses the cell, sharp or soft, and dims paper and ink alike."""
    angle, softness, depth = chance.uniform(0, 2 * math.pi), chance.scale(0.03, 0.6), chance.uniform(0.08, 0.55)
    steps = np.linspace(-0.5, 0.5, image.width, dtype=np.float32)
    distance = steps * math.cos(angle) + steps[:, None] * math.sin(angle) + chance.within(0.45)
    light = 1 - depth * (distance / softness + 0.5).clip(0, 1)
    return Image.fromarray((np.asarray(image) * light).astype(np.uint8))


def grainy(pixels: NDArray[np.uint8], grain: float, noise: np.random.Generator) -> NDArray[np.uint8]:
    noisy = pixels + noise.standard_normal(pixels.shape, dtype=np.float32) * grain
    return np.asarray(noisy.round().clip(0, 255), dtype=np.uint8)


def as_jpeg(image: Image.Image, quality: int, shift: int) -> Image.Image:
    """`shift` moves the edges of JPEG's blocks, which in a picture fall anywhere in a cell."""
    padded = image.resize((image.width + 2 * JPEG_BLOCK,) * 2, Image.Resampling.NEAREST)
    padded.paste(image, (shift, shift))
    file = io.BytesIO()
    padded.save(file, "JPEG", quality=quality)
    return Image.open(file, formats=["JPEG"]).crop((shift, shift, shift + image.width, shift + image.height))
