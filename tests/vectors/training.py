"""Steps of AdaMax, and the gradients of the `mlp` example's network, from PyTorch."""

from collections.abc import Iterator

import numpy as np
import torch
from philox import WORD, philox
from torch.nn import functional
from values import RANDOM, Row, normal, tensor

SOURCE = f"PyTorch {torch.__version__}"
DROPOUT = np.float32(0.1)


def first_mask(seed: int, rank: int, rows: int, columns: int) -> torch.Tensor:
    """What the first dropout of a `DeviceGenerator` keeps, as its documentation defines it."""
    high, low = divmod(2**62 + rank * WORD, WORD)
    words = [philox([i // 4, 0, low, high], seed)[i % 4] for i in range(rows * columns)]
    variates = (np.array(words, np.float32) + np.float32(0.5)) / np.float32(WORD)
    return torch.tensor(variates < 1 - DROPOUT).reshape(rows, columns)


def adamax(beta1: float) -> Row:
    start = normal(3, 5)
    weights = torch.tensor(start)
    optimiser = torch.optim.Adamax([weights], betas=(beta1, 0.999))
    steps = []
    for lr in (0.05, 0.04, 0.2, 0.0, 0.01, 0.1):
        optimiser.param_groups[0]["lr"] = lr
        weights.grad = torch.tensor(normal(3, 5))
        optimiser.step()
        steps.append(
            {"lr": lr, "grad": tensor(weights.grad), "weights": tensor(weights)}
        )
    row = {"op": "adamax", "source": SOURCE, "beta1": beta1}
    return row | {"weights": tensor(start), "steps": steps}


def mlp(seed: int, rank: int, rows: int, inputs: int, hidden: int, classes: int) -> Row:
    values = {
        "hidden.weight": normal(hidden, inputs) / 2,
        "hidden.bias": normal(hidden),
        "output.weight": normal(classes, hidden) / 2,
        "output.bias": normal(classes),
    }
    w = {name: torch.tensor(x, requires_grad=True) for name, x in values.items()}
    pixels = torch.tensor(normal(rows, inputs))
    labels = torch.tensor(RANDOM.integers(classes, size=rows))
    active = functional.linear(pixels, w["hidden.weight"], w["hidden.bias"]).relu()
    kept = active * first_mask(seed, rank, rows, hidden) / (1 - float(DROPOUT))
    logits = functional.linear(kept, w["output.weight"], w["output.bias"])
    loss = functional.cross_entropy(logits, labels)
    grads = torch.autograd.grad(loss, list(w.values()))
    return {
        "op": "mlp",
        "source": SOURCE,
        "seed": seed,
        "rank": rank,
        "sizes": [inputs, hidden, classes],
        "weights": {name: tensor(x) for name, x in values.items()},
        "pixels": tensor(pixels),
        "labels": tensor(labels),
        "loss": tensor(loss.detach()),
        "grads": {name: tensor(x) for name, x in zip(w, grads, strict=True)},
    }


def rows() -> Iterator[Row]:
    yield adamax(0.9)
    yield adamax(0.5)
    yield mlp(seed=42, rank=0, rows=21, inputs=6, hidden=17, classes=4)
    yield mlp(seed=2**63 + 5, rank=3, rows=9, inputs=9, hidden=9, classes=9)
