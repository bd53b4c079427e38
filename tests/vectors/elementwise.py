"""PyTorch's element-wise functions of one tensor, for the vectors and for the benchmark."""

import math
import tomllib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from operator import attrgetter
from pathlib import Path

import torch
from torch.nn import functional

OPERATORS = Path(__file__).parents[2] / "spec" / "operators"
MODULES = {"torch": torch, "F": functional}


@dataclass
class Function:
    entry_point: str
    pytorch: Callable[..., torch.Tensor]
    # Inputs must lie between these two.
    low: float = -math.inf
    high: float = math.inf
    # What the entry point takes between `x` and `out`: a float is an aclScalar.
    argument: int | float | None = None

    def inputs(self, x: torch.Tensor) -> torch.Tensor:
        """Moves any numbers into the function's domain."""
        if self.low == -math.inf:
            return x if self.high == math.inf else self.high - x.abs() - 0.25
        if self.high == math.inf:
            return self.low + x.abs() + 0.25
        return self.low + (self.high - self.low) * (0.5 + 0.49 * x.sin())


def from_spec() -> Iterator[tuple[str, Function]]:
    for file in sorted(OPERATORS.glob("*.toml")):
        for entry_point, row in tomllib.loads(file.read_text("utf-8")).items():
            for name, safe in row.get("safe", {}).items():
                if "elementwise" in safe:
                    module, path = safe["pytorch"].split(".", 1)
                    pytorch = attrgetter(path)(MODULES[module])
                    yield name, Function(entry_point, pytorch, *safe.get("domain", []))


FUNCTIONS = dict(from_spec()) | {
    "gelu_erf": Function("aclnnGeluV2", functional.gelu, argument=0),
    "gelu_tanh": Function(
        "aclnnGeluV2", partial(functional.gelu, approximate="tanh"), argument=1
    ),
}
