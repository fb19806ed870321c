"""The network, and how it learns. This is the only file that needs PyTorch."""

from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn
from torch.nn import functional

import labels
from weights import Layer

# Each convolution's kernel side, stride and output channels. Rust works on channels 16 at a time.
CONVOLUTIONS = ((5, 2, 32), (3, 2, 64), (3, 1, 96), (3, 2, 128), (3, 1, 128))

BATCH = 256
PEAK_RATE = 0.01
WEIGHT_DECAY = 0.04
WARM_UP_SHARE = 0.05
# Keeps the odds finite, so that they still mean something on a cell unlike any that was drawn.
LABEL_SMOOTHING = 0.005
# So that a cell is not quite the same at each pass, it is moved by up to this many pixels.
JITTER = 1


@dataclass(frozen=True)
class Examples:
    inputs: NDArray[np.float16]
    # Indices into `labels.CLASSES`.
    classes: NDArray[np.int64]
    handwritten: NDArray[np.float32]


class Convolution(nn.Module):
    """With batch normalisation and ReLU. Its weights are a matrix, as the Muon optimiser needs."""

    def __init__(self, inputs: int, kernel: int, stride: int, outputs: int) -> None:
        super().__init__()
        self.shape, self.stride = (outputs, kernel, kernel, inputs), stride
        self.matrix = nn.Parameter(nn.init.kaiming_uniform_(torch.empty(self.shape).flatten(1)))
        self.norm = nn.BatchNorm2d(outputs)

    def forward(self, maps: torch.Tensor) -> torch.Tensor:
        kernels = self.matrix.view(self.shape).permute(0, 3, 1, 2)
        return self.norm(functional.conv2d(maps, kernels, stride=self.stride, padding=self.shape[1] // 2)).relu_()

    def layer(self) -> Layer:
        """The normalisation is folded into the weights."""
        norm = {name: tensor.numpy() for name, tensor in self.norm.state_dict().items()}
        gains = norm["weight"] / np.sqrt(norm["running_var"] + self.norm.eps)
        weights = self.matrix.detach().view(self.shape).permute(1, 2, 3, 0).numpy()
        return Layer.rounded(weights * gains, norm["bias"] - norm["running_mean"] * gains, self.stride)


class Model(nn.Module):
    """The convolutions, then the mean over the cell, then one dense layer."""

    def __init__(self) -> None:
        super().__init__()
        channels = [1, *(outputs for _, _, outputs in CONVOLUTIONS)]
        self.convolutions = [Convolution(inputs, *shape) for inputs, shape in zip(channels, CONVOLUTIONS, strict=False)]
        self.body = nn.Sequential(*self.convolutions)
        self.dense = nn.Linear(channels[-1], labels.OUTPUTS)

    def forward(self, cells: torch.Tensor) -> torch.Tensor:
        with torch.autocast("cpu", torch.bfloat16):
            features = self.body(cells)
        return self.dense(features.float().mean((2, 3)))

    def optimisers(self) -> list[torch.optim.Optimizer]:
        """Muon learns the inner convolutions in fewer steps than AdamW, which is left the rest."""
        inner = [convolution.matrix for convolution in self.convolutions[1:]]
        rest = [parameter for parameter in self.parameters() if all(parameter is not matrix for matrix in inner)]
        return [
            torch.optim.Muon(inner, PEAK_RATE, weight_decay=WEIGHT_DECAY, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW(rest, PEAK_RATE, weight_decay=0, fused=True),
        ]

    def layers(self) -> list[Layer]:
        """The dense layer becomes a convolution of side 1."""
        weights, biases = (parameter.detach().numpy() for parameter in self.dense.parameters())
        dense = Layer.rounded(weights.T[None, None], biases, stride=1)
        return [*(convolution.layer() for convolution in self.convolutions), dense]


def learn(examples: Examples, passes: int, seed: int) -> list[Layer]:
    # With more threads, the order of the sums, and so the weights, would depend on how many there are.
    torch.set_num_threads(1)
    torch.manual_seed(seed)
    model = Model()
    inputs = torch.from_numpy(examples.inputs).unsqueeze(1)
    classes, handwritten = torch.from_numpy(examples.classes), torch.from_numpy(examples.handwritten)
    batches = len(inputs) // BATCH
    optimisers = model.optimisers()
    for done in range(passes):
        total = 0.0
        for step, batch in enumerate(torch.randperm(batches * BATCH).split(BATCH)):
            outputs = model(jittered(inputs[batch].float()))
            loss = functional.cross_entropy(outputs[:, :-1], classes[batch], label_smoothing=LABEL_SMOOTHING)
            loss = loss + functional.binary_cross_entropy_with_logits(outputs[:, -1], handwritten[batch])
            model.zero_grad()
            torch.autograd.backward(loss)
            for optimiser in optimisers:
                optimiser.param_groups[0]["lr"] = rate_at((done + step / batches) / passes)
                optimiser.step()
            total += loss.item()
        print(f"Pass {done + 1} of {passes}: mean loss {total / batches:.4f}.", flush=True)
    return model.layers()


def rate_at(progress: float) -> float:
    """Up in a straight line, and then down in one."""
    return PEAK_RATE * min(progress / WARM_UP_SHARE, (1 - progress) / (1 - WARM_UP_SHARE))


def jittered(cells: torch.Tensor) -> torch.Tensor:
    side = cells.shape[-1]
    left, top = torch.randint(2 * JITTER + 1, (2,)).tolist()
    padded = functional.pad(cells, [JITTER] * 4, mode="replicate")
    return padded[:, :, top : top + side, left : left + side].contiguous(memory_format=torch.channels_last)
