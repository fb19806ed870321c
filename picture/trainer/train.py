"""Draws cells, trains the network on them, and writes its weights and the samples that the Rust tests check."""

import argparse
import json
import multiprocessing
from functools import cache, partial
from pathlib import Path

import numpy as np

import fonts
import labels
import network
import weights
from cells import Cell, Studio
from handwriting import Writers
from normalise import SIDE, normalise
from printing import Typefaces

ROOT = Path(__file__).resolve().parents[2]
FONTS = ROOT / "target/trainer/fonts"
WEIGHTS = ROOT / "picture/src/symbols/weights.bin"
SAMPLES = ROOT / "picture/src/symbols/tests/samples.jsonl"

SEED = 16
# Cells are drawn in lots, to bound the memory that normalising takes. One more lot is kept back to test on.
LOT = 5000
SAMPLE_COUNT = 24


def inputs_of(cells: list[Cell]) -> weights.Floats:
    picture_inks = np.array([cell.picture_ink for cell in cells], dtype=np.float32)
    return normalise(np.stack([cell.pixels for cell in cells]), picture_inks)


@cache
def materials(strokes: Path) -> tuple[Typefaces, Writers]:
    return Typefaces(fonts.COMMON + fonts.RARER, FONTS), Writers(strokes)


def draw_lot(strokes: Path, number: int) -> list[Cell]:
    """Each lot has a seed of its own, so the cells do not depend on how many cores draw them."""
    studio = Studio(*materials(strokes), SEED + number)
    return [studio.cell() for _ in range(LOT)]


def draw_examples(strokes: Path, lots: int) -> network.Examples:
    count = lots * LOT
    examples = network.Examples(
        np.empty((count, SIDE, SIDE), np.float16), np.empty(count, np.int64), np.empty(count, np.float32)
    )
    with multiprocessing.Pool() as pool:
        for number, cells in enumerate(pool.imap(partial(draw_lot, strokes), range(1, lots + 1))):
            lot = slice(number * LOT, (number + 1) * LOT)
            examples.inputs[lot] = inputs_of(cells)
            examples.classes[lot] = [labels.CLASSES.index(cell.label) for cell in cells]
            examples.handwritten[lot] = [cell.handwritten for cell in cells]
    return examples


def report(cells: list[Cell], outputs: weights.Floats) -> None:
    """Look-alikes such as 0 and O count as errors here, though the alphabet tells them apart later."""
    read = [labels.CLASSES[index] for index in outputs[:, :-1].argmax(axis=1)]
    right = np.array([label.upper() == cell.label.upper() for label, cell in zip(read, cells, strict=True)])
    handwritten = np.array([cell.handwritten for cell in cells])
    for name, chosen in (("Printed or empty", ~handwritten), ("Handwritten", handwritten)):
        taken = (outputs[chosen, -1] > 0).mean()
        print(f"{name} cells kept back: {right[chosen].mean():.1%} read right, {taken:.1%} taken for handwriting.")


def sample_line(cell: Cell, outputs: weights.Floats) -> str:
    sample = {
        "read_as": labels.CLASSES[outputs[:-1].argmax()],
        "picture_ink": cell.picture_ink,
        "outputs": [round(float(output), 3) for output in outputs],
        "pixels": cell.pixels.tobytes().hex(),
    }
    return json.dumps(sample, separators=(",", ":")) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("strokes", type=Path, help="the folder of the UNIPEN data set, which has `data` and `include`")
    parser.add_argument("--lots", type=int, default=140, help=f"how many lots of {LOT} cells to draw")
    parser.add_argument("--passes", type=int, default=5, help="how often to go through them")
    arguments = parser.parse_args()

    kept_back = draw_lot(arguments.strokes, 0)
    print(f"Drawing {arguments.lots * LOT} cells.", flush=True)
    layers = network.learn(draw_examples(arguments.strokes, arguments.lots), arguments.passes, SEED)

    outputs = weights.run(layers, inputs_of(kept_back))
    report(kept_back, outputs)
    WEIGHTS.write_bytes(b"".join(layer.to_bytes() for layer in layers))
    SAMPLES.write_text("".join(map(sample_line, kept_back[:SAMPLE_COUNT], outputs)))


if __name__ == "__main__":
    main()
