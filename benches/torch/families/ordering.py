"""Stable sorts, and selection by a mask."""

from ctypes import c_bool, c_int, c_int64
from functools import partial

import torch

from acl import DTYPES, Host
from workloads import BF16, F32, NAMES, Row, Shape, Step, Workload, as_keys, cast, in_turn, normal

I32, I64 = torch.int32, torch.int64
LEAST_NAN = 0x7F800001


def descending(host: Host, x: torch.Tensor, axis: int, positions: torch.Tensor) -> Step:
    values = host.zeros(*x.shape, dtype=x.dtype)
    stable = largest_first = c_bool(True)
    return host.operator("aclnnSort", x, stable, c_int64(axis), largest_first, values, positions)


def sort(shape: Shape, axis: int, dtype: torch.dtype, host: Host) -> Workload:
    """The launches of `ops::sort`, which sorts floats as integer keys."""
    x, values = normal(host, shape, dtype), host.zeros(*shape, dtype=dtype)
    positions, indices = (host.zeros(*shape, dtype=I64) for _ in range(2))
    keys, make_keys = as_keys(host, x)
    clamped = host.zeros(*shape, dtype=I32)
    theirs = partial(torch.sort, x, stable=True, dim=axis, descending=True)
    return Workload(
        in_turn(
            make_keys,
            host.operator("aclnnClamp", keys, -(2**31), LEAST_NAN, clamped),
            descending(host, clamped, axis, positions),
            host.operator("aclnnClamp", positions, 0, shape[axis] - 1, indices),
            host.operator("aclnnGather", x, c_int64(axis), indices, values),
        ),
        [lambda: theirs(out=(values, indices))],
        lambda: torch.testing.assert_close((values, indices), tuple(theirs())),
        [x, values, indices],
    )


def true_positions(host: Host, mask: torch.Tensor) -> tuple[Step, torch.Tensor]:
    flags = mask.view(-1)
    positions = host.zeros(len(flags), dtype=I64)
    first = host.zeros(int(flags.sum()), dtype=I64)
    count = host.zeros(1, dtype=I64)[0]
    steps = in_turn(
        host.operator("aclnnReduceSum", flags, (0,), c_bool(False), c_int(DTYPES[I64]), count),
        descending(host, flags, 0, positions),
        host.operator("aclnnClamp", positions[: len(first)], 0, len(flags) - 1, first),
    )
    return steps, first


def masked_select(shape: Shape, share: float, host: Host) -> Workload:
    x, mask = normal(host, shape), host.place(torch.rand(shape) < share)
    find, positions = true_positions(host, mask)
    out = host.zeros(len(positions))
    select = "aclnnIndexSelect", x.view(-1).view(I32), c_int64(0), positions, out.view(I32)
    return Workload(
        in_turn(find, host.operator(*select)),
        [lambda: torch.masked_select(x, mask, out=out)],
        lambda: torch.testing.assert_close(out, x[mask]),
        [x, mask, out],
    )


def nonzero(shape: Shape, share: float, host: Host) -> Workload:
    mask = host.place(torch.rand(shape) < share)
    find, positions = true_positions(host, mask)
    out = host.zeros(len(positions), len(shape), dtype=I64)
    steps = [find]
    if len(shape) == 1:
        steps.append(host.operator("aclnnInplaceCopy", out[:, 0], positions))
    for axis, extent in enumerate(shape if len(shape) > 1 else ()):
        along, table = host.zeros(extent, dtype=I32), host.zeros(*shape, dtype=I32)
        repeated = along.view(-1, *[1] * (len(shape) - 1 - axis)).expand(shape)
        column = host.zeros(len(positions), dtype=I32)
        steps += [
            host.operator("aclnnArange", 0, extent, 1, along),
            host.operator("aclnnInplaceCopy", table, repeated),
            host.operator("aclnnIndexSelect", table.view(-1), c_int64(0), positions, column),
            cast(host, column, out[:, axis]),
        ]
    return Workload(
        in_turn(*steps),
        [lambda: torch.nonzero(mask, out=out)],
        lambda: torch.testing.assert_close(out, mask.nonzero()),
        [mask, out],
    )


def sort_row(dtype: torch.dtype, shape: Shape, axis: int) -> Row:
    label = f"sort {NAMES[dtype]}, {' x '.join(map(str, shape))}, axis {axis}"
    return Row(label, partial(sort, shape, axis, dtype))


ROWS = [
    sort_row(F32, (1, 50000), 1),
    sort_row(BF16, (8, 32000), 1),
    sort_row(F32, (4096, 64), 1),
    sort_row(F32, (1024, 256), 0),
    Row("masked_select f32, 1024 x 1024, a half", partial(masked_select, (1024, 1024), 0.5)),
    Row("nonzero bool, 2^20, a tenth", partial(nonzero, (2**20,), 0.1)),
    Row("nonzero bool, 512 x 512, a half", partial(nonzero, (512, 512), 0.5)),
]
