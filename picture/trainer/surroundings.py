"""What a cell may hold besides its entry. None of it changes how the cell is to be read."""

from PIL import Image, ImageFilter, ImageOps

import labels
from canvas import Box, Canvas, around
from printing import SMOOTH_SIZE, Lettering, Typefaces, set_text

GLOW = ImageOps.invert(Image.radial_gradient("L").resize((32, 32))).point(lambda level: max(2 * level - 255, 0))
RAMP = Image.linear_gradient("L").resize((32, 32))
DIAGONAL_RAMP = Image.blend(RAMP, RAMP.transpose(Image.Transpose.TRANSPOSE), 0.5)
# Far enough outside the cell to be past any slip.
BEYOND = 0.5


def shading(canvas: Canvas) -> None:
    """A coloured or selected cell, a glow or a gradient."""
    chance = canvas.chance
    strength, inset = chance.triangular(-0.3, 0.5, 0.1), chance.uniform(0, 0.12)
    box = (inset, inset, 1 - inset, 1 - inset)
    match chance.choice(("flat", "disc", "glow", "gradient")):
        case "flat":
            canvas.pen.rounded_rectangle(canvas.pixels(box), chance.choice((0, 0, 8)), fill=canvas.grey(strength))
        case "disc":
            canvas.pen.ellipse(canvas.pixels(box), fill=canvas.grey(strength))
        case "glow":
            canvas.stamp(GLOW, around(0.5, 0.5, *[chance.uniform(1, 2)] * 2), strength * 1.3)
        case "gradient":
            ramp = chance.choice((RAMP, DIAGONAL_RAMP)).rotate(90 * chance.randrange(4))
            canvas.stamp(ramp, box, strength * 1.5)


def along_side(side: int, start: float, end: float) -> Box:
    """The strip between two distances inwards from the left, top, right or bottom side."""
    near, far = (start, end) if side < 2 else (1 - end, 1 - start)
    return (-BEYOND, near, 1 + BEYOND, far) if side % 2 else (near, -BEYOND, far, 1 + BEYOND)


def lines(canvas: Canvas) -> None:
    """The lattice: thin, thick or doubled lines, dark or light, with neighbours of other colours behind them."""
    chance = canvas.chance
    usual_width = chance.scale(0.015, 0.09)
    usual_strength = chance.uniform(-0.7, 0) if chance.happens(0.1) else chance.uniform(0.1, 1.3)
    tiled = chance.happens(0.08)
    for side in range(4):
        middle, width, strength = chance.gauss(0, 0.012), usual_width, usual_strength
        if chance.happens(0.25):
            width, strength = chance.uniform(0.05, 0.24), chance.uniform(0.4, 1.4)
        if chance.happens(0.12):
            canvas.fill(along_side(side, -BEYOND, middle), chance.uniform(-0.5, 1))
        if tiled:
            gap = chance.uniform(0.02, 0.1)
            canvas.fill(along_side(side, -gap, gap), chance.uniform(-0.5, 0.2))
            middle, width = gap, min(width, 0.05)
        if chance.happens(0.96):
            canvas.fill(along_side(side, middle - width / 2, middle + width / 2), strength)


def frame(canvas: Canvas, side: float, strength: float, *, solid: bool) -> None:
    """A box or a circle about the middle."""
    chance = canvas.chance
    x, y = chance.gauss(0.5, 0.015), chance.gauss(0.5, 0.015)
    box = canvas.pixels(around(x, y, side, side * chance.uniform(0.72, 1.05)))
    grey = canvas.grey(strength)
    radius = (box[3] - box[1]) * chance.choice((0, 0.12, 0.2, 0.45))
    canvas.pen.rounded_rectangle(box, radius, grey if solid else None, grey, width=chance.randint(1, 5))


def caret(canvas: Canvas, x: float) -> None:
    """A text cursor. It is thinner and taller than a `1` or an `I`."""
    chance = canvas.chance
    canvas.fill(around(x, 0.5, chance.uniform(0.015, 0.04), chance.uniform(0.6, 0.9)), chance.uniform(0.6, 1.1))


def small_text(canvas: Canvas, typefaces: Typefaces, count: int) -> list[Lettering]:
    """Different entries in one face."""
    alphabet = canvas.chance.choice((labels.NUMBERS[1:], labels.NUMBERS[:10] + labels.CAPITALS[:7]))
    file = typefaces.choose(canvas.chance)
    letterings = [set_text(text, file, SMOOTH_SIZE) for text in canvas.chance.sample(alphabet, count)]
    return [lettering for lettering in letterings if lettering]


def candidates(canvas: Canvas, typefaces: Typefaces) -> None:
    """Pencil marks: small entries or dots, each at its own place in the cell, or run together in lines."""
    chance = canvas.chance
    across = chance.choice((3, 4, 4))
    count = min(round(chance.scale(1, 16)) + chance.randrange(3), across**2)
    pitch, strength = chance.uniform(0.7, 0.95) / across, chance.uniform(0.25, 1)
    places = [divmod(place, across) for place in chance.sample(range(across**2), count)]
    style = chance.choice(("placed", "placed", "dots", "lines"))
    if style == "lines":
        places = [divmod(place + across * chance.choice((0, across // 2)), across) for place in range(count)]
    capital, dot = min(pitch * chance.uniform(0.5, 0.95), 0.21), chance.uniform(0.06, 0.16)
    for lettering, place in zip(small_text(canvas, typefaces, count), places, strict=False):
        y, x = (0.5 + (step - (across - 1) / 2) * pitch for step in place)
        if style == "dots":
            grey = canvas.grey(chance.choice((strength, 1)))
            canvas.pen.ellipse(canvas.pixels(around(x, y, dot, dot)), fill=grey)
        else:
            canvas.note(lettering, x, y, capital, strength)


def corner_label(canvas: Canvas, typefaces: Typefaces) -> None:
    """A cell's number, or a cage's sum."""
    chance = canvas.chance
    for lettering in small_text(canvas, typefaces, 1):
        x, y = (0.5 + chance.choice((-1, -1, 1)) * chance.uniform(0.26, 0.35) for _ in "xy")
        canvas.note(lettering, x, y, chance.uniform(0.12, 0.22), chance.uniform(0.2, 1))


def show_through(canvas: Canvas, typefaces: Typefaces) -> None:
    """Print on the back of the page: faint, soft and mirrored."""
    chance = canvas.chance
    capital, strength = chance.uniform(0.2, 0.7), chance.uniform(0.03, 0.13)
    for lettering in small_text(canvas, typefaces, chance.randint(1, 4)):
        mask = ImageOps.expand(ImageOps.mirror(lettering.mask), 4).filter(ImageFilter.BoxBlur(2))
        canvas.note(Lettering(mask, lettering.capital), chance.random(), chance.random(), capital, strength)


def blemish(canvas: Canvas) -> None:
    """A speck, the dot or dash that marks an empty cell, or a crease or diagonal that crosses the whole cell."""
    chance = canvas.chance
    if chance.happens(0.7):
        x, y, size = chance.gauss(0.5, 0.2), chance.gauss(0.5, 0.2), chance.uniform(0.03, 0.1)
        box = around(x, y, size * chance.choice((1, 1, 1, 3)), size)
        canvas.pen.ellipse(canvas.pixels(box), fill=canvas.grey(chance.uniform(0.2, 1)))
    else:
        box = around(chance.random(), chance.random(), 2, chance.uniform(0.01, 0.04))
        canvas.stamp(Image.new("L", (1, 1), 255), box, chance.uniform(-0.3, 0.35), tilt=chance.uniform(0, 180))
