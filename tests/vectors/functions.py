"""The element-wise functions of one tensor, from PyTorch."""

from collections.abc import Iterator

import torch
from elementwise import FUNCTIONS
from values import Row, normal, tensor


def rows() -> Iterator[Row]:
    source = f"PyTorch {torch.__version__}"

    def row(op: str, x: torch.Tensor, y: torch.Tensor) -> Row:
        return {"op": op, "source": source, "x": tensor(x), "y": tensor(y)}

    for shape in ((3, 7), (), (2, 0)):
        x = 3 * torch.tensor(normal(*shape))
        positive = x.abs() + 0.25
        for op, function in FUNCTIONS.items():
            inputs = function.inputs(x)
            yield row(op, inputs, function.pytorch(inputs))
        for base, exponent in (
            (x, 0.0),
            (x, 2.0),
            (x, 3.0),
            (positive, 0.3),
            (positive, -1.5),
        ):
            yield row("pow", base, base**exponent) | {"exponent": exponent}
    integers = torch.arange(-6, 6).reshape(3, 4)
    for whole in (0, 2, 11):
        yield row("pow_of_integers", integers, integers**whole) | {"exponent": whole}
