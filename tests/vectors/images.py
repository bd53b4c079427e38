"""Pooling, upsampling, batch norm and group norm, from PyTorch."""

from collections.abc import Iterator

import torch
from torch.nn import functional
from values import Row, normal, tensor

Pair = tuple[int, int]


def row(op: str, fields: Row, **tensors: torch.Tensor) -> Row:
    stored = {name: tensor(value) for name, value in tensors.items()}
    return {"op": op, "source": f"PyTorch {torch.__version__}"} | fields | stored


def pooling() -> Iterator[Row]:
    cases: list[tuple[tuple[int, ...], Pair, Pair, Pair, Pair, bool]] = [
        ((1, 2, 6, 7), (3, 3), (2, 2), (1, 1), (1, 1), False),
        ((2, 6, 7), (3, 2), (2, 3), (1, 0), (2, 1), True),
        # Rounding up would start the last window in the padding.
        ((1, 1, 3, 5), (2, 2), (2, 2), (1, 1), (1, 2), True),
        # The kernel is larger than the image.
        ((1, 1, 2, 3), (3, 4), (2, 2), (0, 0), (1, 1), True),
        ((0, 2, 4, 4), (2, 2), (2, 2), (0, 0), (1, 1), False),
    ]
    for shape, kernel, stride, padding, dilation, ceil in cases:
        x = torch.tensor(normal(*shape))
        fields = {"kernel": kernel, "stride": stride, "padding": padding}
        average = (x, kernel, stride, padding, ceil)
        yield row(
            "pool",
            fields | {"dilation": dilation, "ceil": ceil},
            x=x,
            max=functional.max_pool2d(x, kernel, stride, padding, dilation, ceil),
            with_padding=functional.avg_pool2d(*average),
            without_padding=functional.avg_pool2d(*average, count_include_pad=False),
            thirds=functional.avg_pool2d(*average, divisor_override=3),
        )


def resizing() -> Iterator[Row]:
    for shape, size in (
        ((1, 2, 5, 7), (3, 4)),
        ((2, 1, 2, 3), (5, 7)),
        ((1, 1, 4, 6), (2, 3)),
        ((1, 2, 3, 3), (1, 1)),
        ((1, 1, 1, 4), (2, 8)),
    ):
        x = torch.tensor(normal(*shape))
        yield row(
            "resize",
            {"size": size},
            x=x,
            max=functional.adaptive_max_pool2d(x, size),
            average=functional.adaptive_avg_pool2d(x, size),
            nearest=functional.interpolate(x, size),
            bilinear=functional.interpolate(x, size, mode="bilinear"),
            aligned=functional.interpolate(
                x, size, mode="bilinear", align_corners=True
            ),
        )


def norms() -> Iterator[Row]:
    for shape, groups, eps in (
        ((5, 4), 1, 1e-5),
        ((2, 4, 3), 2, 0.5),
        ((2, 3, 2, 3), 3, 1e-5),
        ((1, 2, 2, 2, 2), 1, 1e-5),
    ):
        x = torch.tensor(normal(*shape))
        weight, bias, mean, spread = (torch.tensor(normal(shape[1])) for _ in range(4))
        variance = spread.abs() + 0.5
        new_mean, new_variance = mean.clone(), variance.clone()
        trained = functional.batch_norm(
            x, new_mean, new_variance, weight, bias, training=True, eps=eps
        )
        yield row(
            "channel_norm",
            {"groups": groups, "eps": eps},
            x=x,
            weight=weight,
            bias=bias,
            mean=mean,
            variance=variance,
            evaluated=functional.batch_norm(x, mean, variance, weight, bias, eps=eps),
            plain=functional.batch_norm(x, mean, variance),
            trained=trained,
            new_mean=new_mean,
            new_variance=new_variance,
            grouped=functional.group_norm(x, groups, weight, bias, eps),
        )


def rows() -> Iterator[Row]:
    yield from pooling()
    yield from resizing()
    yield from norms()
