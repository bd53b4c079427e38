"""Softmax, its logarithm, and the two norms."""

from ctypes import c_double, c_int64
from functools import partial

import torch
from torch.nn import functional

from acl import Host
from workloads import BF16, F16, F32, Row, Shape, Workload, assert_near, normal

EPS = 1e-5


def softmax(shape: Shape, axis: int, dtype: torch.dtype, host: Host, log: bool = False) -> Workload:
    x, out = normal(host, shape, dtype), host.zeros(*shape, dtype=dtype)
    theirs = torch.log_softmax if log else torch.softmax
    return Workload(
        host.operator("aclnnLogSoftmax" if log else "aclnnSoftmax", x, c_int64(axis), out),
        [lambda: theirs(x, axis), lambda: theirs(x, axis, out=out)],
        lambda: assert_near(out, theirs(x.double(), axis)),
        [x, out],
    )


def layer_norm(shape: Shape, dtype: torch.dtype, host: Host, transposed: bool = False) -> Workload:
    x = normal(host, shape, dtype)
    x = x.T if transposed else x
    end = (x.shape[-1],)
    weight, bias = normal(host, end, dtype), normal(host, end, dtype)
    out = host.zeros(*x.shape, dtype=dtype)

    def check() -> None:
        assert_near(
            out, functional.layer_norm(x.double(), end, weight.double(), bias.double(), EPS)
        )

    return Workload(
        host.operator("aclnnLayerNorm", x, end, weight, bias, c_double(EPS), out, None, None),
        [lambda: functional.layer_norm(x, end, weight, bias, EPS)],
        check,
        [x, out],
    )


def rms_norm(shape: Shape, dtype: torch.dtype, host: Host) -> Workload:
    end = shape[-1:]
    x, weight = normal(host, shape, dtype), normal(host, end, dtype)
    out, rstd = host.zeros(*shape, dtype=dtype), host.zeros(*shape[:-1], 1)
    return Workload(
        host.operator("aclnnRmsNorm", x, weight, c_double(EPS), out, rstd),
        [lambda: functional.rms_norm(x, end, weight, EPS)],
        lambda: assert_near(out, functional.rms_norm(x.double(), end, weight.double(), EPS)),
        [x, out],
    )


ROWS = [
    Row("softmax, f32 64×10", partial(softmax, (64, 10), 1, F32)),
    Row("softmax, f32 8×12×128×128", partial(softmax, (8, 12, 128, 128), 3, F32)),
    Row("softmax, bf16 32×512×512", partial(softmax, (32, 512, 512), 2, BF16)),
    Row("softmax, f32 8×21×128×128, axis 1", partial(softmax, (8, 21, 128, 128), 1, F32)),
    Row("softmax, f16 2048×2048, axis 0", partial(softmax, (2048, 2048), 0, F16)),
    Row("log_softmax, f32 128×32000", partial(softmax, (128, 32000), 1, F32, log=True)),
    Row("log_softmax, bf16 64×64, axis 0", partial(softmax, (64, 64), 0, BF16, log=True)),
    Row("layer_norm, f32 1024×768", partial(layer_norm, (1024, 768), F32)),
    Row("layer_norm, bf16 1024×768", partial(layer_norm, (1024, 768), BF16)),
    Row(
        "layer_norm, f32 768×1024, transposed",
        partial(layer_norm, (768, 1024), F32, transposed=True),
    ),
    Row("rms_norm, f16 1×4096", partial(rms_norm, (1, 4096), F16)),
    Row("rms_norm, bf16 512×4096", partial(rms_norm, (512, 4096), BF16)),
]
