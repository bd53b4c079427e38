"""Inputs for the vectors, and the form in which a tensor is stored."""

from typing import Any

import numpy as np

Row = dict[str, Any]
RANDOM = np.random.default_rng(950)


def normal(*shape: int) -> Any:
    """Multiples of 1/64, which f32 and f16 both hold exactly."""
    return (np.round(RANDOM.normal(size=shape) * 64) / 64).astype(np.float32)


def tensor(value: Any) -> Row:
    """Integers and bools keep their type. Anything else is stored as f32."""
    array = np.asarray(value)
    if array.dtype.kind in "iub":
        return {"shape": array.shape, "data": array.ravel().tolist()}
    data = [float(str(x)) for x in array.astype(np.float32).ravel()]
    return {"shape": array.shape, "data": data}
