"""Softmax, its logarithm, and the two norms, from PyTorch."""

from collections.abc import Iterator

import torch
from torch.nn import functional
from values import Row, normal, tensor


def rows() -> Iterator[Row]:
    source = f"PyTorch {torch.__version__}"
    for shape in ((2, 3, 4), (37,), (), (2, 0)):
        x = 4 * torch.tensor(normal(*shape))
        for axis in range(max(len(shape), 1)):
            named = {"x": x, "y": x.softmax(axis), "log": x.log_softmax(axis)}
            row = {"op": "softmax", "source": source, "axis": axis}
            yield row | {name: tensor(value) for name, value in named.items()}
    for shape, axes, eps in (
        ((2, 3, 4), 1, 1e-5),
        ((2, 3, 4), 2, 0.5),
        ((37,), 1, 1e-12),
        ((0, 3), 1, 1e-5),
    ):
        end = shape[-axes:]
        x, weight, bias = (torch.tensor(normal(*it)) for it in (shape, end, end))
        named = {"x": x, "weight": weight, "bias": bias}
        named["layer"] = functional.layer_norm(x, end, weight, bias, eps)
        named["rms"] = functional.rms_norm(x, end, weight, eps)
        row = {"op": "norm", "source": source, "eps": eps}
        yield row | {name: tensor(value) for name, value in named.items()}
