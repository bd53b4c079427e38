"""The gradients of pooling, upsampling, batch norm and group norm."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import torch
import torch.nn.functional as F
from autograd import coarse, few_values, positive, row
from values import Row, tensor


def pooling() -> Iterator[Row]:
    for shape, kernel, stride, padding, dilation, ceil in (
        ((1, 2, 6, 7), (3, 3), (2, 2), (1, 1), (1, 1), False),
        ((2, 5, 4), (2, 2), (2, 2), (0, 0), (1, 1), False),
        # A row of padding would let a third window start.
        ((1, 1, 6, 7), (2, 2), (3, 3), (0, 0), (1, 2), True),
        ((1, 1, 6, 7), (3, 2), (2, 3), (1, 0), (2, 1), True),
        # CANN has a shortcut for this average, which ignores the padding.
        ((1, 1, 10, 11), (10, 11), (10, 11), (2, 1), (1, 1), False),
    ):
        placement: dict[str, Any] = {
            "kernel_size": kernel,
            "stride": stride,
            "padding": padding,
            "ceil_mode": ceil,
        }
        largest = partial(F.max_pool2d, **placement, dilation=dilation)
        x = few_values(*shape)
        yield row("max_pool2d", largest, x, **placement, dilation=dilation)
        inside = partial(F.avg_pool2d, **placement, count_include_pad=False)
        yield row("avg_pool2d_without_padding", inside, x, **placement)
        if any(padding):
            yield row("avg_pool2d", partial(F.avg_pool2d, **placement), x, **placement)


def resizing() -> Iterator[Row]:
    functions = {
        "adaptive_max_pool2d": F.adaptive_max_pool2d,
        "adaptive_avg_pool2d": F.adaptive_avg_pool2d,
        "upsample_nearest2d": F.interpolate,
        "upsample_bilinear2d": partial(F.interpolate, mode="bilinear"),
        "aligned": partial(F.interpolate, mode="bilinear", align_corners=True),
    }
    for shape, size in (
        ((1, 2, 5, 7), (3, 4)),
        ((2, 1, 2, 3), (5, 7)),
        ((1, 1, 4, 6), (2, 3)),
        ((1, 2, 3, 3), (1, 1)),
    ):
        for op, function in functions.items():
            yield sized(op, function, few_values(*shape), size)
    # CANN's backward kernel would add one of these 50 columns to the wrong one.
    yield sized("upsample_nearest2d", F.interpolate, coarse(1, 1, 2, 6), (3, 50))


def sized(op: str, function: Any, x: Any, size: tuple[int, int]) -> Row:
    return row(op, lambda x: function(x, size), x, size=size)


def norms(shape: tuple[int, ...], groups: int, eps: float) -> Iterator[Row]:
    x, weight, bias = coarse(*shape), coarse(shape[1]), coarse(shape[1])
    mean, variance = torch.tensor(coarse(shape[1])), torch.tensor(positive(shape[1]))
    functions = {
        "batch_norm": lambda x, *rest: F.batch_norm(x, mean, variance, *rest, eps=eps),
        "batch_norm_training": lambda x, *rest: F.batch_norm(
            x, None, None, *rest, training=True, eps=eps
        ),
        "group_norm": lambda x, *rest: F.group_norm(x, groups, *rest, eps=eps),
    }
    # The signals have neither a weight nor a bias.
    inputs = [x] if len(shape) == 3 else [x, weight, bias]
    given = {"mean": tensor(mean), "variance": tensor(variance)}
    for op, function in functions.items():
        yield row(op, function, *inputs, groups=groups, eps=eps, **given)


def rows() -> Iterator[Row]:
    yield from pooling()
    yield from resizing()
    yield from norms((5, 4), 1, 0.5)
    yield from norms((2, 4, 3), 2, 1e-5)
    yield from norms((2, 4, 2, 3), 2, 1e-5)
