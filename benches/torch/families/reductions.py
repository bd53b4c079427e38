"""Sums, means, extremes, their indices and top-k."""

from collections.abc import Callable
from ctypes import c_bool, c_int, c_int64
from functools import partial

import torch

from acl import DTYPES, Host
from workloads import (
    BF16,
    F16,
    F32,
    NAMES,
    Row,
    Shape,
    Workload,
    as_keys,
    assert_near,
    in_turn,
    normal,
)

ENTRY_POINTS = {
    "sum": "aclnnReduceSum",
    "mean": "aclnnMean",
    "amax": "aclnnAmax",
    "argmax": "aclnnArgMax",
    "argmin": "aclnnArgMin",
}
KEEP_AXES = c_bool(False)


def without(shape: Shape, axis: int) -> Shape:
    return shape[:axis] + shape[axis + 1 :]


def along(name: str, shape: Shape, axis: int, dtype: torch.dtype, host: Host) -> Workload:
    x = normal(host, shape, dtype)
    # A leading axis, dropped again, lets the result have rank 0.
    out = host.zeros(1, *without(shape, axis), dtype=dtype)[0]
    compute = [] if name == "amax" else [c_int(DTYPES[dtype])]
    theirs = getattr(torch, name)
    return Workload(
        host.operator(ENTRY_POINTS[name], x, (axis,), KEEP_AXES, *compute, out),
        [lambda: theirs(x, axis, out=out)],
        lambda: assert_near(out, theirs(x.double(), axis)),
        [x, out],
    )


def arg(name: str, shape: Shape, axis: int, dtype: torch.dtype, host: Host) -> Workload:
    x, out = normal(host, shape, dtype), host.zeros(*without(shape, axis), dtype=torch.int64)
    values = torch.empty(out.shape, dtype=dtype)
    theirs, with_values = getattr(torch, name), getattr(torch, name.removeprefix("arg"))
    return Workload(
        host.operator(ENTRY_POINTS[name], x, c_int64(axis), KEEP_AXES, out),
        [lambda: theirs(x, axis, out=out), lambda: with_values(x, axis, out=(values, out))],
        lambda: torch.testing.assert_close(out, theirs(x, axis)),
        [x, out],
    )


def topk(k: int, shape: Shape, axis: int, dtype: torch.dtype, host: Host) -> Workload:
    """The launches of `ops::topk`, which ranks floats as integer keys."""
    x = normal(host, shape, dtype)
    result = (*shape[:axis], k, *shape[axis + 1 :])
    values, indices = host.zeros(*result, dtype=dtype), host.zeros(*result, dtype=torch.int64)
    largest_and_sorted = c_bool(True), c_bool(True)
    keys, make_keys = as_keys(host, x)
    best, positions = host.zeros(*result, dtype=torch.int32), host.zeros(*result, dtype=torch.int64)
    dim = c_int64(axis)

    def check() -> None:
        want = x.sort(dim=axis, descending=True, stable=True)
        assert torch.equal(values, want.values.narrow(axis, 0, k))
        assert torch.equal(indices, want.indices.narrow(axis, 0, k))

    return Workload(
        in_turn(
            make_keys,
            host.operator("aclnnTopk", keys, c_int64(k), dim, *largest_and_sorted, best, indices),
            host.operator("aclnnClamp", indices, 0, shape[axis] - 1, positions),
            host.operator("aclnnGather", x, dim, positions, values),
        ),
        [lambda: torch.topk(x, k, axis, out=(values, indices))],
        check,
        [x, values, indices],
    )


def row(name: str, dtype: torch.dtype, shape: Shape, axis: int, k: int = 0) -> Row:
    build: Callable[..., Workload] = partial(arg if name.startswith("arg") else along, name)
    label = f"{name} {NAMES[dtype]}, {' x '.join(map(str, shape))}, axis {axis}"
    if k:
        build, label = partial(topk, k), f"{label}, k = {k}"
    return Row(label, partial(build, shape, axis, dtype))


ROWS = [
    row("sum", F32, (64, 100), 1),
    row("sum", F32, (4096, 4096), 1),
    row("sum", F32, (4096, 4096), 0),
    row("sum", BF16, (2048, 2048), 1),
    row("mean", F16, (2048, 2048), 0),
    row("mean", BF16, (128, 64), 0),
    row("amax", F32, (2048, 1024), 1),
    row("amax", F16, (2048, 1024), 0),
    row("argmin", F32, (1797, 10), 1),
    row("argmax", BF16, (32, 32000), 1),
    row("topk", F32, (1, 100000), 1, k=10),
    row("topk", BF16, (4096, 64), 1, k=8),
    row("topk", F32, (20000, 32), 0, k=2000),
]
