"""The element-wise functions of one tensor, from PyTorch."""

from collections.abc import Callable, Iterator
from functools import partial

import torch
from torch.nn import functional
from values import Row, normal, tensor

Function = Callable[[torch.Tensor], torch.Tensor]

OF_POSITIVE_NUMBERS: dict[str, Function] = {
    "sqrt": torch.sqrt,
    "rsqrt": torch.rsqrt,
    "log": torch.log,
}
OF_ANY_NUMBER: dict[str, Function] = {
    "exp": torch.exp,
    "sin": torch.sin,
    "cos": torch.cos,
    "tanh": torch.tanh,
    "sigmoid": torch.sigmoid,
    "silu": functional.silu,
    "gelu_erf": functional.gelu,
    "gelu_tanh": partial(functional.gelu, approximate="tanh"),
}


def rows() -> Iterator[Row]:
    source = f"PyTorch {torch.__version__}"

    def row(op: str, x: torch.Tensor, y: torch.Tensor) -> Row:
        return {"op": op, "source": source, "x": tensor(x), "y": tensor(y)}

    for shape in ((3, 7), (), (2, 0)):
        x = 3 * torch.tensor(normal(*shape))
        positive = x.abs() + 0.25
        for op, function in OF_POSITIVE_NUMBERS.items():
            yield row(op, positive, function(positive))
        for op, function in OF_ANY_NUMBER.items():
            yield row(op, x, function(x))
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
