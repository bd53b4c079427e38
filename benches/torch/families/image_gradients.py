"""The gradients of pooling, upsampling, batch norm and group norm."""

import math
from collections.abc import Callable
from ctypes import c_bool, c_double, c_int8, c_int64
from functools import partial

import torch
from torch.nn import functional

from acl import Host
from workloads import BF16, F32, Row, Shape, Workload, assert_near, in_turn, normal

aten = torch.ops.aten
EPS = 1e-5
EVERY = True, True, True
# The kernel, stride, padding and dilation of ResNet's max pooling.
WINDOWS = (3, 3), (2, 2), (1, 1), (1, 1)


def max_pool_with_indices(shape: Shape, host: Host) -> Workload:
    x = normal(host, shape)
    theirs = partial(aten.max_pool2d_with_indices, x, *WINDOWS)
    want, want_indices = theirs()
    out = host.zeros(*want.shape)
    found, indices = (host.zeros(*want.shape, dtype=torch.int64) for _ in range(2))
    arguments = x, *WINDOWS, c_bool(False), out, found
    ours = in_turn(
        host.operator("aclnnMaxPool2dWithIndices", *arguments, formats_by_rank=True),
        host.operator("aclnnClamp", found, 0, shape[2] * shape[3] - 1, indices),
    )
    check = partial(torch.testing.assert_close, [out, indices], [want, want_indices])
    return Workload(ours, [theirs], check, [x, out, indices])


def of_one(
    host: Host, name: str, arguments: tuple[object, ...], theirs: Callable[[], torch.Tensor]
) -> Workload:
    """For an operator whose first argument is the gradient, and which has one result."""
    want = theirs()
    out = host.zeros(*want.shape)
    assert isinstance(arguments[0], torch.Tensor)
    ours = host.operator(name, *arguments, out, formats_by_rank=True)
    return Workload(ours, [theirs], lambda: assert_near(out, want), [arguments[0], out])


def max_pool(shape: Shape, host: Host) -> Workload:
    x = normal(host, shape)
    indices = host.place(aten.max_pool2d_with_indices(x, *WINDOWS)[1])
    grad = normal(host, indices.shape)
    work = of_one(
        host,
        "aclnnMaxPool2dWithIndicesBackward",
        (grad, x, indices, *WINDOWS, c_bool(False)),
        lambda: aten.max_pool2d_with_indices_backward(grad, x, *WINDOWS, False, indices),
    )
    work.traffic.append(indices)
    return work


def adaptive_max(shape: Shape, side: int, host: Host) -> Workload:
    x, grad = normal(host, shape), normal(host, (*shape[:2], side, side))
    indices = aten.adaptive_max_pool2d(x, (side, side))[1]
    # Ours count through all planes.
    starts = torch.arange(0, x.numel(), shape[2] * shape[3]).view(*shape[:2], 1, 1)
    ours, out = host.place((indices + starts).flatten()), host.zeros(x.numel())
    add = host.operator("aclnnIndexAdd", out, c_int64(0), ours, grad.view(-1), 1, out)
    theirs = partial(aten.adaptive_max_pool2d_backward, grad, x, indices)
    return Workload(
        in_turn(host.set_to_zero(out), add),
        [theirs],
        lambda: assert_near(out.view(shape), theirs()),
        [grad, ours, out],
    )


def avg_pool(shape: Shape, kernel: int, stride: int, padding: int, host: Host) -> Workload:
    x = normal(host, shape)
    windows = (kernel,) * 2, (stride,) * 2, (padding,) * 2
    grad = normal(host, functional.avg_pool2d(x, *windows).shape)
    return of_one(
        host,
        "aclnnAvgPool2dBackward",
        (grad, x, *windows, c_bool(False), c_bool(True), c_int64(0), c_int8(0)),
        lambda: aten.avg_pool2d_backward(grad, x, *windows, False, True, None),
    )


def adaptive_average(shape: Shape, side: int, host: Host) -> Workload:
    x, grad = normal(host, shape), normal(host, (*shape[:2], side, side))
    theirs = partial(aten._adaptive_avg_pool2d_backward, grad, x)
    return of_one(host, "aclnnAdaptiveAvgPool2dBackward", (grad, x), theirs)


