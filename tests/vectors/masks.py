"""Comparisons, logic and selection, from PyTorch."""

from collections.abc import Iterator

import torch
from arithmetic import SHAPES, operand, row
from values import Row


def rows() -> Iterator[Row]:
    for first, second in SHAPES:
        a, b = operand(first, torch.int64).float(), operand(second, torch.int64).float()
        names = ["eq", "ne", "lt", "le", "gt", "ge"]
        results = {name: getattr(torch, name)(a, b) for name in names}
        yield row("compare", a.dtype, a=a, b=b, **results)

        p, q = a > 0, b > 0
        results = {"and": p & q, "or": p | q, "not": ~p}
        yield row("logic", p.dtype, a=p, b=q, **results)

        condition = torch.tensor([True, False]).reshape(2, 1, 1, 1)
        y = torch.where(condition, a, b)
        yield row("where_cond", a.dtype, condition=condition, a=a, b=b, y=y)
