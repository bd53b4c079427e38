"""Bernoulli, AdaMax and AdamW."""

from ctypes import c_bool, c_int64
from functools import partial

import torch

from acl import Host
from workloads import F16, F32, Row, Shape, Workload, assert_near, cast, in_turn, normal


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

    given = [var, m, v, grad]
    wide = given if dtype == F32 else [host.zeros(size) for _ in given]
    numbers = 0.9, 0.1, 0.9, 0.999, 1e-8
    arguments = *wide[:3], *numbers, wide[3], c_bool(False), wide[0]
    steps = [host.kernel_by_name(b"ApplyAdaMax", *arguments)]
    if dtype != F32:
        steps[:0] = [cast(host, x, out) for x, out in zip(given, wide, strict=True)]
        steps += [cast(host, x, out) for x, out in zip(wide[:3], given[:3], strict=True)]

    return Workload(
        in_turn(*steps),
        [optimizer.step],
        check,
        [var, m, v, grad, var, m, v],
    )


def adamw(size: int, host: Host) -> Workload:
    var, grad = normal(host, (size,), F32), normal(host, (size,), F32)
    m, v = host.zeros(size), host.zeros(size)
    parameter = host.place(var)
    parameter.grad = grad
    # The kernel gets its numbers in f32, and that rounding shows in 1 - beta2.
    beta2 = torch.tensor(0.999).item()
    optimizer = torch.optim.AdamW([parameter], lr=0.1, betas=(0.9, beta2), fused=True)

    def check() -> None:
        optimizer.step()
        state = optimizer.state[parameter]
        assert_near(var, parameter)
        assert_near(m, state["exp_avg"])
        assert_near(v, state["exp_avg_sq"])

    values = 1.0, 1.0, 0.1, 0.01, 0.9, beta2, 1e-8
    numbers = [host.place(torch.tensor([value])) for value in values]
    options = None, c_bool(False), c_bool(False)
    return Workload(
        host.operator("aclnnApplyAdamW", var, m, v, *numbers, grad, *options),
        [optimizer.step],
        check,
        [var, m, v, grad, var, m, v],
    )


ROWS = [
    Row("bernoulli f32, 2^22, scalar p = 0.3", partial(bernoulli, None)),
    Row("bernoulli f32, 2^22, tensor p", partial(bernoulli, (2048, 2048))),
    Row("bernoulli f32, 2^22, p for each column", partial(bernoulli, (2048,))),
    Row("bernoulli f32, 2^22, p for each row", partial(bernoulli, (2048, 1))),
    Row("adamax f32, 2^22", partial(adamax, 2**22, F32)),
    Row("adamax f16, 2^22", partial(adamax, 2**22, F16)),
    Row("adamw f32, 2^22", partial(adamw, 2**22)),
]
