"""Several steps of each optimiser, with and without clipping, from PyTorch."""

from collections.abc import Callable, Iterator

import torch
from values import Row, normal, tensor

Make = Callable[[list[torch.Tensor]], torch.optim.Optimizer]
# For each step, its learning rate and the scale of its gradient.
STEPS = ((0.05, 1.0), (0.04, 0.125), (0.2, 8.0), (0.0, 1.0), (0.1, 0.03125))
OPTIMISERS: dict[str, Make] = {
    "adamw with defaults": lambda w: torch.optim.AdamW(w),
    "adamw": lambda w: torch.optim.AdamW(w, 1.0, (0.5, 0.8), 0.125, 0.25),
    "adamax": lambda w: torch.optim.Adamax(w, 1.0, (0.5, 0.8)),
    "sgd with defaults": lambda w: torch.optim.SGD(w),
    "sgd": lambda w: torch.optim.SGD(w, 1.0, momentum=0.75, weight_decay=0.25),
}


def steps_of(name: str, max_norm: float | None) -> Row:
    # Below 4, bf16 holds the first weights exactly too.
    start = normal(7).clip(-3, 3)
    weights = [part.clone() for part in torch.tensor(start).split([4, 3])]
    optimiser = OPTIMISERS[name](weights)
    steps = []
    for number, (lr, scale) in enumerate(STEPS):
        grad = normal(7) * scale
        step: Row = {"grad": tensor(grad)}
        if number > 0 or "defaults" not in name:
            optimiser.param_groups[0]["lr"] = step["lr"] = lr
        for weight, part in zip(weights, torch.tensor(grad).split([4, 3]), strict=True):
            weight.grad = part
        norm = torch.nn.utils.clip_grad_norm_(weights, max_norm or torch.inf)
        optimiser.step()
        steps.append(
            step | {"norm": norm.item(), "weights": tensor(torch.cat(weights))}
        )
    row = {"op": name, "source": f"PyTorch {torch.__version__}", "max_norm": max_norm}
    return row | {"weights": tensor(start), "steps": steps}


def rows() -> Iterator[Row]:
    for name in OPTIMISERS:
        yield steps_of(name, None)
        yield steps_of(name, 1.5)
