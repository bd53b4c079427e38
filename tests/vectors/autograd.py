"""A row for the tape's tests: a function's result and gradients, from PyTorch's autograd in f64."""

from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from values import RANDOM, Row, tensor


def coarse(*shape: int) -> Any:
    """Multiples of 1/16, which even bf16 holds exactly."""
    return np.round(RANDOM.normal(size=shape) * 16) / 16


def positive(*shape: int) -> Any:
    return np.abs(coarse(*shape)) + 0.5


def few_values(*shape: int) -> Any:
    """Whole numbers from -2 to 2, for ties and zeros."""
    return RANDOM.integers(-2, 3, shape).astype(np.float64)


def row(op: str, function: Callable[..., Any], *inputs: Any, **fields: Any) -> Row:
    """`function` takes the inputs as tensors. `fields` are for the Rust side, which calls `op`.

    The field `needs` names the oldest CANN, if that is not 9.0.0.
    """
    leaves = [torch.tensor(x, dtype=torch.float64, requires_grad=True) for x in inputs]
    y = function(*leaves)
    grad = coarse(*y.shape)
    gradients = torch.autograd.grad(y, leaves, torch.tensor(grad))
    return {
        "op": op,
        "source": f"PyTorch {torch.__version__}",
        "inputs": [tensor(x) for x in inputs],
        "y": tensor(y.detach()),
        "grad": tensor(grad),
        "gradients": [tensor(gradient) for gradient in gradients],
    } | fields
