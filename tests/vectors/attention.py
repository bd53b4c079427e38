"""Attention with an additive mask, and over a paged cache, from PyTorch."""

from collections.abc import Iterator

import torch
from matrices import random, row
from torch.nn.functional import scaled_dot_product_attention
from values import Row


def additive() -> Iterator[Row]:
    for shape, has_mask, causal in (
        ((4, 3, 5), False, False),
        ((2, 1, 1, 5), True, False),
        ((3, 5), True, True),
    ):
        q, k, v = random(2, 4, 3, 3), random(2, 2, 5, 3), random(2, 2, 5, 2)
        bias = random(*shape)
        mask = random(3, 5) > -0.5 if has_mask else None
        visible = torch.ones(3, 5, dtype=torch.bool).tril(2 if causal else 5)
        visible = visible if mask is None else visible & mask
        added = torch.where(visible, bias, -torch.inf)
        y = scaled_dot_product_attention(q, k, v, attn_mask=added, enable_gqa=True)
        settings = {"causal": causal, "scale": None}
        yield row("attention", settings, q=q, k=k, v=v, mask=mask, bias=bias, y=y)


def paged() -> Iterator[Row]:
    """The operands are `[tokens, heads, head size]`."""
    for window in (None, 3):
        q, k, v = random(19, 2, 2), random(19, 1, 2), random(19, 1, 2)
        visible = torch.ones(19, 19, dtype=torch.bool).tril().triu(1 - (window or 19))
        by_head = [x.transpose(0, 1) for x in (q, k, v)]
        y = scaled_dot_product_attention(*by_head, attn_mask=visible, enable_gqa=True)
        settings = {"window": window}
        yield row("paged_attention", settings, q=q, k=k, v=v, y=y.transpose(0, 1))


def rows() -> Iterator[Row]:
    yield from additive()
    yield from paged()
