"""Stable sorts, and selection by a mask, from PyTorch."""

from collections.abc import Iterator
from math import inf, nan

import torch
from values import Row, normal, tensor

SHAPES_AND_AXIS: list[tuple[tuple[int, ...], int]] = [
    ((3, 9), 1),
    ((2, 7, 3), 1),
    ((0, 3), 1),
    ((), 0),
]
SPECIAL = [nan, 1.0, -nan, inf, 0.0, -0.0, -inf, nan, 0.0, -1.0]


def rows() -> Iterator[Row]:
    source = f"PyTorch {torch.__version__}"
    inputs = [(torch.tensor(normal(*it)).round(), axis) for it, axis in SHAPES_AND_AXIS]
    for x, axis in [*inputs, (torch.tensor(SPECIAL), 0)]:
        # JSON has no NaN, so floats are stored as their bits.
        bits = {"source": source, "bits": tensor(x.view(torch.int32))}
        for descending in (False, True):
            values, indices = x.sort(dim=axis, descending=descending, stable=True)
            row = {"op": "sort", "axis": axis, "descending": descending} | bits
            named = {"values": values.view(torch.int32), "indices": indices}
            yield row | {name: tensor(value) for name, value in named.items()}
    for x, _ in inputs:
        mask = torch.tensor(normal(*x.shape[1:])) > 0
        named = {
            "x": x,
            "mask": mask,
            "nonzero": x.nonzero(),
            "padded": torch.nonzero_static(x, size=20),
            "selected": x.masked_select(mask),
        }
        yield {"op": "by_mask", "source": source} | {
            n: tensor(v) for n, v in named.items()
        }
