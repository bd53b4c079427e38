"""The distributions of a generator on the device, with the launches of `src/ops/random`."""

import math
from ctypes import c_bool, c_int64
from functools import partial

import torch

from acl import Host
from workloads import BF16, F32, Row, Shape, Step, Workload, cast, in_turn, normal

I32, I64 = torch.int32, torch.int64
SPACING = 2.0**-24


def draw(host: Host, numbers: torch.Tensor) -> list[Step]:
    key, offset = host.place(torch.tensor([7])), host.zeros(1, dtype=I64)
    steps = math.ceil(numbers.nbytes / (159744 * 16))
    return [
        host.operator("aclnnInplaceRandomWithoutFromToTensor", numbers, key, offset, c_int64(0)),
        host.operator("aclnnInplaceAdds", offset, 4 * steps, 1),
    ]


def draw_units(host: Host, units: torch.Tensor) -> list[Step]:
    numbers, levels = (host.zeros(*units.shape, dtype=I32) for _ in range(2))
    return [
        *draw(host, numbers),
        host.operator("aclnnRemainderTensorScalar", numbers, 2**24, levels),
        cast(host, levels, units),
        host.operator("aclnnInplaceMuls", units, SPACING),
    ]


def assert_moments(values: torch.Tensor, mean: float, std: float) -> None:
    """The generators differ, so only the distribution can be compared."""
    allowed = 5 * std / math.sqrt(values.numel())
    assert abs(values.double().mean() - mean) < allowed
    assert abs(values.double().std() - std) < allowed


def uniform(size: int, host: Host) -> Workload:
    units, out = host.zeros(size), host.zeros(size)
    return Workload(
        in_turn(
            *draw_units(host, units),
            host.operator("aclnnInplaceMuls", units, 2.0),
            host.operator("aclnnInplaceAdds", units, -1.0, 1),
            cast(host, units, out),
        ),
        [lambda: out.uniform_(-1, 1)],
        lambda: assert_moments(out, 0, 3**-0.5),
        [out],
    )


def gaussian(size: int, dtype: torch.dtype, host: Host) -> Workload:
    units, values = (host.zeros(2, size // 2) for _ in range(2))
    squares, radii = (host.zeros(size // 2) for _ in range(2))
    out = host.zeros(size, dtype=dtype)
    return Workload(
        in_turn(
            *draw_units(host, units),
            host.operator("aclnnInplaceAdds", units[0], SPACING, 1),
            host.operator("aclnnLog", units[0], squares),
            host.operator("aclnnInplaceMuls", squares, -2.0),
            host.operator("aclnnSqrt", squares, radii),
            host.operator("aclnnInplaceMuls", units[1], math.tau),
            host.operator("aclnnCos", units[1], values[0]),
            host.operator("aclnnSin", units[1], values[1]),
            host.operator("aclnnInplaceMul", values, radii),
            host.operator("aclnnInplaceMuls", values, 0.02),
            cast(host, values.view(-1), out),
        ),
        [lambda: out.normal_(0, 0.02)],
        lambda: assert_moments(out, 0, 0.02),
        [out],
    )


def integers(size: int, high: int, host: Host) -> Workload:
    numbers, values, out = (host.zeros(size, dtype=I64) for _ in range(3))
    remainder = host.operator("aclnnRemainderTensorScalar", numbers, high, values)
    return Workload(
        in_turn(*draw(host, numbers), remainder, cast(host, values, out)),
        [lambda: out.random_(0, high)],
        lambda: assert_moments(out, (high - 1) / 2, high / 12**0.5),
        [out],
    )


def permutation(size: int, host: Host) -> Workload:
    numbers, values, positions, out = (host.zeros(size, dtype=I64) for _ in range(4))
    how = c_bool(True), c_int64(0), c_bool(False)
    return Workload(
        in_turn(
            *draw(host, numbers),
            host.operator("aclnnSort", numbers, *how, values, positions),
            host.operator("aclnnClamp", positions, 0, size - 1, out),
        ),
        [lambda: torch.randperm(size, out=out)],
        lambda: torch.testing.assert_close(out, numbers.argsort(stable=True)),
        [out],
    )


def sample(shape: Shape, host: Host) -> Workload:
    logits, temperature = normal(host, shape), 0.8
    rows, classes = shape
    is_number = host.zeros(*shape, dtype=torch.bool)
    numbers, scores, units, a, b = (host.zeros(*shape) for _ in range(5))
    lowest, largest = host.zeros(1)[0], host.zeros(rows)
    best, out = (host.zeros(rows, dtype=I64) for _ in range(2))
    most, keep_axes = torch.finfo(F32).max, c_bool(False)

    def check() -> None:
        assert torch.equal(out, (logits / temperature - (-units.log()).log()).argmax(1))

    return Workload(
        in_turn(
            host.operator("aclnnEqTensor", logits, logits, is_number),
            host.operator("aclnnInplaceFillScalar", lowest, -most),
            host.operator("aclnnSWhere", is_number, logits, lowest, numbers),
            host.operator("aclnnClamp", numbers, -most, most, scores),
            host.operator("aclnnAmax", scores, (1,), keep_axes, largest),
            host.operator("aclnnInplaceSub", scores, largest[:, None], 1),
            *draw_units(host, units),
            host.operator("aclnnLog", units, a),
            host.operator("aclnnClamp", a, -18.0, -SPACING / 2, b),
            host.operator("aclnnNeg", b, a),
            host.operator("aclnnLog", a, b),
            host.operator("aclnnInplaceMuls", b, temperature),
            host.operator("aclnnInplaceSub", scores, b, 1),
            host.operator("aclnnArgMax", scores, c_int64(1), keep_axes, best),
            host.operator("aclnnClamp", best, 0, classes - 1, out),
        ),
        [lambda: torch.multinomial((logits / temperature).softmax(1), 1)],
        check,
        [logits, out],
    )


ROWS = [
    Row("uniform f32, 2^20", partial(uniform, 2**20)),
    Row("normal f32, 2^20", partial(gaussian, 2**20, F32)),
    Row("normal bf16, 2^20", partial(gaussian, 2**20, BF16)),
    Row("random_integers i64, 2^20, below 50000", partial(integers, 2**20, 50000)),
    Row("permutation of 60000", partial(permutation, 60000)),
    Row("sample f32, 1 x 50000", partial(sample, (1, 50000))),
    Row("sample f32, 16 x 32000", partial(sample, (16, 32000))),
]
