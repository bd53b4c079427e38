"""Comparisons with a scalar, remainders and other element-wise operators, from PyTorch."""

from collections.abc import Iterator

import torch
from arithmetic import operand, row
from values import Row


def rows() -> Iterator[Row]:
    for dtype in (torch.float32, torch.float16, torch.bfloat16, torch.int64):
        # Neither half holds the first, and no integer does.
        value, divisor = (0.1, -0.3) if dtype.is_floating_point else (0.5, -3)
        x, y = 3 * operand((2, 5), dtype), operand((5,), dtype)
        x[0, 0], y[y == 0] = value, 2
        names = ["eq", "ne", "lt", "le", "gt", "ge"]
        results = {name: getattr(torch, name)(x, value) for name in names}
        results |= {"remainder": x % y, "remainder_scalar": x % divisor}
        results |= {"sign": x.sign(), "masked_fill": x.masked_fill(y > 0, divisor)}
        results |= {"xor": (x > 0) ^ (y > 0)}
        yield row("with_scalars", dtype, x=x, y=y, **results) | {
            "scalars": [value, divisor]
        }

    x, y = torch.tensor([-2.0, 0, 0.75, 0, 3]), torch.tensor([0.0, 0, 2, -1, 0])
    results = {"is_nan": (x / y).isnan(), "is_finite": (x / y).isfinite()}
    results |= {"leaky_relu": torch.nn.functional.leaky_relu(x, 0.01)}
    yield row("of_floats", x.dtype, x=x, y=y, **results)
