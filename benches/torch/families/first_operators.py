"""Adds, Softshrink, Bernoulli, AdaMax and Cdist."""

import math
from collections.abc import Callable
from ctypes import c_float, c_int64
from functools import partial

import torch

from acl import Host
from workloads import BF16, F16, F32, Row, Shape, Workload, assert_near, normal

DIRECT = ["donot_use_mm_for_euclid_dist"]
PRODUCT = ["use_mm_for_euclid_dist"]
EITHER = DIRECT + PRODUCT


def adds(shape: Shape, dtype: torch.dtype, host: Host, transposed: bool = False) -> Workload:
    x = normal(host, shape, dtype)
    x = x.T if transposed else x
    out = host.zeros(*x.shape, dtype=dtype)
    return Workload(
        host.operator("aclnnAdds", x, 0.3, 1, out),
        [lambda: torch.add(x, 0.3, out=out)],
        lambda: torch.testing.assert_close(out, (x.float() + 0.3).to(dtype), rtol=0, atol=0),
        [x, out],
    )


def softshrink(size: int, dtype: torch.dtype, host: Host) -> Workload:
    x, out = normal(host, (size,), dtype), host.zeros(size, dtype=dtype)
    shrink = torch.nn.functional.softshrink
    return Workload(
        host.operator("aclnnSoftshrink", x, 0.5, out),
        [lambda: shrink(x, 0.5, out=out)],
        lambda: torch.testing.assert_close(out, shrink(x, 0.5), rtol=0, atol=0),
        [x, out],
    )


def softshrink_backward(size: int, dtype: torch.dtype, host: Host) -> Workload:
    grad, x = normal(host, (size,), dtype), normal(host, (size,), dtype)
    out = host.zeros(size, dtype=dtype)
    backward = torch.ops.aten.softshrink_backward
    return Workload(
        host.operator("aclnnSoftshrinkBackward", grad, x, 0.5, out),
        [lambda: backward.grad_input(grad, x, 0.5, grad_input=out)],
        lambda: torch.testing.assert_close(out, backward(grad, x, 0.5), rtol=0, atol=0),
        [grad, x, out],
    )


def bernoulli(prob_shape: Shape | None, host: Host) -> Workload:
    out = host.zeros(2048, 2048)
    stored = host.place(torch.rand(prob_shape) if prob_shape else torch.tensor([0.3]))
    prob = stored.expand(out.shape)
    given = prob if prob_shape else stored.item()
    name = "aclnnInplaceBernoulliTensor" if prob_shape else "aclnnInplaceBernoulli"

    def check() -> None:
        # The generators differ, so this tests the distribution: overall, and as it varies with p.
        assert ((out == 0) | (out == 1)).all()
        for weight in (torch.ones_like(out), prob - 0.5):
            deviation = (weight * (out - prob)).double().sum()
            variance = (weight**2 * prob * (1 - prob)).double().sum()
            assert deviation.abs() <= 5 * variance.sqrt()

    return Workload(
        host.operator(name, out, given, c_int64(7), c_int64(0)),
        [lambda: out.bernoulli_(given)],
        check,
        [stored, out],
    )


def adamax(size: int, dtype: torch.dtype, host: Host) -> Workload:
    var = normal(host, (size,), dtype)
    m, v = host.zeros(size, dtype=dtype), host.zeros(size, dtype=dtype)
    # Away from 0, where the two definitions differ by where they add epsilon.
    grad = host.place((torch.rand(size) + 0.5).copysign(torch.randn(size)).to(dtype))
    parameter = host.place(var)
    parameter.grad = grad
    optimizer = torch.optim.Adamax([parameter], lr=0.1, foreach=True)

    def check() -> None:
        optimizer.step()
        state = optimizer.state[parameter]
        assert_near(var, parameter)
        assert_near(m, state["exp_avg"])
        assert_near(v, state["exp_inf"])

    return Workload(
        host.operator("aclnnApplyAdamax", var, m, v, 0.9, 0.1, 0.9, 0.999, 1e-8, grad, var, m, v),
        [optimizer.step],
        check,
        [var, m, v, grad, var, m, v],
    )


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
        host.operator("aclnnCdist", x1, x2, c_float(p), c_int64(2), out),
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
        host.operator("aclnnCdistBackward", grad, x1, x2, distances, c_float(p), out),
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
    Row("adds f32, 2^20", partial(adds, (2**20,), F32)),
    Row("adds f32, 2^24", partial(adds, (2**24,), F32)),
    Row("adds f16, 2^22", partial(adds, (2**22,), F16)),
    Row("adds bf16, 2^22", partial(adds, (2**22,), BF16)),
    Row("adds f32, 1001", partial(adds, (1001,), F32)),
    Row("adds f16, 100003", partial(adds, (100003,), F16)),
    Row(
        "adds f32, transposed 2048 x 2048",
        partial(adds, (2048, 2048), F32, transposed=True),
    ),
    Row(
        "adds f32, transposed 1001 x 999",
        partial(adds, (1001, 999), F32, transposed=True),
    ),
    Row("softshrink f32, 2^24", partial(softshrink, 2**24, F32)),
    Row("softshrink f16, 2^22", partial(softshrink, 2**22, F16)),
    Row("softshrink bf16, 2^22", partial(softshrink, 2**22, BF16)),
    Row("softshrink backward f32, 2^24", partial(softshrink_backward, 2**24, F32)),
    Row("softshrink backward f16, 2^22", partial(softshrink_backward, 2**22, F16)),
    Row("bernoulli f32, 2^22, scalar p = 0.3", partial(bernoulli, None)),
    Row("bernoulli f32, 2^22, tensor p", partial(bernoulli, (2048, 2048))),
    Row("bernoulli f32, 2^22, p for each column", partial(bernoulli, (2048,))),
    Row("bernoulli f32, 2^22, p for each row", partial(bernoulli, (2048, 1))),
    Row("adamax f32, 2^22", partial(adamax, 2**22, F32)),
    Row("adamax f16, 2^22", partial(adamax, 2**22, F16)),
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
