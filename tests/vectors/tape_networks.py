"""The gradients of the activations, the softmaxes, the norms and embedding."""

from collections.abc import Iterator
from functools import partial

import numpy as np
import torch
import torch.nn.functional as F
from autograd import coarse, few_values, row
from values import Row, tensor

EPS = 0.01


def swiglu(x: torch.Tensor) -> torch.Tensor:
    gate, up = x.chunk(2, -1)
    return F.silu(gate) * up


def activations() -> Iterator[Row]:
    x = np.append(2 * coarse(7), 0.0).reshape(2, 4)
    yield row("sigmoid", torch.sigmoid, x)
    yield row("tanh", torch.tanh, x)
    yield row("silu", F.silu, x)
    yield row("gelu_erf", F.gelu, x)
    yield row("gelu_tanh", partial(F.gelu, approximate="tanh"), x)
    for slope in (0.25, 0.0, -0.5):
        leaky = partial(F.leaky_relu, negative_slope=slope)
        yield row("leaky_relu", leaky, few_values(2, 5), slope=slope)
    yield row("swiglu", swiglu, coarse(2, 2, 6))
    for shape, axis in (((2, 3, 2), 1), ((2, 5), 1), ((), 0)):
        for op in ("softmax", "log_softmax"):
            function = partial(getattr(torch, op), dim=axis)
            yield row(op, function, coarse(*shape), axis=axis)


def layer_norm(
    x: torch.Tensor, weight: torch.Tensor, bias: torch.Tensor
) -> torch.Tensor:
    return F.layer_norm(x, weight.shape, weight, bias, EPS)


def layer_norm_over(x: torch.Tensor, bias: torch.Tensor | None = None) -> torch.Tensor:
    return F.layer_norm(x, (4,), None, bias, EPS)


def rms_norm(x: torch.Tensor, weight: torch.Tensor | None = None) -> torch.Tensor:
    return F.rms_norm(x, (4,) if weight is None else weight.shape, weight, EPS)


def add_rms_norm(
    x: torch.Tensor, residual: torch.Tensor, weight: torch.Tensor
) -> torch.Tensor:
    return torch.stack([rms_norm(x + residual, weight), x + residual])


def norms() -> Iterator[Row]:
    for shape, end in (((2, 2, 5), (5,)), ((2, 2, 3), (2, 3)), ((0, 3), (3,))):
        yield row("layer_norm", layer_norm, coarse(*shape), coarse(*end), coarse(*end))
        yield row("rms_norm", rms_norm, coarse(*shape), coarse(*end))
    for inputs in ([coarse(3, 4)], [coarse(3, 4), coarse(4)]):
        yield row("layer_norm_over", layer_norm_over, *inputs, end=[4])
        yield row("rms_norm_over", rms_norm, *inputs, end=[4])
    yield row("add_rms_norm", add_rms_norm, coarse(3, 4), coarse(3, 4), coarse(4))


def rows() -> Iterator[Row]:
    yield from activations()
    yield from norms()
    for tokens in (np.array([[3, 0, 3], [1, 3, 0]]), np.array(2)):
        look_up = partial(F.embedding, torch.tensor(tokens))
        yield row("embedding", look_up, coarse(4, 3), tokens=tensor(tokens))
