"""fill, arange and cat."""

from ctypes import c_int64
from functools import partial

import torch

from acl import Host
from workloads import BF16, F16, F32, Row, Shape, Workload, assert_near, normal


def fill(size: int, dtype: torch.dtype, host: Host) -> Workload:
    out = host.zeros(size, dtype=dtype)
    return Workload(
        host.operator("aclnnInplaceFillScalar", out, 1.5),
        [lambda: out.fill_(1.5)],
        lambda: assert_near(out, torch.full((size,), 1.5)),
        [out],
    )


def arange(size: int, dtype: torch.dtype, host: Host) -> Workload:
    out = host.zeros(size, dtype=dtype)
    return Workload(
        host.operator("aclnnArange", 0, size, 1, out),
        [lambda: torch.arange(0, size, 1, out=out)],
        lambda: assert_near(out, torch.arange(0, size, 1, dtype=torch.float64)),
        [out],
    )


def cat(count: int, shape: Shape, axis: int, dtype: torch.dtype, host: Host) -> Workload:
    parts = [normal(host, shape, dtype) for _ in range(count)]
    want = torch.cat(parts, axis)
    out = host.zeros(*want.shape, dtype=dtype)
    return Workload(
        host.operator("aclnnCat", parts, c_int64(axis), out),
        [lambda: torch.cat(parts, axis, out=out)],
        lambda: torch.testing.assert_close(out, want, rtol=0, atol=0),
        [*parts, out],
    )


ROWS = [
    Row("fill f32, 1001", partial(fill, 1001, F32)),
    Row("fill f32, 2^22", partial(fill, 2**22, F32)),
    Row("fill f16, 2^22", partial(fill, 2**22, F16)),
    Row("arange f32, 1001", partial(arange, 1001, F32)),
    Row("arange f32, 2^22", partial(arange, 2**22, F32)),
    Row("arange bf16, 2^22", partial(arange, 2**22, BF16)),
    Row("cat f32, 2 of 8 x 64, last axis", partial(cat, 2, (8, 64), 1, F32)),
    Row("cat f32, 4 of 1024 x 1024, first axis", partial(cat, 4, (1024, 1024), 0, F32)),
    Row("cat f32, 4 of 1024 x 1024, last axis", partial(cat, 4, (1024, 1024), 1, F32)),
    Row("cat f16, 2 of 32 x 512 x 32, last axis", partial(cat, 2, (32, 512, 32), 2, F16)),
    Row("cat f16, 2 of 32 x 512 x 64, middle axis", partial(cat, 2, (32, 512, 64), 1, F16)),
]
