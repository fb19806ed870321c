"""Text in a font, as a mask: white where the ink is."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

import fonts
from chance import Chance

SMOOTH_SIZE = 56
# At these sizes hinting snaps strokes to pixels, which changes their shapes, as on an old screen.
HINTED_SIZES = (12, 15)
# How often a package is chosen, and a file within it.
COMMON_WEIGHT = 6
UPRIGHT_WEIGHT = 8
SLANTED = re.compile(r"ital|obli|slant|It\.|I\.|i\.", re.IGNORECASE)


@dataclass(frozen=True)
class Lettering:
    """A mask that is cropped to its ink."""

    mask: Image.Image
    # The height of a capital, in the mask's pixels.
    capital: float
    # How far the mask's middle lies below a capital's: a `g` hangs, and a `b` rises.
    drop: float = 0


class Typefaces:
    """Font files to choose from, so that a package with many files counts no more than one with few."""

    def __init__(self, packages: list[str], folder: Path) -> None:
        self.files: list[Path] = []
        self.totals: list[float] = []
        total = 0.0
        for package in packages:
            files = fonts.files_of(package, folder)
            weights = [1 if SLANTED.search(file.name) else UPRIGHT_WEIGHT for file in files]
            for file, weight in zip(files, weights, strict=True):
                total += weight / sum(weights) * (COMMON_WEIGHT if package in fonts.COMMON else 1)
                self.files.append(file)
                self.totals.append(total)

    def choose(self, chance: Chance) -> Path:
        return chance.choices(self.files, cum_weights=self.totals)[0]

    def letter(self, text: str, chance: Chance) -> Lettering:
        """The text in any face that has it, at any spacing, with its ink sometimes spread."""
        size = chance.choice(HINTED_SIZES) if chance.happens(0.1) else SMOOTH_SIZE
        spacing = chance.uniform(-0.2, 0.2) if chance.happens(0.4) else 0
        lettering = None
        while lettering is None:
            lettering = set_text(text, self.choose(chance), size, spacing)
        if size == SMOOTH_SIZE and chance.happens(0.1):
            return Lettering(spread(lettering.mask), lettering.capital, lettering.drop)
        return lettering


def spread(mask: Image.Image) -> Image.Image:
    """Fattens strokes by about a pixel each way, as newsprint does."""
    padded = mask.crop((-1, -1, mask.width + 1, mask.height + 1)).filter(ImageFilter.BoxBlur(1))
    return ImageChops.add(padded, padded, scale=0.7)


@dataclass(frozen=True)
class Glyph:
    mask: Image.Image
    # From the pen on the baseline to the mask's top left.
    left: int
    top: int
    advance: float


@cache
def font_of(file: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)


@cache
def render(character: str, file: Path, size: int) -> Glyph:
    font = font_of(file, size)
    sheet = Image.new("L", (3 * size, 3 * size))
    ImageDraw.Draw(sheet).text((size, 2 * size), character, fill=255, font=font, anchor="ls")
    box = sheet.getbbox() or (0, 0, 0, 0)
    return Glyph(sheet.crop(box), box[0] - size, box[1] - 2 * size, font.getlength(character))


@cache
def has(character: str, file: Path, size: int) -> bool:
    """A font draws a character that it lacks as it draws U+FFFF, which no font has."""
    mask = render(character, file, size).mask
    return mask.width > 0 and mask != render("\uffff", file, size).mask


def set_text(text: str, file: Path, size: int, spacing: float = 0) -> Lettering | None:
    """`spacing` is added between characters, in capital heights. `None` if the font lacks one of them."""
    if not all(has(character, file, size) for character in text + "H"):
        return None
    capital = render("H", file, size).mask.height
    glyphs = [render(character, file, size) for character in text]
    lefts, pen = [], 0.0
    for glyph in glyphs:
        lefts.append(round(pen) + glyph.left)
        pen += glyph.advance + spacing * capital
    top = min(glyph.top for glyph in glyphs)
    bottom = max(glyph.top + glyph.mask.height for glyph in glyphs)
    right = max(left + glyph.mask.width for left, glyph in zip(lefts, glyphs, strict=True))
    mask = Image.new("L", (right - min(lefts), bottom - top))
    for left, glyph in zip(lefts, glyphs, strict=True):
        mask.paste(255, (left - min(lefts), glyph.top - top), glyph.mask)
    return Lettering(mask, capital, drop=(top + bottom + capital) / 2)
