"""Variances, norms, products, logsumexp, any and all."""

from collections.abc import Callable
from ctypes import c_int, c_int64
from functools import partial

import torch

from acl import DTYPES, Host
from families.reductions import KEEP_AXES, without
from workloads import BF16, F16, F32, NAMES, Row, Shape, Workload, assert_near, normal


def summary(name: str, dtype: torch.dtype, shape: Shape, axis: int, host: Host) -> Workload:
    x, out = normal(host, shape, dtype), host.zeros(*without(shape, axis), dtype=dtype)
    theirs: Callable[..., torch.Tensor]
    if name in ("var", "std"):
        entry_point = "aclnnStd" if name == "std" else "aclnnVarCorrection"
        ours = host.operator(entry_point, x, (axis,), c_int64(1), KEEP_AXES, out)
        theirs = getattr(torch, name)
    elif name == "prod":
        x.mul_(0.01).add_(1)
        ours = host.operator("aclnnProdDim", x, c_int64(axis), KEEP_AXES, c_int(DTYPES[dtype]), out)
        theirs = torch.prod
    elif name == "logsumexp":
        ours = host.operator("aclnnLogSumExp", x, (axis,), KEEP_AXES, out)
        theirs = torch.logsumexp
    else:
        p = float(name.removeprefix("norm "))
        ours = host.operator("aclnnNorm", x, p, (axis,), KEEP_AXES, out)
        theirs = partial(torch.linalg.vector_norm, ord=p)
    return Workload(
        ours,
        [partial(theirs, x, dim=axis, out=out)],
        lambda: assert_near(out, theirs(x.double(), dim=axis)),
        [x, out],
    )


def flags(name: str, dtype: torch.dtype, shape: Shape, axis: int, host: Host) -> Workload:
    """Most lines have no flag that would let a search stop early."""
    x = host.place((torch.rand(shape) < 1e-4) == (name == "any"))
    out = host.zeros(*without(shape, axis), dtype=dtype)
    theirs = partial(getattr(torch, name), x, axis)
    return Workload(
        host.operator(f"aclnn{name.title()}", x, (axis,), KEEP_AXES, out),
        [partial(theirs, out=out)],
        lambda: torch.testing.assert_close(out, theirs()),
        [x, out],
    )


def row(name: str, dtype: torch.dtype, shape: Shape, axis: int) -> Row:
    build, kind = (flags, "bool") if dtype == torch.bool else (summary, NAMES[dtype])
    label = f"{name} {kind}, {' x '.join(map(str, shape))}, axis {axis}"
    return Row(label, partial(build, name, dtype, shape, axis))


ROWS = [
    row("var", F32, (2048, 1024), 1),
    row("std", F16, (2048, 1024), 0),
    row("norm 2", F32, (4096, 768), 1),
    row("norm 2", BF16, (4096, 768), 1),
    row("norm 1", F32, (2048, 1024), 0),
    row("norm inf", F32, (2048, 1024), 1),
    row("prod", F32, (2048, 1024), 1),
    row("logsumexp", F32, (64, 32000), 1),
    row("logsumexp", BF16, (1797, 10), 1),
    row("any", torch.bool, (2048, 2048), 1),
    row("all", torch.bool, (2048, 2048), 0),
]
