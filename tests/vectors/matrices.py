"""The matrix product and the layers that are made of it, from PyTorch."""

from collections.abc import Iterator

import torch
from values import Row, normal, tensor

SOURCE = f"PyTorch {torch.__version__}"


def row(op: str, settings: Row, **named: torch.Tensor | None) -> Row:
    stored = {name: tensor(value) for name, value in named.items() if value is not None}
    return {"op": op, "source": SOURCE} | settings | stored


def random(*shape: int) -> torch.Tensor:
    return torch.tensor(normal(*shape))


def products() -> Iterator[Row]:
    for first, second in (
        ((5,), (5,)),
        ((3, 5), (5,)),
        ((5,), (5, 4)),
        ((3, 5), (5, 4)),
        ((2, 3, 5), (5,)),
        ((5,), (2, 5, 4)),
        ((3, 2), (2, 2, 4)),
        ((2, 1, 3, 2), (3, 2, 1)),
        ((1, 1, 2, 1, 1, 3), (2, 3, 2)),
        ((2, 0), (0, 3)),
        ((0, 2, 3), (3, 4)),
    ):
        a, b = random(*first), random(*second)
        yield row("matmul", {}, a=a, b=b, y=a @ b)


def layers() -> Iterator[Row]:
    for shape in ((5,), (3, 5), (2, 1, 3, 5), (0, 5), (2, 0)):
        for bias in (None, random(4)):
            x, weight = random(*shape), random(4, shape[-1])
            y = torch.nn.functional.linear(x, weight, bias)
            yield row("linear", {}, x=x, weight=weight, bias=bias, y=y)


def rotations() -> Iterator[Row]:
    """Each pair as a complex number, times one of length 1."""
    for shape, table in (((6,), (3,)), ((2, 3, 4), (3, 2)), ((1, 3, 2, 4), (3, 1, 2))):
        x, angles = random(*shape), random(*table)
        turn = torch.polar(torch.ones_like(angles), angles)
        halves = torch.complex(*x.chunk(2, dim=-1)) * turn
        neighbours = torch.complex(x[..., 0::2], x[..., 1::2]) * turn
        yield row(
            "rope",
            {},
            x=x,
            cos=angles.cos(),
            sin=angles.sin(),
            halves=torch.cat([halves.real, halves.imag], dim=-1),
            interleaved=torch.view_as_real(neighbours).flatten(-2),
        )


def attentions() -> Iterator[Row]:
    for batch, heads, groups, queries, keys, mask_shape, causal, scale in (
        ((), 1, 1, 2, 3, None, False, None),
        ((2,), 2, 2, 3, 3, (2, 1, 1, 3), False, None),
        ((1,), 4, 2, 3, 3, None, True, None),
        ((1,), 4, 1, 2, 5, None, True, 0.3),
        ((1,), 2, 2, 4, 2, None, True, None),
        ((1,), 4, 2, 1, 4, (4, 1, 4), True, None),
        ((2, 1), 2, 1, 4, 3, (4, 1), False, -1.0),
    ):
        q = random(*batch, heads, queries, 3)
        k, v = random(*batch, groups, keys, 3), random(*batch, groups, keys, 2)
        mask = random(*mask_shape) > -0.3 if mask_shape else None
        visible = torch.ones(queries, keys, dtype=torch.bool)
        visible = visible.tril(keys - queries) if causal else visible
        visible = visible if mask is None else visible & mask
        y = torch.nn.functional.scaled_dot_product_attention(
            q, k, v, attn_mask=visible, scale=scale, enable_gqa=True
        )
        settings = {"causal": causal, "scale": scale}
        yield row("attention", settings, q=q, k=k, v=v, mask=mask, y=y)


def rows() -> Iterator[Row]:
    yield from products()
    yield from layers()
    yield from rotations()
    yield from attentions()
