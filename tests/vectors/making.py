"""arange and cat, from PyTorch."""

from collections.abc import Iterator

import torch
from values import Row, normal, tensor


def rows() -> Iterator[Row]:
    source = f"PyTorch {torch.__version__}"
    for start, end, step in (
        (0, 1, 0.1),
        (0, 0.3, 0.1),
        (1, -2.5, -0.7),
        (3, 3, 1),
        (-1, 9, 20),
    ):
        y = torch.arange(start, end, step, dtype=torch.float32)
        yield {
            "op": "arange",
            "source": source,
            "scalars": [start, end, step],
            "y": tensor(y),
        }
    for scalars in ((0, 7, 2), (7, 0, -2), (2**60, 2**60 + 7, 3), (5, 6, 9)):
        y = torch.arange(*scalars)
        yield {
            "op": "integer arange",
            "source": source,
            "scalars": scalars,
            "y": tensor(y),
        }
    for axis, shapes in (
        (0, [(2, 3), (1, 3)]),
        (1, [(2, 1, 2), (2, 0, 2), (2, 3, 2)]),
        (0, [(0,), (0,)]),
        (0, [(2, 0), (3, 0)]),
        (1, [(2, 2)]),
    ):
        parts = [torch.tensor(normal(*shape)) for shape in shapes]
        row = {
            "op": "cat",
            "source": source,
            "axis": axis,
            "y": tensor(torch.cat(parts, axis)),
        }
        yield row | {"parts": [tensor(part) for part in parts]}
    for shape in ((), (2, 3), (0, 2)):
        yield {
            "op": "full",
            "source": source,
            "value": -1.5,
            "y": tensor(torch.full(shape, -1.5)),
        }
