"""The gradients of the convolutions."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import torch.nn.functional as F
from autograd import coarse, row
from values import Row


def convolution(
    op: str, x: list[int], weight: list[int], bias: int = 0, **options: Any
) -> Row:
    """`bias` is its length, or 0 for none."""
    inputs = [coarse(*x), coarse(*weight), *([coarse(bias)] if bias else [])]
    return row(op, partial(getattr(F, op), **options), *inputs, **options)


def rows() -> Iterator[Row]:
    yield convolution("conv1d", [2, 2, 7], [3, 2, 3], 3, stride=[2], padding=[1])
    yield convolution("conv1d", [1, 2, 4], [3, 2, 1], padding=[2])
    yield convolution("conv2d", [2, 2, 3, 4], [5, 2, 3, 3], 5, padding=[1, 1])
    yield convolution("conv2d", [1, 4, 5, 6], [2, 2, 2, 3], stride=[2, 3], groups=2)
    yield convolution(
        "conv2d", [1, 2, 4, 3], [2, 1, 2, 2], dilation=[3, 2], padding=[3, 1], groups=2
    )
    transposed = partial(convolution, "conv_transpose2d")
    yield transposed(
        [2, 2, 2, 3],
        [2, 2, 3, 2],
        4,
        stride=[2, 2],
        padding=[1, 0],
        output_padding=[1, 0],
        groups=2,
    )
    yield transposed(
        [1, 2, 2, 3], [2, 1, 2, 2], 1, dilation=[2, 3], output_padding=[1, 2]
    )
