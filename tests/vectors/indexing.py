"""Indexing and the cross-entropy loss, from PyTorch."""

from collections.abc import Iterator

import torch
from values import RANDOM, Row, normal, tensor

# The shape of x, the axis, and the shape of the indices.
SLICES = [
    ((5, 3), 0, (2, 2)),
    ((2, 4, 3), 1, (3,)),
    ((2, 4), 1, ()),
    ((4,), 0, ()),
    ((3, 2), 0, (0,)),
    ((0, 3), 1, (2,)),
]
ELEMENTS = [
    ((3, 4), 1, (3, 2)),
    ((3, 4), 0, (5, 3)),
    ((2, 3, 2), 1, (1, 4, 2)),
    ((3,), 0, (0,)),
]
LOGITS = [(4, 5), (2, 3, 4), (6,), (3, 1)]


def positions(bound: int, shape: tuple[int, ...], repeat: bool = True) -> torch.Tensor:
    count = torch.Size(shape).numel()
    return torch.tensor(RANDOM.choice(bound, count, replace=repeat)).reshape(shape)


def slices(
    shape: tuple[int, ...], axis: int, of_indices: tuple[int, ...]
) -> Iterator[Row]:
    x = torch.tensor(normal(*shape))
    repeated = positions(shape[axis], of_indices)
    distinct = positions(shape[axis], of_indices, repeat=False)
    selected = x[(*[slice(None)] * axis, repeated)]
    flat_source = torch.tensor(
        normal(*shape[:axis], repeated.numel(), *shape[axis + 1 :])
    )
    added = x.index_add(axis, repeated.flatten(), flat_source)
    copied = x.index_copy(axis, distinct.flatten(), flat_source)

    both = {"x": tensor(x), "axis": axis}
    source = {"source": tensor(flat_source.reshape(selected.shape))}
    yield {
        "op": "index_select",
        **both,
        "indices": tensor(repeated),
        "out": tensor(selected),
    }
    yield {
        "op": "index_add",
        **both,
        "indices": tensor(repeated),
        **source,
        "out": tensor(added),
    }
    yield {
        "op": "index_copy",
        **both,
        "indices": tensor(distinct),
        **source,
        "out": tensor(copied),
    }


def gather(shape: tuple[int, ...], axis: int, of_indices: tuple[int, ...]) -> Row:
    x = torch.tensor(normal(*shape))
    indices = positions(shape[axis], of_indices)
    out = x.gather(axis, indices)
    return {
        "op": "gather",
        "x": tensor(x),
        "axis": axis,
        "indices": tensor(indices),
        "out": tensor(out),
    }


def cross_entropy(shape: tuple[int, ...], reduction: str) -> Row:
    logits = torch.tensor(4 * normal(*shape), requires_grad=True)
    targets = positions(shape[-1], shape[:-1])
    loss = torch.nn.functional.cross_entropy(
        logits.reshape(-1, shape[-1]), targets.flatten(), reduction=reduction
    )
    if reduction == "none":
        loss = loss.reshape(targets.shape)
    grad = torch.tensor(normal(*loss.shape))
    (dlogits,) = torch.autograd.grad(loss, logits, grad)
    return {
        "op": "cross_entropy",
        "logits": tensor(logits.detach()),
        "targets": tensor(targets),
        "reduction": reduction,
        "loss": tensor(loss.detach()),
        "grad": tensor(grad),
        "dlogits": tensor(dlogits),
    }


def rows() -> Iterator[Row]:
    for case in SLICES:
        yield from slices(*case)
    for case in ELEMENTS:
        yield gather(*case)
    for shape in LOGITS:
        for reduction in ("none", "mean", "sum"):
            yield cross_entropy(shape, reduction)
