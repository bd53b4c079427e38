"""Variances, norms, products, logsumexp, any and all, from PyTorch."""

from collections.abc import Iterator

import torch
from arithmetic import row
from reductions import SHAPES_AND_AXES
from values import Row, normal

POWERS = ["0", "1", "2", "3", "0.5", "-1.5", "inf", "-inf"]


def rows() -> Iterator[Row]:
    for shape, axes in SHAPES_AND_AXES:
        x = torch.tensor(normal(*shape))
        # PyTorch multiplies along one axis at a time.
        product = x
        for axis in axes:
            product = product.prod(axis, keepdim=True)
        results = {
            "var": x.var(axes, correction=1),
            "std": x.std(axes, correction=0, keepdim=True),
            "prod": product,
            "logsumexp": x.logsumexp(axes),
            "any": (x > 1).any(axes),
            "all": (x > -1).all(axes, keepdim=True),
            "sum": x.sum(axes, keepdim=True),
            "argmax": x.argmax(axes[0], keepdim=True),
        }
        results |= {p: torch.linalg.vector_norm(x, float(p), axes) for p in POWERS}
        yield row("summaries", x.dtype, x=x, **results) | {
            "axes": axes,
            "powers": POWERS,
        }
