"""Matmul and Addmm."""

from ctypes import c_int8
from functools import partial

import torch

from acl import Host
from workloads import BF16, F16, F32, Row, Shape, Workload, assert_near, normal

KEEP_DTYPE = c_int8(0)


def product(a: torch.Tensor, b: torch.Tensor, host: Host) -> Workload:
    want = a.double() @ b.double()
    out = host.zeros(*want.shape, dtype=a.dtype)
    return Workload(
        host.operator("aclnnMatmul", a, b, out, KEEP_DTYPE),
        [lambda: torch.matmul(a, b, out=out)],
        lambda: assert_near(out, want),
        [a, b, out],
        out.numel() * a.shape[-1],
    )


def matmul(first: Shape, second: Shape, dtype: torch.dtype, host: Host) -> Workload:
    return product(normal(host, first, dtype), normal(host, second, dtype), host)


def projection(tokens: int, inputs: int, outputs: int, dtype: torch.dtype, host: Host) -> Workload:
    weight = normal(host, (outputs, inputs), dtype)
    return product(normal(host, (tokens, inputs), dtype), weight.T, host)


def linear(tokens: int, inputs: int, outputs: int, dtype: torch.dtype, host: Host) -> Workload:
    x, weight = normal(host, (tokens, inputs), dtype), normal(host, (outputs, inputs), dtype)
    bias, out = normal(host, (outputs,), dtype), host.zeros(tokens, outputs, dtype=dtype)
    return Workload(
        host.operator("aclnnAddmm", bias, x, weight.T, 1.0, 1.0, out, KEEP_DTYPE),
        [lambda: torch.addmm(bias, x, weight.T, out=out)],
        lambda: assert_near(out, x.double() @ weight.double().T + bias.double()),
        [x, weight, bias, out],
        tokens * inputs * outputs,
    )


ROWS = [
    Row("Matmul f32, 64 x 64 x 64", partial(matmul, (64, 64), (64, 64), F32)),
    Row("Matmul f32, 1024 x 1024 x 1024", partial(matmul, (1024, 1024), (1024, 1024), F32)),
    Row("Matmul f16, 64 x 64 x 64", partial(matmul, (64, 64), (64, 64), F16)),
    Row("Matmul bf16, 1024 x 1024 x 1024", partial(matmul, (1024, 1024), (1024, 1024), BF16)),
    Row(
        "Matmul f32, 96 batches of 128 x 128 x 64",
        partial(matmul, (96, 128, 128), (96, 128, 64), F32),
    ),
    Row("Matmul f32, 4096 x 4096 times a vector", partial(matmul, (4096, 4096), (4096,), F32)),
    Row("Matmul f32, one row times 4096 x 4096", partial(matmul, (1, 4096), (4096, 4096), F32)),
    Row("x·Wᵀ f16, 1 token, 2048 to 8192", partial(projection, 1, 2048, 8192, F16)),
    Row("x·Wᵀ bf16, 1 token, 2048 to 8192", partial(projection, 1, 2048, 8192, BF16)),
    Row("x·Wᵀ f32, 32 tokens, 2048 to 2048", partial(projection, 32, 2048, 2048, F32)),
    Row("Linear f32, 512 tokens, 768 to 3072", partial(linear, 512, 768, 3072, F32)),
    Row("Linear bf16, 512 tokens, 768 to 3072", partial(linear, 512, 768, 3072, BF16)),
]
