"""Sums, means, extremes, their indices and top-k, from PyTorch."""

from collections.abc import Iterator

import torch
from values import RANDOM, Row, normal, tensor

SHAPES_AND_AXES: list[tuple[tuple[int, ...], list[int]]] = [
    ((3, 7), [1]),
    ((3, 7), [0]),
    ((2, 3, 4), [2, 0]),
    ((2, 1, 3), [0, 1, 2]),
    ((0, 3), [1]),
]
SHAPES_AND_AXIS: list[tuple[tuple[int, ...], int]] = [
    ((3, 7), 1),
    ((2, 5, 3), 1),
    ((0, 3), 1),
    ((), 0),
]


def rows() -> Iterator[Row]:
    source = f"PyTorch {torch.__version__}"
    for shape, axes in SHAPES_AND_AXES:
        x = torch.tensor(normal(*shape))
        row: Row = {"op": "along_axes", "source": source, "axes": axes, "x": tensor(x)}
        names = ("sum", "mean", "amax", "amin")
        yield row | {name: tensor(getattr(torch, name)(x, axes)) for name in names}
    for shape, axis in SHAPES_AND_AXIS:
        # Few values, so that extremes tie.
        x = torch.tensor(RANDOM.integers(-1, 2, size=shape))
        row = {"op": "arg", "source": source, "axis": axis, "x": tensor(x)}
        yield row | {"argmax": tensor(x.argmax(axis)), "argmin": tensor(x.argmin(axis))}
    for shape, axis in SHAPES_AND_AXIS:
        # No two alike, since the order of ties is unspecified.
        x = torch.tensor(RANDOM.permutation(torch.Size(shape).numel())).view(shape)
        for k, largest in ((2, True), (3, False)) if shape else ((1, True),):
            values, indices = torch.topk(x / 4 - 2, k, axis, largest)
            named = {"x": x / 4 - 2, "values": values, "indices": indices}
            row = {"op": "topk", "source": source, "k": k, "axis": axis}
            yield row | {"largest": largest} | {n: tensor(v) for n, v in named.items()}
    for shape, axis in [*SHAPES_AND_AXIS, ((3, 7), 0), ((3, 0), 1)]:
        x = torch.tensor(normal(*shape))
        row = {"op": "cumsum", "source": source, "axis": axis, "x": tensor(x)}
        yield row | {"y": tensor(x.cumsum(axis))}
