"""Softshrink and Cdist with their gradients, from PyTorch."""

from collections.abc import Iterator

import torch
from values import Row, normal, tensor


def rows() -> Iterator[Row]:
    source = f"PyTorch {torch.__version__}"
    for lambd in (0.0, 0.3, 1.0):
        x, grad = torch.tensor(normal(3, 7), requires_grad=True), normal(3, 7)
        y = torch.nn.functional.softshrink(x, lambd)
        y.backward(torch.tensor(grad))
        named = {"x": x.detach(), "grad": grad, "y": y.detach(), "dx": x.grad}
        row = {"op": "softshrink", "source": source, "lambda": lambd}
        yield row | {name: tensor(value) for name, value in named.items()}
    for p in (0.0, 0.5, 1.0, 1.5, 2.0, 3.0, float("inf")):
        for first, second in (((3, 5), (4, 5)), ((2, 2, 19), (3, 19))):
            a, b = normal(*first), normal(*second)
            # An equal row and an equal coordinate, where the gradient's formula divides by zero.
            b[0], b[1, 0] = a.reshape(-1, first[-1])[0], a.ravel()[0]
            x1, x2 = (torch.tensor(x, requires_grad=True) for x in (a, b))
            y = torch.cdist(x1, x2, p, compute_mode="donot_use_mm_for_euclid_dist")
            grad = normal(*y.shape)
            y.backward(torch.tensor(grad))
            named = {"x1": a, "x2": b, "grad": grad, "y": y.detach()}
            named |= {"dx1": x1.grad, "dx2": x2.grad}
            row = {"op": "cdist", "source": source, "p": str(p)}
            yield row | {name: tensor(value) for name, value in named.items()}
