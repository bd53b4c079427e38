"""The element-wise functions of one tensor, and Softshrink."""

from collections.abc import Callable
from ctypes import c_int64
from functools import partial

import torch
from elementwise import FUNCTIONS, Function

from acl import Host
from workloads import BF16, F16, F32, NAMES, Row, Shape, Workload, assert_near, normal

POW = Function("aclnnPowTensorScalar", partial(torch.pow, exponent=1.5), low=0, argument=1.5)


def forms(
    name: str, its: Function, x: torch.Tensor, out: torch.Tensor
) -> list[Callable[[], object]]:
    """PyTorch's ways to a function. Some take an output only under their name in `aten`."""
    try:
        its.pytorch(x, out=torch.empty_like(out))
    except TypeError:
        return [partial(its.pytorch, x), partial(getattr(torch.ops.aten, name).out, x, out=out)]
    return [partial(its.pytorch, x, out=out)]


def function(name: str, shape: Shape, dtype: torch.dtype, transposed: bool, host: Host) -> Workload:
    its = POW if name == "pow 1.5" else FUNCTIONS[name]
    x = host.place(its.inputs(2 * torch.randn(shape)).to(dtype))
    x = x.T if transposed else x
    out = host.zeros(*x.shape, dtype=dtype)
    argument = c_int64(its.argument) if isinstance(its.argument, int) else its.argument
    return Workload(
        host.operator(its.entry_point, x, *([] if argument is None else [argument]), out),
        forms(name, its, x, out),
        lambda: assert_near(out, its.pytorch(x.double()).to(dtype)),
        [x, out],
    )


def row(name: str, shape: Shape, dtype: torch.dtype, transposed: bool = False) -> Row:
    sizes = "×".join(map(str, shape))
    label = f"{name}, {NAMES[dtype]} {sizes}{', transposed' if transposed else ''}"
    return Row(label, partial(function, name, shape, dtype, transposed))


def softshrink(size: int, dtype: torch.dtype, host: Host) -> Workload:
    x, out = normal(host, (size,), dtype), host.zeros(size, dtype=dtype)
    shrink = torch.nn.functional.softshrink
    return Workload(
        host.operator("aclnnSoftshrink", x, 0.5, out),
        [lambda: shrink(x, 0.5, out=out)],
        lambda: torch.testing.assert_close(out, shrink(x, 0.5), rtol=0, atol=0),
        [x, out],
    )


def softshrink_backward(size: int, dtype: torch.dtype, host: Host) -> Workload:
    grad, x = normal(host, (size,), dtype), normal(host, (size,), dtype)
    out = host.zeros(size, dtype=dtype)
    backward = torch.ops.aten.softshrink_backward
    return Workload(
        host.operator("aclnnSoftshrinkBackward", grad, x, 0.5, out),
        [lambda: backward.grad_input(grad, x, 0.5, grad_input=out)],
        lambda: torch.testing.assert_close(out, backward(grad, x, 0.5), rtol=0, atol=0),
        [grad, x, out],
    )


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
    row("gelu_erf", (1024, 3072), F32),
    row("gelu_tanh", (1024, 3072), F16),
    row("pow 1.5", (1024, 1024), F32),
    Row("softshrink f32, 2^24", partial(softshrink, 2**24, F32)),
    Row("softshrink f16, 2^22", partial(softshrink, 2**22, F16)),
    Row("softshrink bf16, 2^22", partial(softshrink, 2**22, BF16)),
    Row("softshrink backward f32, 2^24", partial(softshrink_backward, 2**24, F32)),
    Row("softshrink backward f16, 2^22", partial(softshrink_backward, 2**22, F16)),
]
# Every other function gets one row. That of `relu` is beside its gradient's.
TIMED = {"relu", *(it.name.split(",")[0] for it in ROWS)}
ROWS += [row(name, (1024, 1024), F32) for name in FUNCTIONS if name not in TIMED]
