"""The fused steps of a transformer's layer, and products with int8 weights."""

from ctypes import c_double, c_int, c_int64, c_void_p
from functools import partial

import torch
from torch.nn import functional

from acl import Host
from workloads import BF16, F32, Row, Shape, Workload, assert_near, normal

EPS = 1e-5
LAYOUT_BSND = c_int64(1)


def add_rms_norm(shape: Shape, dtype: torch.dtype, host: Host) -> Workload:
    end = shape[-1:]
    x, residual, weight = (normal(host, it, dtype) for it in (shape, shape, end))
    out, total = (host.zeros(*shape, dtype=dtype) for _ in range(2))
    rstd = host.zeros(*shape[:-1], 1)
    want = functional.rms_norm(x.double() + residual.double(), end, weight.double(), EPS)
    return Workload(
        host.operator("aclnnAddRmsNorm", x, residual, weight, c_double(EPS), out, rstd, total),
        [lambda: functional.rms_norm(torch.add(x, residual, out=total), end, weight, EPS)],
        lambda: assert_near(out, want),
        [x, residual, out, total],
    )


def swiglu(rows: int, width: int, dtype: torch.dtype, host: Host) -> Workload:
    x, out = normal(host, (rows, 2 * width), dtype), host.zeros(rows, width, dtype=dtype)
    gate, up = x.chunk(2, -1)
    return Workload(
        host.operator("aclnnSwiGlu", x, c_int64(1), out),
        [lambda: torch.mul(functional.silu(gate), up, out=out)],
        lambda: assert_near(out, functional.silu(gate.double()) * up.double()),
        [x, out],
    )


def rope_pair(tokens: int, dtype: torch.dtype, host: Host) -> Workload:
    q, k = (normal(host, (1, tokens, heads, 128), dtype) for heads in (32, 8))
    angles = torch.randn(1, tokens, 1, 64).repeat(1, 1, 1, 2)
    cos, sin = (host.place(it.to(dtype)) for it in (angles.cos(), angles.sin()))
    mode = host.place(torch.tensor(list(b"half\0"), dtype=torch.uint8))

    def turned(x: torch.Tensor) -> torch.Tensor:
        a, b = x.chunk(2, -1)
        return x * cos + torch.cat([-b, a], -1) * sin

    want = turned(q.double())
    return Workload(
        host.operator(
            "aclnnApplyRotaryPosEmbV2", q, k, cos, sin, LAYOUT_BSND, c_void_p(mode.data_ptr())
        ),
        [lambda: (turned(q), turned(k))],
        lambda: assert_near(q, want),
        [q, q, k, k, cos, sin],
    )


def int8_weights(tokens: int, inputs: int, outputs: int, host: Host) -> Workload:
    x, scales = normal(host, (tokens, inputs), BF16), normal(host, (outputs,), BF16)
    weight = host.place(torch.randint(-127, 128, (outputs, inputs), dtype=torch.int8))
    out = host.zeros(tokens, outputs, dtype=BF16)
    absent = [None] * 4
    return Workload(
        host.operator("aclnnWeightQuantBatchMatmulV2", x, weight.T, scales, *absent, c_int(0), out),
        [lambda: torch._weight_int8pack_mm(x, weight, scales)],
        lambda: assert_near(out, x.double() @ weight.double().T * scales.double()),
        [x, weight, out],
        tokens * inputs * outputs,
    )


ROWS = [
    Row("add_rms_norm, f32 1×4096", partial(add_rms_norm, (1, 4096), F32)),
    Row("add_rms_norm, bf16 512×4096", partial(add_rms_norm, (512, 4096), BF16)),
    Row("swiglu, bf16 512×3072", partial(swiglu, 512, 1536, BF16)),
    Row("rope_pair, bf16 512 tokens, 32 and 8 heads", partial(rope_pair, 512, BF16)),
    Row("int8 weights, bf16 1×576 by 49152", partial(int8_weights, 1, 576, 49152)),
    Row("int8 weights, bf16 16×1536 by 576", partial(int8_weights, 16, 1536, 576)),
    Row("int8 weights, bf16 512×576 by 3072", partial(int8_weights, 512, 576, 3072)),
]
