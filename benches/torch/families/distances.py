"""Cdist and its gradient."""

import math
from collections.abc import Callable
from functools import partial

import torch

import cdist_launches
from acl import Host
from workloads import BF16, F16, F32, Row, Shape, Workload, assert_near, in_turn, normal

DIRECT = ["donot_use_mm_for_euclid_dist"]
PRODUCT = ["use_mm_for_euclid_dist"]
EITHER = DIRECT + PRODUCT


def points(
    host: Host, size: Shape, dtype: torch.dtype, transposed: bool = False
) -> list[torch.Tensor]:
    """The two inputs for a size of (batch..., P, R, M)."""
    *batch, p, r, m = size
    x1 = normal(host, (*batch, p, m), dtype)
    if transposed:
        return [x1, normal(host, (*batch, m, r), dtype).mT]
    return [x1, normal(host, (*batch, r, m), dtype)]


def cdist(
    size: Shape,
    p: float,
    modes: list[str],
    host: Host,
    dtype: torch.dtype = F32,
    transposed: bool = False,
) -> Workload:
    x1, x2 = points(host, size, dtype, transposed)
    out = host.zeros(*size[:-1], dtype=dtype)

    def theirs(mode: str) -> torch.Tensor:
        if dtype == F32:
            return torch.cdist(x1, x2, p, mode)
        # PyTorch's direct mode takes no halves on the CPU.
        return torch.cdist(x1.float(), x2.float(), p, mode).to(dtype)

    return Workload(
        in_turn(*cdist_launches.forward(host, x1, x2, p, out)),
        [partial(theirs, mode) for mode in modes],
        lambda: assert_near(out, torch.cdist(x1.double(), x2.double(), p, *DIRECT)),
        [x1, x2, out],
        math.prod(size),
    )


def cdist_backward(size: Shape, p: float, modes: list[str], host: Host) -> Workload:
    x1, x2 = points(host, size, F32)
    grad, out = normal(host, size[:-1]), host.zeros(*x1.shape)
    distances = host.place(torch.cdist(x1, x2, p, *DIRECT))

    def theirs(mode: str, dtype: torch.dtype = F32) -> Callable[[], torch.Tensor]:
        leaf, weights = x1.to(dtype).detach().requires_grad_(), grad.to(dtype)
        result = torch.cdist(leaf, x2.to(dtype), p, mode)
        return lambda: torch.autograd.grad(result, leaf, weights, retain_graph=True)[0]

    return Workload(
        in_turn(*cdist_launches.backward(host, [grad, x1, x2, distances], p, out)),
        [theirs(mode) for mode in modes],
        lambda: assert_near(out, theirs(DIRECT[0], torch.float64)()),
        [grad, x1, x2, distances, out],
        math.prod(size),
    )


def cdist_row(
    size: Shape,
    p: float,
    modes: list[str],
    build: Callable[..., Workload] = cdist,
    note: str = "",
) -> Row:
    *pairs, m = size
    mode = {
        1: ", direct" if modes == DIRECT else ", matrix product",
        2: ", faster mode",
    }
    name = f"cdist{note} p = {p:g}, {' x '.join(map(str, pairs))}, M = {m}"
    return Row(
        name + (mode[len(modes)] if p == 2 else ""),
        partial(build, size, p, modes),
    )


ROWS = [
    cdist_row((2048, 2048, 1), 2, DIRECT),
    cdist_row((2048, 2048, 3), 2, DIRECT),
    cdist_row((2048, 2048, 64), 2, DIRECT),
    cdist_row((1024, 1024, 768), 2, DIRECT),
    cdist_row((2048, 2048, 64), 2, PRODUCT),
    cdist_row((1024, 1024, 768), 2, PRODUCT),
    cdist_row((2048, 2048, 64), 1, DIRECT),
    cdist_row((2048, 2048, 64), math.inf, DIRECT),
    cdist_row((1024, 1024, 64), 0, DIRECT),
    cdist_row((512, 512, 64), 2.5, DIRECT),
    cdist_row((1, 100000, 3), 2, EITHER),
    cdist_row((1, 100000, 64), 2, EITHER),
    cdist_row((100000, 1, 64), 2, EITHER),
    cdist_row((10000, 4, 4, 3), 2, EITHER),
    cdist_row((4096, 8, 8, 16), 2, EITHER),
    cdist_row((512, 30, 30, 32), 2, EITHER),
    cdist_row((1001, 997, 37), 2, EITHER),
    cdist_row((1024, 1024, 64), 2, EITHER, partial(cdist, dtype=F16), " f16"),
    cdist_row((1024, 1024, 64), 2, EITHER, partial(cdist, dtype=BF16), " bf16"),
    cdist_row((1024, 1024, 64), 2, EITHER, partial(cdist, transposed=True), " transposed"),
    cdist_row((1024, 1024, 3), 2, EITHER, cdist_backward, " backward"),
    cdist_row((512, 512, 64), 2, EITHER, cdist_backward, " backward"),
    cdist_row((512, 512, 768), 2, EITHER, cdist_backward, " backward"),
    cdist_row((10000, 4, 4, 3), 2, EITHER, cdist_backward, " backward"),
    cdist_row((1, 100000, 64), 2, EITHER, cdist_backward, " backward"),
    cdist_row((4096, 8, 8, 16), 2, EITHER, cdist_backward, " backward"),
    cdist_row((512, 512, 64), 1, DIRECT, cdist_backward, " backward"),
    cdist_row((512, 512, 64), 2.5, DIRECT, cdist_backward, " backward"),
]
