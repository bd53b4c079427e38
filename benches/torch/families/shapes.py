"""Padding, flipping, rolling, repeating, triangles and one-hot rows."""

from collections.abc import Callable
from ctypes import c_int, c_int64
from functools import partial

import torch
from torch.nn import functional

from acl import Host
from workloads import BF16, F16, F32, Row, Shape, Workload, in_turn, normal


def moving(
    host: Host,
    x: torch.Tensor,
    theirs: Callable[[], torch.Tensor],
    entry_point: str,
    *arguments: object,
) -> Workload:
    want = theirs()
    out = host.zeros(*want.shape, dtype=x.dtype)
    return Workload(
        host.operator(entry_point, x, *arguments, out),
        [theirs],
        lambda: torch.testing.assert_close(out, want, rtol=0, atol=0),
        [x, out],
    )


def pad(shape: Shape, amounts: Shape, mode: str, dtype: torch.dtype, host: Host) -> Workload:
    x = normal(host, shape, dtype)
    theirs = partial(functional.pad, x, amounts, mode)
    if mode == "constant":
        return moving(host, x, theirs, "aclnnConstantPadNd", amounts, 0.0)
    entry_point = "aclnnReflectionPad2d" if mode == "reflect" else "aclnnReplicationPad2d"
    return moving(host, x, theirs, entry_point, amounts)


def flip(shape: Shape, axes: Shape, dtype: torch.dtype, host: Host) -> Workload:
    x = normal(host, shape, dtype)
    return moving(host, x, lambda: x.flip(axes), "aclnnFlip", axes)


def roll(shape: Shape, shifts: Shape, axes: Shape, dtype: torch.dtype, host: Host) -> Workload:
    x = normal(host, shape, dtype)
    return moving(host, x, lambda: x.roll(shifts, axes), "aclnnRoll", shifts, axes)


def repeat(shape: Shape, counts: Shape, dtype: torch.dtype, host: Host) -> Workload:
    x = normal(host, shape, dtype)
    return moving(host, x, lambda: x.repeat(counts), "aclnnRepeat", counts)


def tril(shape: Shape, dtype: torch.dtype, host: Host) -> Workload:
    x = normal(host, shape, dtype)
    return moving(host, x, x.tril, "aclnnTril", c_int64(0))


def one_hot(samples: int, classes: int, host: Host) -> Workload:
    labels = host.place(torch.randint(classes, (samples,)))
    on, off = (host.zeros(1, dtype=torch.int64) for _ in range(2))
    out = host.zeros(samples, classes, dtype=torch.int64)
    return Workload(
        in_turn(
            host.operator("aclnnInplaceFillScalar", on, 1),
            host.operator("aclnnInplaceFillScalar", off, 0),
            host.operator("aclnnOneHot", labels, c_int(classes), on, off, c_int64(-1), out),
        ),
        [lambda: functional.one_hot(labels, classes)],
        lambda: torch.testing.assert_close(out, functional.one_hot(labels, classes)),
        [labels, out],
    )


IMAGES, FEATURES = (8, 3, 224, 224), (8, 64, 56, 56)

ROWS = [
    Row("pad f32, zeros around 8×64×56×56", partial(pad, FEATURES, (1,) * 4, "constant", F32)),
    Row("pad f32, reflecting 8×3×224×224", partial(pad, IMAGES, (4,) * 4, "reflect", F32)),
    Row("pad f16, replicating 8×64×56×56", partial(pad, FEATURES, (1,) * 4, "replicate", F16)),
    Row("flip f32, 8×3×224×224, last axis", partial(flip, IMAGES, (3,), F32)),
    Row("flip bf16, 8×512×768, middle axis", partial(flip, (8, 512, 768), (1,), BF16)),
    Row(
        "roll f32, 8×56×56×96, axes 1 and 2", partial(roll, (8, 56, 56, 96), (-3, -3), (1, 2), F32)
    ),
    Row("repeat f16, 8×512×64, 4 times on axis 0", partial(repeat, (8, 512, 64), (4, 1, 1), F16)),
    Row("repeat f32, 2048×64, twice on axis 1", partial(repeat, (2048, 64), (1, 2), F32)),
    Row("tril f32, 1024×1024", partial(tril, (1024, 1024), F32)),
    Row("tril bf16, 96×128×128", partial(tril, (96, 128, 128), BF16)),
    Row("one_hot i64, 256×1000", partial(one_hot, 256, 1000)),
]
