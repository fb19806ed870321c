"""The network as it is shipped: rounded weights, their file, and what they compute. The README has the format."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Floats = NDArray[np.float32]

# Weights are whole numbers up to this. At six bits the file gzips to three quarters of its size.
LARGEST_WEIGHT = 31


@dataclass(frozen=True)
class Layer:
    # By kernel row, kernel column, input channel and output channel.
    weights: NDArray[np.int8]
    # For each output channel.
    scales: Floats
    biases: Floats
    stride: int

    @staticmethod
    def rounded(weights: Floats, biases: Floats, stride: int) -> "Layer":
        scales = np.maximum(np.abs(weights).max(axis=(0, 1, 2)) / LARGEST_WEIGHT, np.finfo(np.float32).tiny)
        return Layer((weights / scales).round().astype(np.int8), scales, biases, stride)

    def to_bytes(self) -> bytes:
        kernel, _, inputs, outputs = self.weights.shape
        floats = np.concatenate([self.scales, self.biases]).astype("<f4")
        return bytes([kernel, self.stride, inputs, outputs]) + floats.tobytes() + self.weights.tobytes()

    def apply(self, maps: Floats) -> Floats:
        """`maps` is by cell, row, column and channel."""
        kernel = len(self.weights)
        margin = (kernel // 2, kernel // 2)
        windows = sliding_window_view(np.pad(maps, ((0, 0), margin, margin, (0, 0))), (kernel, kernel), axis=(1, 2))
        sums = np.tensordot(
            windows[:, :: self.stride, :: self.stride], self.weights * self.scales, ((4, 5, 3), (0, 1, 2))
        )
        return np.asarray(sums + self.biases, dtype=np.float32)


def run(layers: list[Layer], cells: Floats) -> Floats:
    """The outputs for each normalised cell."""
    maps = cells[..., None]
    for layer in layers[:-1]:
        maps = np.maximum(layer.apply(maps), 0)
    return layers[-1].apply(maps.mean(axis=(1, 2), keepdims=True))[:, 0, 0]
