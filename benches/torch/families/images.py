"""Pooling, upsampling, batch norm and group norm."""

import math
from collections.abc import Callable
from ctypes import c_bool, c_double, c_int, c_int8, c_int64
from functools import partial

import torch
from torch.nn import functional

from acl import DTYPES, Host
from workloads import BF16, F16, F32, Row, Shape, Workload, assert_near, normal

EPS = 1e-5

Function = Callable[[torch.Tensor], torch.Tensor]
# An operator's name and its arguments, given the input and the output.
Call = Callable[[torch.Tensor, torch.Tensor], tuple[str, tuple[object, ...]]]


def workload(
    host: Host, shape: Shape, dtype: torch.dtype, ours: Call, theirs: Function
) -> Workload:
    x = normal(host, shape, dtype)
    want = theirs(x.float())
    out = host.zeros(*want.shape, dtype=dtype)
    name, arguments = ours(x, out)
    return Workload(
        host.operator(name, *arguments, formats_by_rank=True),
        [lambda: theirs(x)],
        lambda: assert_near(out, want),
        [x, out],
    )


def max_pool(shape: Shape, dtype: torch.dtype, kernel: int, padding: int, host: Host) -> Workload:
    windows = (kernel,), (2,), c_int64(0), (padding,), (1,), c_int64(0)
    return workload(
        host,
        shape,
        dtype,
        lambda x, out: ("aclnnMaxPool", (x, *windows, out)),
        lambda x: functional.max_pool2d(x, kernel, 2, padding),
    )


def avg_pool(shape: Shape, kernel: int, stride: int, padding: int, host: Host) -> Workload:
    windows = (kernel,), (stride,), (padding,), c_bool(False), c_bool(True), c_int64(0), c_int8(0)
    return workload(
        host,
        shape,
        F32,
        lambda x, out: ("aclnnAvgPool2d", (x, *windows, out)),
        lambda x: functional.avg_pool2d(x, kernel, stride, padding),
    )


def global_average(shape: Shape, host: Host) -> Workload:
    return workload(
        host,
        shape,
        F32,
        lambda x, out: ("aclnnMean", (x, (2, 3), c_bool(True), c_int(DTYPES[F32]), out)),
        lambda x: functional.adaptive_avg_pool2d(x, 1),
    )


def adaptive_average(shape: Shape, side: int, host: Host) -> Workload:
    return workload(
        host,
        shape,
        F32,
        lambda x, out: ("aclnnAdaptiveAvgPool2d", (x, (side, side), out)),
        lambda x: functional.adaptive_avg_pool2d(x, side),
    )


def adaptive_max(shape: Shape, side: int, host: Host) -> Workload:
    indices = host.zeros(*shape[:2], side, side, dtype=torch.int64)
    return workload(
        host,
        shape,
        F32,
        lambda x, out: ("aclnnAdaptiveMaxPool2d", (x, (side, side), out, indices)),
        lambda x: functional.adaptive_max_pool2d(x, side),
    )


def upsample(shape: Shape, mode: str, host: Host) -> Workload:
    size = 2 * shape[2], 2 * shape[3]
    options = (c_bool(False), c_double(0), c_double(0)) if mode == "bilinear" else ()
    return workload(
        host,
        shape,
        F32,
        lambda x, out: (f"aclnnUpsample{mode.title()}2d", (x, size, *options, out)),
        lambda x: functional.interpolate(x, size, mode=mode),
    )


def batch_norm(shape: Shape, dtype: torch.dtype, training: bool, host: Host) -> Workload:
    weight, bias, mean = (normal(host, shape[1:2]) for _ in range(3))
    variance = host.place(torch.rand(shape[1]) + 0.5)
    saved = [host.zeros(shape[1]) if training else None for _ in range(2)]
    options = c_bool(training), c_double(0.1), c_double(EPS)
    return workload(
        host,
        shape,
        dtype,
        lambda x, out: ("aclnnBatchNorm", (x, weight, bias, mean, variance, *options, out, *saved)),
        lambda x: functional.batch_norm(x, mean, variance, weight, bias, training, 0.1, EPS),
    )


def group_norm(shape: Shape, dtype: torch.dtype, groups: int, host: Host) -> Workload:
    weight, bias = (normal(host, shape[1:2], dtype) for _ in range(2))
    saved = [host.zeros(shape[0], groups, dtype=dtype) for _ in range(2)]
    extents = [c_int64(it) for it in (*shape[:2], math.prod(shape[2:]), groups)]
    return workload(
        host,
        shape,
        dtype,
        lambda x, out: ("aclnnGroupNorm", (x, weight, bias, *extents, c_double(EPS), out, *saved)),
        lambda x: functional.group_norm(x, groups, weight.to(x.dtype), bias.to(x.dtype), EPS),
    )


ROWS = [
    Row("max_pool2d 3×3 by 2, f32 1×64×112×112", partial(max_pool, (1, 64, 112, 112), F32, 3, 1)),
    Row("max_pool2d 2×2, f16 8×256×28×28", partial(max_pool, (8, 256, 28, 28), F16, 2, 0)),
    Row("avg_pool2d 3×3 by 1, f32 8×192×35×35", partial(avg_pool, (8, 192, 35, 35), 3, 1, 1)),
    Row("avg_pool2d 2×2, f32 8×512×14×14", partial(avg_pool, (8, 512, 14, 14), 2, 2, 0)),
    Row("adaptive_avg_pool2d to 1, f32 8×2048×7×7", partial(global_average, (8, 2048, 7, 7))),
    Row(
        "adaptive_avg_pool2d to 7, f32 1×512×30×30", partial(adaptive_average, (1, 512, 30, 30), 7)
    ),
    Row("adaptive_max_pool2d to 7, f32 1×512×30×30", partial(adaptive_max, (1, 512, 30, 30), 7)),
    Row("upsample_nearest2d ×2, f32 1×256×40×40", partial(upsample, (1, 256, 40, 40), "nearest")),
    Row(
        "upsample_bilinear2d ×2, f32 1×64×128×128", partial(upsample, (1, 64, 128, 128), "bilinear")
    ),
    Row("batch_norm, f32 1×256×56×56", partial(batch_norm, (1, 256, 56, 56), F32, False)),
    Row("batch_norm, bf16 8×2048×7×7", partial(batch_norm, (8, 2048, 7, 7), BF16, False)),
    Row("batch_norm_training, f32 16×128×28×28", partial(batch_norm, (16, 128, 28, 28), F32, True)),
    Row("batch_norm_training, f32 8×64×112×112", partial(batch_norm, (8, 64, 112, 112), F32, True)),
    Row("batch_norm_training, f32 256×1024", partial(batch_norm, (256, 1024), F32, True)),
    Row("group_norm, f32 2×320×32×32", partial(group_norm, (2, 320, 32, 32), F32, 32)),
]
