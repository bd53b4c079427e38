"""The gradients of views, of operators that move elements, and of indexing."""

from collections.abc import Iterator
from functools import partial

import torch
import torch.nn.functional as F
from autograd import coarse, row
from values import Row, tensor


def views() -> Iterator[Row]:
    functions = {
        "reshape": lambda x: x.reshape(4, 6),
        "squeeze": lambda x: x[:1].squeeze(0),
        "unsqueeze": lambda x: x.unsqueeze(2),
        "transpose": lambda x: x.transpose(0, 2),
        "permute": lambda x: x.permute(1, 2, 0),
        "broadcast_to": lambda x: x[:, :1].broadcast_to(2, 2, 5, 4),
        "narrow": lambda x: x.narrow(2, 1, 2) * x.narrow(2, 2, 2),
        "select": lambda x: x.select(1, 2) * x.select(1, 0),
        "split_at": lambda x: x[:, :1] * x[:, 1:],
        "split": lambda x: x[..., :1] * x[..., 2:],
        "chunks": lambda x: x[..., :2] * x[..., 2:],
        "as_strided": lambda x: x.as_strided((3, 4), (2, 1), 5),
        "to_dtype": lambda x: x.float().double(),
    }
    for op, function in functions.items():
        yield row(op, function, coarse(2, 3, 4))


def moves() -> Iterator[Row]:
    yield row("contiguous", torch.clone, coarse(2, 3))
    yield row("cat", lambda a, b: torch.cat([a, b, a], 1), coarse(2, 1), coarse(2, 3))
    yield row(
        "stack", lambda a, b: torch.stack([a, b, a], 1), coarse(2, 3), coarse(2, 3)
    )
    yield row("flip", lambda x: x.flip(0, 2), coarse(2, 2, 3))
    yield row("roll", lambda x: x.roll((4, -1), (0, 1)), coarse(3, 4))
    yield row("tril", lambda x: x.tril(1), coarse(2, 3, 4))
    yield row("triu", lambda x: x.triu(1), coarse(2, 3, 4))
    for counts in ((1, 2), (2, 3, 2), (1, 1, 1), (0, 2)):
        yield row(
            "repeat", lambda x, n=counts: x.repeat(n), coarse(2, 3), counts=counts
        )
    for mode in ("constant", "reflect", "replicate"):
        pad = partial(F.pad, pad=(2, 1, 0, 2), mode=mode)
        yield row("pad", pad, coarse(2, 3, 3), mode=mode)


def indexing() -> Iterator[Row]:
    table = torch.tensor([[2, 0], [2, 2]])
    for axis in (0, 1):
        fields = {"indices": tensor(table), "axis": axis}
        at = (slice(None),) * axis + (table,)
        yield row("index_select", lambda x, at=at: x[at], coarse(3, 4), **fields)
        gather = partial(torch.gather, dim=axis, index=table)
        yield row("gather", gather, coarse(3, 4), **fields)
    for op, positions in (("index_add", [2, 0, 2]), ("index_copy", [2, 0, 3])):
        index = torch.tensor(positions)

        def write(
            x: torch.Tensor,
            source: torch.Tensor,
            op: str = op,
            index: torch.Tensor = index,
        ) -> torch.Tensor:
            return getattr(torch, op)(x, 1, index, source)

        fields = {"indices": tensor(index), "axis": 1}
        yield row(f"{op}_in_place", write, coarse(2, 4), coarse(2, 3), **fields)


def rows() -> Iterator[Row]:
    yield from views()
    yield from moves()
    yield from indexing()
