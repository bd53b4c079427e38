"""The gradients of arithmetic and of functions, element by element."""

from collections.abc import Iterator
from functools import partial

import numpy as np
import torch
from autograd import coarse, few_values, positive, row
from values import Row, tensor

BROADCASTS = [((2, 3), (2, 3)), ((2, 1, 3), (4, 1)), ((), (3,)), ((0, 3), (1, 3))]


def rows() -> Iterator[Row]:
    for a, b in BROADCASTS:
        for op in ("add", "sub", "mul", "div", "remainder"):
            yield row(op, getattr(torch, op), coarse(*a), positive(*b))
        for op in ("maximum", "minimum"):
            yield row(op, getattr(torch, op), few_values(*a), few_values(*b))
    for op in ("add", "sub", "mul", "div"):
        yield row(f"{op}_in_place", getattr(torch, op), coarse(2, 3), positive(3))
    for form in ("", "_in_place"):
        yield row(f"adds{form}", lambda x: x + 1.5, coarse(2, 3))
        yield row(f"muls{form}", lambda x: x * 1.5, coarse(2, 3))
        yield row(f"relu{form}", torch.relu, few_values(3, 4))
        shrink = partial(torch.nn.functional.softshrink, lambd=1.0)
        yield row(f"softshrink{form}", shrink, few_values(3, 4))
    yield row("remainder_scalar", lambda x: x % 1.5, coarse(2, 3))
    yield row("clamp", lambda x: x.clamp(-1, 1), few_values(3, 4))
    for exponent in (0, 1, 2, 3, 0.5, -1.5):
        x = few_values(2, 4) if exponent in (0, 1, 2, 3) else positive(2, 4)
        yield row("pow", partial(torch.pow, exponent=exponent), x, exponent=exponent)
    yield row("abs", torch.abs, few_values(3, 4))
    for op in ("cos", "sin", "exp", "neg", "ceil", "floor", "round", "sign", "trunc"):
        yield row(op, getattr(torch, op), coarse(2, 4))
    yield row("erf", torch.erf, coarse(2, 4), needs="9.1.0")
    for op in ("log", "log1p", "reciprocal", "rsqrt", "sqrt"):
        yield row(op, getattr(torch, op), positive(2, 4))

    mask = np.array([[True, False, True], [False, False, True]])
    flags, fields = torch.tensor(mask), {"mask": tensor(mask)}
    yield row(
        "where_cond", partial(torch.where, flags), coarse(3), coarse(2, 2, 1), **fields
    )
    for op in ("masked_fill", "masked_fill_in_place"):
        yield row(op, lambda x: x.masked_fill(flags, 1.5), coarse(2, 2, 3), **fields)
    for shape in ((2, 3), (3,), (2, 1, 3)):
        yield row(
            "masked_select", lambda x: x.masked_select(flags), coarse(*shape), **fields
        )

    def padded(x: torch.Tensor, size: int) -> torch.Tensor:
        return torch.cat([x.masked_select(flags), x.new_zeros(size)])[:size]

    for size in (0, 2, 5):
        function = partial(padded, size=size)
        yield row("masked_select_padded", function, coarse(2, 3), size=size, **fields)
