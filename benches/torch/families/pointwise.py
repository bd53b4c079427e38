"""Comparisons with a scalar, remainders, and further ways to make and use masks."""

from collections.abc import Callable
from functools import partial

import torch
from torch.nn import functional

from acl import Host
from families.arithmetic import exact, label
from families.masks import logic, mask
from workloads import BF16, F16, F32, Row, Shape, Workload, normal

Function = Callable[..., torch.Tensor]


def of_one(
    name: str, entry_point: str, theirs: Function, dtype: torch.dtype, shape: Shape, *scalar: float
) -> Row:
    def build(host: Host) -> Workload:
        if dtype.is_floating_point:
            x = normal(host, shape, dtype)
        else:
            x = host.place(torch.randint(2**31 - 1, shape, dtype=dtype))
        result = theirs(x, *scalar)
        out = host.zeros(*shape, dtype=result.dtype)
        # `is_nan` compares a tensor with itself.
        others = (x,) if entry_point == "aclnnNeTensor" else scalar
        forms: list[Callable[[], object]] = [partial(theirs, x, *scalar)]
        if theirs in (torch.lt, torch.ne, torch.remainder):
            forms.append(partial(theirs, x, *scalar, out=out))
        return Workload(
            host.operator(entry_point, x, *others, out),
            forms,
            lambda: torch.testing.assert_close(out, result, rtol=0, atol=0),
            [x, out],
        )

    return Row(label(" ".join([name, *map(str, scalar)]), dtype, shape), build)


def remainder(dtype: torch.dtype, shape: Shape) -> Row:
    def build(host: Host) -> Workload:
        x, y = normal(host, shape, dtype), host.place((torch.rand(shape) + 0.1).to(dtype))
        out = host.zeros(*shape, dtype=dtype)
        ours = host.operator("aclnnRemainderTensorTensor", x, y, out)
        return exact(ours, partial(torch.remainder, x, y), out, x, y)

    return Row(label("remainder", dtype, shape, shape), build)


def masked_fill(dtype: torch.dtype, shape: Shape, mask_shape: Shape) -> Row:
    def build(host: Host) -> Workload:
        x, flags = normal(host, shape, dtype), mask(host, mask_shape)
        want = x.masked_fill(flags, -9.0)
        return Workload(
            host.operator("aclnnInplaceMaskedFillScalar", x, flags, -9.0),
            [partial(want.masked_fill_, flags, -9.0)],
            lambda: torch.testing.assert_close(x, want, rtol=0, atol=0),
            [x, flags],
        )

    return Row(label("masked_fill_in_place", dtype, shape, mask_shape), build)


SQUARE = (1024, 1024)
REMAINDER = ("remainder_scalar", "aclnnRemainderTensorScalar", torch.remainder)
ROWS = [
    of_one("lt_scalar", "aclnnLtScalar", torch.lt, F32, (2048, 2048), 0.5),
    of_one("ne_scalar", "aclnnNeScalar", torch.ne, torch.int64, (64, 2048), -100),
    of_one(*REMAINDER, torch.int32, SQUARE, 2**24),
    of_one(*REMAINDER, torch.int64, SQUARE, 1000),
    remainder(F32, SQUARE),
    of_one("is_nan", "aclnnNeTensor", torch.isnan, F32, SQUARE),
    of_one("is_finite", "aclnnIsFinite", torch.isfinite, F16, SQUARE),
    of_one("leaky_relu", "aclnnLeakyRelu", functional.leaky_relu, BF16, (2048, 2048), 0.25),
    masked_fill(F32, (8, 512, 512), (512, 512)),
    logic("xor", (2048, 2048), (2048, 2048)),
]