def upsample(shape: Shape, mode: str, host: Host) -> Workload:
    size = 2 * shape[2], 2 * shape[3]
    grad = normal(host, (*shape[:2], *size))
    corners = (False,) if mode == "bilinear" else ()
    return of_one(
        host,
        f"aclnnUpsample{mode.title()}2dBackward",
        (grad, size, shape, *map(c_bool, corners), c_double(0), c_double(0)),
        partial(getattr(aten, f"upsample_{mode}2d_backward"), grad, size, shape, *corners),
    )


def norm(
    shape: Shape, dtype: torch.dtype, groups: int | None, host: Host, training: bool = True
) -> Workload:
    """Without groups it is batch norm."""
    grad, x, weight = (
        normal(host, shape, dtype),
        normal(host, shape, dtype),
        normal(host, shape[1:2]),
    )
    outputs = [host.zeros(*shape, dtype=dtype), host.zeros(shape[1]), host.zeros(shape[1])]
    if groups:
        name, extents = "aclnnGroupNormBackward", (*shape[:2], math.prod(shape[2:]), groups)
        saved = [*map(host.place, aten.native_group_norm(x, weight, None, *extents, EPS)[1:])]
        arguments = *saved, weight, *map(c_int64, extents)
        theirs = partial(aten.native_group_norm_backward, grad, x, *saved, weight, *extents, EVERY)
    else:
        name, forward = "aclnnBatchNormBackward", aten.native_batch_norm
        saved = [*map(host.place, forward(x, weight, None, None, None, True, 0.1, EPS)[1:])]
        # Outside training, the rstd serves as a variance.
        arguments = weight, *saved, *saved, c_bool(training), c_double(EPS)
        rest = weight, *saved, *saved, training, EPS, EVERY
        theirs = partial(aten.native_batch_norm_backward, grad, x, *rest)

    def check() -> None:
        for got, want in zip(outputs, theirs(), strict=True):
            assert_near(got, want)

    ours = host.operator(name, grad, x, *arguments, EVERY, *outputs, formats_by_rank=True)
    return Workload(ours, [theirs], check, [grad, x, outputs[0]])


STEM = 8, 64, 112, 112
ROWS = [
    Row("max_pool2d_with_indices 3×3 by 2, f32 8×64×112×112", partial(max_pool_with_indices, STEM)),
    Row("max_pool2d_backward 3×3 by 2, f32 8×64×112×112", partial(max_pool, STEM)),
    Row(
        "adaptive_max_pool2d_backward from 7, f32 1×512×30×30",
        partial(adaptive_max, (1, 512, 30, 30), 7),
    ),
    Row(
        "avg_pool2d_backward 3×3 by 1, f32 8×192×35×35",
        partial(avg_pool, (8, 192, 35, 35), 3, 1, 1),
    ),
    Row("avg_pool2d_backward 2×2, f32 8×512×14×14", partial(avg_pool, (8, 512, 14, 14), 2, 2, 0)),
    Row(
        "adaptive_avg_pool2d_backward from 7, f32 1×512×30×30",
        partial(adaptive_average, (1, 512, 30, 30), 7),
    ),
    Row(
        "upsample_nearest2d_backward ×2, f32 1×256×40×40",
        partial(upsample, (1, 256, 40, 40), "nearest"),
    ),
    Row(
        "upsample_bilinear2d_backward ×2, f32 1×64×128×128",
        partial(upsample, (1, 64, 128, 128), "bilinear"),
    ),
    Row(
        "batch_norm_backward, f32 1×256×56×56",
        partial(norm, (1, 256, 56, 56), F32, None, training=False),
    ),
    Row("batch_norm_training_backward, f32 8×64×112×112", partial(norm, STEM, F32, None)),
    Row("batch_norm_training_backward, f32 8×512×7×7", partial(norm, (8, 512, 7, 7), F32, None)),
    Row(
        "batch_norm_training_backward, bf16 16×128×28×28",
        partial(norm, (16, 128, 28, 28), BF16, None),
    ),
    Row("batch_norm_training_backward, f32 256×1024", partial(norm, (256, 1024), F32, None)),
    Row("group_norm_backward, f32 2×320×32×32", partial(norm, (2, 320, 32, 32), F32, 32)),
]
