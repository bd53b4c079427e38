"""The launches that `src/ops/cdist` makes, for the benchmark's shapes and values of p."""

import math
from collections.abc import Iterator
from ctypes import c_float, c_int64

import torch

from acl import Host
from workloads import F32, Step, cast

DIRECT = c_int64(2)
# As in scaled.rs and pieces.rs.
MAX_DIFFERENCES = 2**23
MAX_WORKSPACE_ELEMENTS = (224 << 20) // 4
ROWS_FOR_EACH_COLUMN = 16 / 64


def divisors_into(host: Host, lengths: torch.Tensor, out: torch.Tensor) -> Iterator[Step]:
    one, finite = host.zeros(), host.zeros(*lengths.shape)
    is_nonzero = host.zeros(*lengths.shape, dtype=torch.bool)
    yield host.operator("aclnnInplaceFillScalar", one, 1.0)
    yield cast(host, lengths, is_nonzero)
    yield host.operator("aclnnClamp", lengths, 0.0, torch.finfo(F32).max, finite)
    yield host.operator("aclnnSWhere", is_nonzero, finite, one, out)


def forward(
    host: Host, x1: torch.Tensor, x2: torch.Tensor, p: float, out: torch.Tensor
) -> Iterator[Step]:
    columns = x1.shape[-1]
    p = 1 if columns == 1 else p
    if p in (0, 1, 2, math.inf):
        yield host.operator("aclnnCdist", x1, x2, c_float(p), DIRECT, out)
        return
    rows = min(len(x1), MAX_DIFFERENCES // x2.numel())
    a, b, origin = host.zeros(rows, columns), host.zeros(*x2.shape), host.zeros(1, columns)
    distances, divisors = host.zeros(rows, len(x2)), host.zeros(rows, len(x2))
    differences = host.zeros(rows, *x2.shape)
    points, norms = differences.view(-1, columns), distances.view(-1, 1)
    yield host.set_to_zero(origin)
    for piece, result in zip(x1.split(rows), out.split(rows), strict=True):
        yield cast(host, piece, a)
        yield cast(host, x2, b)
        yield host.operator("aclnnCdist", a, b, c_float(math.inf), DIRECT, distances)
        yield from divisors_into(host, distances, divisors)
        yield host.operator("aclnnSub", a[:, None], b, 1, differences)
        yield host.operator("aclnnInplaceDiv", differences, divisors[..., None])
        yield host.operator("aclnnCdist", points, origin, c_float(p), DIRECT, norms)
        yield host.operator("aclnnInplaceMul", distances, divisors)
        yield cast(host, distances, result)


def backward(host: Host, terms: list[torch.Tensor], p: float, out: torch.Tensor) -> Iterator[Step]:
    """Halves the rows of `x1` or the columns until a launch's workspace is small enough."""
    grad, x1, x2, distances = terms
    rows, columns = x1.shape[-2:]
    staged = 2 * grad.numel() + 2 * x1.numel() + x2.numel()
    if 4 * x1.numel() * x2.shape[-2] + staged > MAX_WORKSPACE_ELEMENTS:
        for half in (0, 1):
            if rows >= columns * ROWS_FOR_EACH_COLUMN:
                g, a, d, part = (it.chunk(2, -2)[half] for it in (grad, x1, distances, out))
                yield from backward(host, [g, a, x2, d], p, part)
            else:
                a, b, part = (it.chunk(2, -1)[half] for it in (x1, x2, out))
                yield from backward(host, [grad, a, b, distances], p, part)
    elif 2 < p < math.inf:
        yield from scaled_backward(host, terms, p, out)
    else:
        yield host.operator("aclnnCdistBackward", *terms, c_float(p), out)


def scaled_backward(
    host: Host, terms: list[torch.Tensor], p: float, out: torch.Tensor
) -> Iterator[Step]:
    grad, x1, x2, distances = terms
    divisors, scaled, dense_grad = (host.zeros(*distances.shape) for _ in range(3))
    origins, sums = (host.zeros(len(x1), 1, x1.shape[-1]) for _ in range(2))
    points = host.zeros(len(x1), *x2.shape)
    yield from divisors_into(host, distances, divisors)
    yield host.operator("aclnnSub", x2, x1[:, None], 1, points)
    yield host.operator("aclnnInplaceDiv", points, divisors[..., None])
    yield host.operator("aclnnDiv", distances, divisors, scaled)
    yield host.operator("aclnnInplaceCopy", dense_grad, grad)
    yield host.set_to_zero(origins)
    arguments = dense_grad[:, None], origins, points, scaled[:, None], c_float(p), sums
    yield host.operator("aclnnCdistBackward", *arguments)
    yield host.operator("aclnnInplaceCopy", out, sums[:, 0])
