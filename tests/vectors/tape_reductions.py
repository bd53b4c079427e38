"""The gradients of reductions, sorting, matrix products, distances and losses."""

from collections.abc import Iterator
from functools import partial

import numpy as np
import torch
import torch.nn.functional as F
from autograd import coarse, few_values, positive, row
from values import RANDOM, Row, tensor

PRODUCTS = [
    ((2, 3), (3, 4)),
    ((2, 2, 3), (3, 4)),
    ((2, 3), (2, 3, 4)),
    ((2, 1, 2, 3), (3, 3, 2)),
    ((3,), (3, 4)),
    ((3,), (2, 3, 4)),
    ((2, 2, 3), (3,)),
    ((3,), (3,)),
    ((0, 3), (3, 2)),
    ((2, 0), (0, 2)),
]


def norm(x: torch.Tensor, p: float) -> torch.Tensor:
    """For p = 0 PyTorch gives no gradient at all, so the last term makes it zeros."""
    return torch.linalg.vector_norm(x, p, dim=1) + 0 * x.sum(1)


def reductions() -> Iterator[Row]:
    for axes, keep in (([1], False), ([0, 2], True), ([0, 1, 2], False)):
        along, fields = {"dim": axes, "keepdim": keep}, {"axes": axes, "keep": keep}
        for op in ("sum", "mean", "logsumexp"):
            yield row(
                op, partial(getattr(torch, op), **along), coarse(2, 3, 2), **fields
            )
        for op in ("amax", "amin"):
            function = partial(getattr(torch, op), **along)
            yield row(op, function, few_values(2, 3, 2), **fields)
        for op in ("var", "std"):
            function = partial(getattr(torch, op), **along, correction=1)
            yield row(op, function, coarse(2, 3, 2), **fields)
    fields = {"axes": [1], "keep": False}
    zeros = np.array([[1.5, -2, 0.5], [0, 2, -3], [0, 1, 0], [0, 0, 0], [2, -2, 1]])
    yield row("prod", partial(torch.prod, dim=1), zeros, **fields)
    yield row("std", partial(torch.std, dim=1), zeros, **fields)
    for p in ("0", "0.5", "1", "2", "3", "inf", "-inf", "-1.5"):
        x = positive(3, 3) if p == "-1.5" else zeros
        yield row("norm", partial(norm, p=float(p)), x, p=p, **fields)
    for axis in (0, 1):
        yield row("cumsum", partial(torch.cumsum, dim=axis), coarse(3, 4), axis=axis)
        distinct = RANDOM.permutation(12).reshape(3, 4) / 4
        yield row("sort", lambda x, axis=axis: x.sort(axis)[0], distinct, axis=axis)
        yield row("topk", lambda x, axis=axis: x.topk(2, axis)[0], distinct, axis=axis)


def products() -> Iterator[Row]:
    for a, b in PRODUCTS:
        yield row("matmul", torch.matmul, coarse(*a), coarse(*b))
    yield row("matmul_f32", torch.matmul, coarse(2, 2, 3), coarse(3, 4))
    for shape in ((3,), (2, 3), (2, 2, 3), (0, 3)):
        yield row("linear", F.linear, coarse(*shape), coarse(4, 3), coarse(4))
    yield row("linear", F.linear, coarse(2, 3), coarse(4, 3))
    for p in ("0.5", "1", "2", "3", "inf"):
        mode = "donot_use_mm_for_euclid_dist"
        cdist = partial(torch.cdist, p=float(p), compute_mode=mode)
        for a, b in (((2, 3), (4, 3)), ((2, 1, 2, 3), (2, 3, 3))):
            yield row("cdist", cdist, coarse(*a), coarse(*b), p=p, needs="9.1.0")


def losses() -> Iterator[Row]:
    cases = {"cross_entropy": [1, 3, 1], "cross_entropy_ignoring": [1, -100, 0]}
    for op, targets in cases.items():
        for reduction in ("none", "mean", "sum"):
            loss = partial(
                F.cross_entropy, target=torch.tensor(targets), reduction=reduction
            )
            yield row(
                op, loss, coarse(3, 4), targets=tensor(targets), reduction=reduction
            )


def rows() -> Iterator[Row]:
    yield from reductions()
    yield from products()
    yield from losses()
