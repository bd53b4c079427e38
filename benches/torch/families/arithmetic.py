"""Element-wise arithmetic."""

from collections.abc import Callable
from functools import partial

import torch

from acl import Host
from workloads import BF16, F16, F32, NAMES, Row, Shape, Workload, in_turn, normal


def label(name: str, dtype: torch.dtype, *shapes: Shape, transposed: bool = False) -> str:
    sizes = ", ".join("×".join(map(str, shape)) or "one element" for shape in shapes)
    return f"{name} {NAMES[dtype]} {sizes}{' transposed' if transposed else ''}"


def exact(
    ours: Callable[[], object],
    theirs: Callable[..., object],
    out: torch.Tensor,
    *read: torch.Tensor,
) -> Workload:
    """`theirs` takes the output by keyword, and must give the same values."""

    def check() -> None:
        want = torch.empty_like(out)
        theirs(out=want)
        torch.testing.assert_close(out, want, rtol=0, atol=0)

    return Workload(ours, [partial(theirs, out=out)], check, [*read, out])


def pair(name: str, dtype: torch.dtype, a: Shape, b: Shape, transposed: bool = False) -> Row:
    def build(host: Host) -> Workload:
        x, y = normal(host, a, dtype), normal(host, b, dtype)
        y = y.T if transposed else y
        out = host.zeros(*a, dtype=dtype)
        alpha = [1] if name in ("add", "sub") else []
        ours = host.operator(f"aclnn{name.title()}", x, y, *alpha, out)
        return exact(ours, partial(getattr(torch, name), x, y), out, x, y)

    return Row(label(name, dtype, a, b, transposed=transposed), build)


def single(
    name: str, theirs: Callable[..., object], dtype: torch.dtype, shape: Shape, *scalars: float
) -> Row:
    def build(host: Host) -> Workload:
        x, out = normal(host, shape, dtype), host.zeros(*shape, dtype=dtype)
        ours = host.operator(f"aclnn{name.title()}", x, *scalars, out)
        return exact(ours, partial(theirs, x, *scalars), out, x)

    return Row(label(name, dtype, shape), build)


def relu(x: torch.Tensor, out: torch.Tensor) -> torch.Tensor:
    """What `torch.relu` runs, which itself takes no output."""
    return torch.clamp_min(x, 0, out=out)


def relu_backward(shape: Shape) -> Row:
    def build(host: Host) -> Workload:
        grad, x, out = normal(host, shape), normal(host, shape), host.zeros(*shape)
        masked, zero = host.zeros(*shape, dtype=torch.bool), host.zeros()
        # The launches of `ops::relu_backward`.
        ours = in_turn(
            host.set_to_zero(zero),
            host.operator("aclnnLeTensor", x, zero, masked),
            host.operator("aclnnSWhere", masked, zero, grad, out),
        )

        def theirs(out: torch.Tensor) -> None:
            torch.ops.aten.threshold_backward.grad_input(grad, x, 0, grad_input=out)

        return exact(ours, theirs, out, grad, x)

    return Row(label("relu_backward", F32, shape), build)


def adds(shape: Shape, dtype: torch.dtype, host: Host, transposed: bool = False) -> Workload:
    x = normal(host, shape, dtype)
    x = x.T if transposed else x
    out = host.zeros(*x.shape, dtype=dtype)
    return Workload(
        host.operator("aclnnAdds", x, 0.3, 1, out),
        [lambda: torch.add(x, 0.3, out=out)],
        lambda: torch.testing.assert_close(out, (x.float() + 0.3).to(dtype), rtol=0, atol=0),
        [x, out],
    )


ROWS = [
    Row("adds f32, 2^20", partial(adds, (2**20,), F32)),
    Row("adds f32, 2^24", partial(adds, (2**24,), F32)),
    Row("adds f16, 2^22", partial(adds, (2**22,), F16)),
    Row("adds bf16, 2^22", partial(adds, (2**22,), BF16)),
    Row("adds f32, 1001", partial(adds, (1001,), F32)),
    Row("adds f16, 100003", partial(adds, (100003,), F16)),
    Row(
        "adds f32, transposed 2048 x 2048",
        partial(adds, (2048, 2048), F32, transposed=True),
    ),
    Row(
        "adds f32, transposed 1001 x 999",
        partial(adds, (1001, 999), F32, transposed=True),
    ),
    pair("add", F32, (64, 64), (64, 64)),
    pair("add", F16, (8, 4096), (8, 4096)),
    pair("add", F32, (4096, 4096), (4096, 4096)),
    pair("add", BF16, (4096, 4096), (4096, 4096)),
    pair("add", F32, (1797, 64), (64,)),
    pair("mul", BF16, (2048, 2048), (2048,)),
    pair("div", F32, (2048, 2048), (2048, 1)),
    pair("sub", F32, (1024, 1024), (1024, 1024), transposed=True),
    pair("maximum", F32, (1024, 1024), ()),
    single("muls", torch.mul, F16, (1024, 1024), 0.125),
    single("clamp", torch.clamp, BF16, (2048, 2048), -0.5, 0.75),
    single("relu", relu, F32, (256, 1024)),
    relu_backward((256, 1024)),
]
