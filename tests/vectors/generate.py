"""Prints reference results as JSON lines, from PyTorch or from TensorFlow.

python tests/vectors/generate.py pytorch > tests/vectors/pytorch.jsonl
python tests/vectors/generate.py tensorflow > tests/vectors/tensorflow.jsonl
"""

import json
import sys
from collections.abc import Iterator
from typing import Any

import numpy as np

Row = dict[str, Any]
RANDOM = np.random.default_rng(950)


def normal(*shape: int) -> Any:
    """Multiples of 1/64, which f32 and f16 both hold exactly."""
    return (np.round(RANDOM.normal(size=shape) * 64) / 64).astype(np.float32)


def tensor(value: Any) -> Row:
    array = np.asarray(value, dtype=np.float32)
    return {"shape": array.shape, "data": [float(str(x)) for x in array.ravel()]}


def pytorch() -> Iterator[Row]:
    import torch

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


def tensorflow() -> Iterator[Row]:
    import tensorflow as tf

    for step, lr, beta1, beta2, epsilon in (
        (1, 0.002, 0.9, 0.999, 1e-8),
        (7, 0.5, 0.8, 0.9, 1e-3),
        (1000, 0.1, 0.0, 0.5, 0.25),
    ):
        before = {"var": normal(3, 7), "m": normal(3, 7), "v": abs(normal(3, 7))}
        state = {name: tf.Variable(value) for name, value in before.items()}
        grad = normal(3, 7)
        scalars = {"beta1_power": beta1**step, "lr": lr, "beta1": beta1}
        scalars |= {"beta2": beta2, "epsilon": epsilon}
        handles = {name: variable.handle for name, variable in state.items()}
        tf.raw_ops.ResourceApplyAdaMax(**handles, **scalars, grad=grad)
        named = before | {f"new_{name}": x.numpy() for name, x in state.items()}
        row = {"op": "adamax", "source": f"TensorFlow {tf.__version__}", **scalars}
        yield row | {name: tensor(x) for name, x in (named | {"grad": grad}).items()}


if __name__ == "__main__":
    for line in {"pytorch": pytorch, "tensorflow": tensorflow}[sys.argv[1]]():
        print(json.dumps(line, separators=(",", ":")))
