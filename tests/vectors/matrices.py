"""The matrix product and the layers that are made of it, from PyTorch."""

from collections.abc import Iterator

import torch
from values import Row, normal, tensor

SOURCE = f"PyTorch {torch.__version__}"


def row(op: str, settings: Row, **named: torch.Tensor | None) -> Row:
    stored = {name: tensor(value) for name, value in named.items() if value is not None}
    return {"op": op, "source": SOURCE} | settings | stored


def random(*shape: int) -> torch.Tensor:
    return torch.tensor(normal(*shape))


def products() -> Iterator[Row]:
    for first, second in (
        ((5,), (5,)),
        ((3, 5), (5,)),
        ((5,), (5, 4)),
        ((3, 5), (5, 4)),
        ((2, 3, 5), (5,)),
        ((5,), (2, 5, 4)),
        ((3, 2), (2, 2, 4)),
        ((2, 1, 3, 2), (3, 2, 1)),
        ((1, 1, 2, 1, 1, 3), (2, 3, 2)),
        ((2, 0), (0, 3)),
        ((0, 2, 3), (3, 4)),
    ):
        a, b = random(*first), random(*second)
        yield row("matmul", {}, a=a, b=b, y=a @ b)


def layers() -> Iterator[Row]:
    for shape in ((5,), (3, 5), (2, 1, 3, 5), (0, 5), (2, 0)):
        for bias in (None, random(4)):
            x, weight = random(*shape), random(4, shape[-1])
            y = torch.nn.functional.linear(x, weight, bias)
            yield row("linear", {}, x=x, weight=weight, bias=bias, y=y)


def rows() -> Iterator[Row]:
    yield from products()
    yield from layers()
