"""The operators that move elements, norms without parameters, and ignored targets, from PyTorch."""

from collections.abc import Iterator

import torch
from torch.nn import functional
from values import Row, normal, tensor

SOURCE = f"PyTorch {torch.__version__}"


def random(*shape: int) -> torch.Tensor:
    return torch.tensor(normal(*shape))


def row(op: str, tensors: dict[str, torch.Tensor], **others: object) -> Row:
    stored = {name: tensor(value.detach()) for name, value in tensors.items()}
    return {"op": op, "source": SOURCE} | others | stored


def padded(shape: tuple[int, ...], amounts: tuple[int, ...]) -> Row:
    x = random(*shape)
    results = {
        "constant": functional.pad(x, amounts, value=-1.5),
        "reflect": functional.pad(x, amounts, mode="reflect"),
        "replicate": functional.pad(x, amounts, mode="replicate"),
    }
    return row("pad", {"x": x} | results, amounts=amounts)


def moved(axes: list[int], shifts: list[int], counts: list[int], diagonal: int) -> Row:
    x = random(2, 3, 4)
    results = {
        "flip": x.flip(axes),
        "roll": x.roll(shifts, axes),
        "repeat": x.repeat(counts),
        "tril": x.tril(diagonal),
        "triu": x.triu(diagonal),
        "stack": torch.stack([x, x.flip(axes)], axes[0] + 1),
        "split": x.split_with_sizes([1, 3], 2)[1],
        "chunk": x.chunk(2, 2)[1],
    }
    arguments = {"axes": axes, "shifts": shifts, "counts": counts, "diagonal": diagonal}
    return row("moved", {"x": x} | results) | arguments


def norms(end: list[int]) -> Row:
    x, parameter = random(2, 3, 4), random(*end)
    results = {
        "plain": functional.layer_norm(x, end),
        "with_weight": functional.layer_norm(x, end, weight=parameter),
        "with_bias": functional.layer_norm(x, end, bias=parameter),
        "rms": functional.rms_norm(x, end, eps=1e-5),
    }
    return row("norm_over", {"x": x, "parameter": parameter} | results)


def ignoring(labels: list[int], ignore_index: int, reduction: str) -> Row:
    logits, targets = random(len(labels), 3).requires_grad_(), torch.tensor(labels)
    loss = functional.cross_entropy(
        logits, targets, ignore_index=ignore_index, reduction=reduction
    )
    grad = random(len(labels)) if reduction == "none" else torch.tensor(1.5)
    (dlogits,) = torch.autograd.grad(loss, logits, grad)
    tensors = {"logits": logits, "targets": targets, "grad": grad}
    tensors |= {"loss": loss, "dlogits": dlogits}
    return row("ignoring", tensors, ignore_index=ignore_index, reduction=reduction)


def rows() -> Iterator[Row]:
    yield padded((2, 4), (3, 1))
    yield padded((1, 2, 3, 4), (1, 2, 2, 0))
    yield padded((1, 2, 2, 3), (0, 1, 1, 0, 1, 0))
    yield moved([2], [-1], [1, 2, 1], 1)
    yield moved([1, 0], [4, 1], [2, 1, 1, 2], -1)
    labels = torch.tensor([[2, 0], [1, 2]])
    yield row("one_hot", {"indices": labels, "y": functional.one_hot(labels, 4)})
    yield norms([4])
    yield norms([3, 4])
    for reduction in ("none", "mean", "sum"):
        yield ignoring([2, -100, 0, -100, 1], -100, reduction)
    yield ignoring([2, 0, 1], 0, "mean")
