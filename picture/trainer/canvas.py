"""One cell while it is being drawn. Places and lengths are shares of its side, from its top left."""

from PIL import Image, ImageDraw

from chance import Chance
from printing import Lettering

# Twice what the network sees, so that edges are smooth.
SIDE = 64

Box = tuple[float, float, float, float]


class Canvas:
    """Always dark on light: normalising turns a dark theme into that."""

    def __init__(self, chance: Chance) -> None:
        self.chance = chance
        self.paper = chance.uniform(110, 245)
        # How much darker than the paper the picture's print is.
        self.ink = self.paper * chance.uniform(0.35, 1)
        # The lattice is never found exactly, so everything is drawn a little to one side.
        slip = 0.05 if chance.happens(0.25) else 0.015
        self.slip = (chance.gauss(0, slip), chance.gauss(0, slip))
        self.image = Image.new("L", (SIDE, SIDE), self.grey(0))
        self.pen = ImageDraw.Draw(self.image)

    def grey(self, strength: float) -> int:
        """0 is the paper and 1 the print. Below 0 is lighter than the paper."""
        return min(max(round(self.paper - strength * self.ink), 0), 255)

    def pixels(self, box: Box) -> tuple[int, int, int, int]:
        """The first and last pixels that it covers."""
        left, top, right, bottom = (round((edge + self.slip[index % 2]) * SIDE) for index, edge in enumerate(box))
        return left, top, max(right - 1, left), max(bottom - 1, top)

    def fill(self, box: Box, strength: float) -> None:
        self.pen.rectangle(self.pixels(box), fill=self.grey(strength))

    def stamp(self, mask: Image.Image, box: Box, strength: float, tilt: float = 0) -> None:
        """Stretches the mask over the box, and then turns it by `tilt` degrees."""
        left, top, right, bottom = self.pixels(box)
        sized = mask.resize((right - left + 1, bottom - top + 1), Image.Resampling.BILINEAR)
        turned = sized.rotate(tilt, Image.Resampling.BILINEAR, expand=True) if tilt else sized
        corner = (left - (turned.width - sized.width) // 2, top - (turned.height - sized.height) // 2)
        self.image.paste(self.grey(strength), corner, turned)

    def note(self, lettering: Lettering, x: float, y: float, capital: float, strength: float) -> None:
        """Puts the lettering's middle at `x` and `y`, in its own proportions."""
        width, height = (length * capital / lettering.capital for length in lettering.mask.size)
        self.stamp(lettering.mask, around(x, y, width, height), strength)


def around(x: float, y: float, width: float, height: float) -> Box:
    return x - width / 2, y - height / 2, x + width / 2, y + height / 2
