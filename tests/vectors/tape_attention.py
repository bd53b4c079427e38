"""The gradients of attention and of rotary position embedding."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
import torch
import torch.nn.functional as F
from autograd import coarse, row
from values import RANDOM, Row, tensor


def attention(
    shapes: list[tuple[int, ...]],
    mask: Any = None,
    causal: bool = False,
    scale: float | None = None,
    tokens_first: bool = False,
) -> Row:
    """`shapes` are those of q, k, v and any additive mask.

    With `tokens_first`, the operands and the result are `[..., tokens, heads, size]`.
    """

    def function(*inputs: torch.Tensor) -> torch.Tensor:
        q, k, v = (x.transpose(-3, -2) if tokens_first else x for x in inputs[:3])
        queries, keys = q.shape[-2], k.shape[-2]
        visible = torch.ones(queries, keys, dtype=torch.bool)
        if causal:
            visible = visible.tril(keys - queries)
        if mask is not None:
            visible = visible & torch.tensor(mask)
        bias = inputs[3] if len(inputs) > 3 else q.new_zeros(())
        added = torch.where(visible, bias, -torch.inf)
        y = F.scaled_dot_product_attention(q, k, v, added, scale=scale, enable_gqa=True)
        return y.transpose(-3, -2) if tokens_first else y

    fields: Row = {"causal": causal, "scale": scale, "tokens_first": tokens_first}
    fields |= {} if mask is None else {"mask": tensor(mask)}
    return row("attention", function, *(coarse(*shape) for shape in shapes), **fields)


def attentions() -> Iterator[Row]:
    grouped: list[tuple[int, ...]] = [(4, 2, 2), (2, 3, 2), (2, 3, 1)]
    by_token: list[tuple[int, ...]] = [(2, 3, 2, 2), (2, 3, 1, 2), (2, 3, 1, 2)]
    yield attention(grouped, scale=0.75)
    yield attention(by_token, causal=True, tokens_first=True)
    window: Any = np.triu(np.ones((3, 3), dtype=bool), -1)
    yield attention(by_token, window, causal=True, tokens_first=True)
    # The second text is padded on the left, so its first query sees no key.
    padding = np.array([[True, True, False], [False, True, True]]).reshape(2, 1, 1, 3)
    yield attention(by_token, padding, causal=True, tokens_first=True)
    # There are more queries than keys, so the first two see none.
    yield attention([(1, 4, 2), (1, 2, 2), (1, 2, 2)], causal=True)
    per_head = RANDOM.random((4, 2, 3)) < 0.7
    per_head[1, 0] = False
    yield attention(grouped, per_head)
    # The rest are composed.
    yield attention([(1, 1, 2, 2, 1), (1, 1, 1, 3, 1), (1, 1, 1, 3, 2)])
    yield attention([*grouped, (4, 2, 3)], per_head)
    yield attention([*by_token, (2, 1, 3)], causal=True, tokens_first=True)


def turned(x: torch.Tensor, interleaved: bool) -> torch.Tensor:
    """Each pair (a, b) as (-b, a)."""
    if interleaved:
        return torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2)
    a, b = x.chunk(2, -1)
    return torch.cat([-b, a], -1)


def rope(
    x: torch.Tensor, cos: torch.Tensor, sin: torch.Tensor, interleaved: bool
) -> torch.Tensor:
    """The tables have an entry for each pair. Elements beyond those pairs stay."""
    cos, sin = (
        table.repeat_interleave(2, -1) if interleaved else torch.cat([table, table], -1)
        for table in (cos, sin)
    )
    part, rest = x[..., : cos.shape[-1]], x[..., cos.shape[-1] :]
    return torch.cat([part * cos + turned(part, interleaved) * sin, rest], -1)


def rope_pair(*inputs: torch.Tensor, interleaved: bool) -> torch.Tensor:
    """The heads of both results, side by side."""
    q, k, cos, sin = inputs
    x = torch.cat([q, k], -2)
    return x * cos.unsqueeze(-2) + turned(x, interleaved) * sin.unsqueeze(-2)


def ropes() -> Iterator[Row]:
    for interleaved, x, cos, sin in (
        (False, (2, 2, 4), (2, 2), (2, 1, 2)),
        (True, (2, 2, 4), (2, 1, 2), (2,)),
        (False, (2, 6), (2, 2), (2, 2)),
    ):
        inputs = coarse(*x), coarse(*cos), coarse(*sin)
        function = partial(rope, interleaved=interleaved)
        yield row("rope", function, *inputs, interleaved=interleaved)
    for interleaved, rows, table in ((False, (2,), (2,)), (True, (2, 2), (2,))):
        q, k = coarse(*rows, 2, 4), coarse(*rows, 1, 4)
        tables = coarse(*table, 4), coarse(*table, 4)
        function = partial(rope_pair, interleaved=interleaved)
        yield row("rope_pair", function, q, k, *tables, interleaved=interleaved)


def rows() -> Iterator[Row]:
    yield from attentions()
    yield from ropes()
