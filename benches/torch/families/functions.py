"""The element-wise functions of one tensor."""

from collections.abc import Callable
from ctypes import c_int64
from functools import partial

import torch

from acl import Host
from workloads import BF16, F16, F32, Row, Shape, Workload, assert_near

aten = torch.ops.aten

# For each function: its entry point, the arguments between `x` and `out`, and PyTorch's form.
FUNCTIONS: dict[str, tuple[str, list[object], Callable[..., torch.Tensor]]] = {
    "rsqrt": ("aclnnRsqrt", [], torch.rsqrt),
    "exp": ("aclnnExp", [], torch.exp),
    "log": ("aclnnLog", [], torch.log),
    "sin": ("aclnnSin", [], torch.sin),
    "tanh": ("aclnnTanh", [], torch.tanh),
    "sigmoid": ("aclnnSigmoid", [], torch.sigmoid),
    "silu": ("aclnnSilu", [], aten.silu.out),
    "gelu": ("aclnnGeluV2", [c_int64(0)], aten.gelu.out),
    "gelu, tanh form": ("aclnnGeluV2", [c_int64(1)], partial(aten.gelu.out, approximate="tanh")),
    "pow 1.5": ("aclnnPowTensorScalar", [1.5], partial(torch.pow, exponent=1.5)),
}
OF_POSITIVE_NUMBERS = {"rsqrt", "log", "pow 1.5"}


def function(name: str, shape: Shape, dtype: torch.dtype, transposed: bool, host: Host) -> Workload:
    entry_point, arguments, theirs = FUNCTIONS[name]
    values = torch.rand(shape) + 0.1 if name in OF_POSITIVE_NUMBERS else 2 * torch.randn(shape)
    x = host.place(values.to(dtype))
    x = x.T if transposed else x
    out = host.zeros(*x.shape, dtype=dtype)
    return Workload(
        host.operator(entry_point, x, *arguments, out),
        [lambda: theirs(x, out=out)],
        lambda: assert_near(out, theirs(x.double(), out=out.double())),
        [x, out],
    )


def row(name: str, shape: Shape, dtype: torch.dtype, transposed: bool = False) -> Row:
    type_name = {F32: "f32", F16: "f16", BF16: "bf16"}[dtype]
    label = f"{name}, {type_name} {'×'.join(map(str, shape))}{', transposed' if transposed else ''}"
    return Row(label, partial(function, name, shape, dtype, transposed))


ROWS = [
    row("exp", (64, 64), F32),
    row("exp", (2048, 2048), F32),
    row("exp", (2048, 2048), F16),
    row("log", (2048, 2048), F32),
    row("rsqrt", (512, 512), F32),
    row("sin", (4096, 64), F32),
    row("tanh", (2048, 2048), F32, transposed=True),
    row("sigmoid", (64, 64), BF16),
    row("silu", (512, 11008), BF16),
    row("gelu", (1024, 3072), F32),
    row("gelu, tanh form", (1024, 3072), F16),
    row("pow 1.5", (1024, 1024), F32),
]
