"""The convolutions, from PyTorch."""

from collections.abc import Iterator
from typing import Any

import torch
from torch.nn import functional
from values import Row, normal, tensor

# The operator, the shapes of x and of the weight, the length of the bias, and the options.
CASES: list[tuple[str, tuple[int, ...], tuple[int, ...], int, dict[str, Any]]] = [
    ("conv1d", (2, 2, 9), (3, 2, 3), 3, {"stride": [2], "padding": [1]}),
    ("conv1d", (1, 3, 8), (6, 1, 2), 0, {"dilation": [3], "groups": 3}),
    ("conv2d", (1, 2, 4, 5), (2, 2, 3, 2), 0, {}),
    (
        "conv2d",
        (2, 4, 4, 5),
        (2, 2, 3, 2),
        2,
        {"stride": [2, 1], "padding": [1, 0], "dilation": [1, 2], "groups": 2},
    ),
    ("conv2d", (1, 3, 5, 4), (3, 1, 3, 3), 3, {"padding": [1, 2], "groups": 3}),
    ("conv2d", (0, 1, 3, 3), (2, 1, 2, 2), 2, {}),
    (
        "conv_transpose2d",
        (1, 2, 2, 3),
        (2, 3, 3, 3),
        3,
        {"stride": [2, 2], "padding": [1, 1], "output_padding": [1, 0]},
    ),
    (
        "conv_transpose2d",
        (1, 4, 2, 2),
        (4, 2, 2, 3),
        0,
        {"stride": [1, 3], "dilation": [3, 2], "output_padding": [2, 1], "groups": 2},
    ),
]


def rows() -> Iterator[Row]:
    source = f"PyTorch {torch.__version__}"
    for op, x_shape, weight_shape, biases, options in CASES:
        shapes = [x_shape, weight_shape, *([(biases,)] if biases else [])]
        inputs = [torch.tensor(normal(*shape)) for shape in shapes]
        named = dict(zip(("x", "weight", "bias"), inputs, strict=False))
        named["y"] = getattr(functional, op)(*inputs, **options)
        row = {"op": op, "source": source} | options
        yield row | {name: tensor(value) for name, value in named.items()}
