"""Steps of AdamW, from PyTorch."""

from collections.abc import Iterator

import torch
from values import Row, normal, tensor


def rows() -> Iterator[Row]:
    for done, lr, decay, beta1, beta2, epsilon in (
        (0, 0.001, 0.01, 0.9, 0.999, 1e-8),
        (6, 0.5, 0.3, 0.8, 0.9, 1e-3),
        (999, 0.1, 0.0, 0.0, 0.5, 0.25),
    ):
        before = {"var": normal(3, 7), "m": normal(3, 7), "v": abs(normal(3, 7))}
        var, m, v = (torch.tensor(x) for x in before.values())
        var.grad = torch.tensor(normal(3, 7))
        optimiser = torch.optim.AdamW([var], lr, (beta1, beta2), epsilon, decay)
        step = torch.tensor(float(done))
        optimiser.state[var] = {"step": step, "exp_avg": m, "exp_avg_sq": v}
        optimiser.step()
        numbers = [beta1**done, beta2**done, lr, decay, beta1, beta2, epsilon]
        given = before | {"grad": var.grad, "numbers": numbers}
        named = given | {"new_var": var, "new_m": m, "new_v": v}
        row = {"op": "adamw", "source": f"PyTorch {torch.__version__}"}
        yield row | {name: tensor(x) for name, x in named.items()}
