"""From grey cells to the network's input. `picture/src/symbols/ink.rs` does the same, and says why."""

import numpy as np
from numpy.typing import NDArray

SIDE = 32
PAPER_MARGIN = 3
INK_MARGIN = 6
DARKEST_IGNORED = 4
FAINTEST_SHARE = 0.3
STRONGEST = 1.5


def normalise(cells: NDArray[np.uint8], picture_inks: NDArray[np.float32]) -> NDArray[np.float32]:
    """Paper becomes 0 and ink about 1. For each cell, `picture_inks` has the contrast of its picture's print."""

    def inside(squares: NDArray[np.int32], margin: int) -> NDArray[np.int32]:
        return squares[:, margin:-margin, margin:-margin].reshape(len(squares), -1)

    greys = cells.astype(np.int32)
    sorted_greys = np.sort(inside(greys, PAPER_MARGIN))
    darkness = sorted_greys[:, sorted_greys.shape[1] // 2, None, None] - greys
    middle = inside(darkness, INK_MARGIN)
    polarity = np.where((middle * np.abs(middle)).sum(axis=1) < 0, -1, 1)
    contrast = np.sort(np.abs(middle))[:, -1 - DARKEST_IGNORED]
    gain = polarity / np.maximum(contrast, FAINTEST_SHARE * picture_inks)
    return np.asarray((darkness * gain[:, None, None]).clip(-STRONGEST, STRONGEST), dtype=np.float32)
