"""Element-wise arithmetic, from PyTorch."""

from collections.abc import Iterator

import torch
from values import Row, normal, tensor

SOURCE = f"PyTorch {torch.__version__}"
SHAPES = [((2, 3), (2, 3)), ((2, 1, 3), (2, 1)), ((), (4,)), ((), ()), ((0, 1), (3,))]


def operand(shape: tuple[int, ...], dtype: torch.dtype) -> torch.Tensor:
    """Values that the type holds exactly. An integer one has small values, so that some tie."""
    values = torch.tensor(normal(*shape))
    return (values if dtype.is_floating_point else values * 2).to(dtype)


def row(op: str, dtype: torch.dtype, **tensors: torch.Tensor) -> Row:
    """A half is stored as the f32 that equals it."""
    stored = {
        name: tensor(value.float() if value.is_floating_point() else value)
        for name, value in tensors.items()
    }
    return {
        "op": op,
        "source": SOURCE,
        "dtype": str(dtype).removeprefix("torch."),
    } | stored


def rows() -> Iterator[Row]:
    for dtype in (torch.float32, torch.float16, torch.bfloat16, torch.int64):
        for first, second in SHAPES if dtype == torch.float32 else SHAPES[1:2]:
            a, b = operand(first, dtype), operand(second, dtype)
            b[b == 0] = 1
            names = ["add", "sub", "mul", "maximum", "minimum"]
            names += ["div"] if dtype.is_floating_point else []
            results = {name: getattr(torch, name)(a, b) for name in names}
            results["relu_backward"] = torch.ops.aten.threshold_backward(a, b, 0)
            yield row("pair", dtype, a=a, b=b, **results)

        x = operand((3, 4), dtype)
        factor, low, high = (0.3, -0.7, 0.9) if dtype.is_floating_point else (-3, -1, 2)
        results = {"neg": -x, "abs": x.abs(), "relu": x.relu()}
        results |= {"muls": x * factor, "clamp": x.clamp(low, high)}
        yield row("single", dtype, x=x, **results) | {"scalars": [factor, low, high]}
