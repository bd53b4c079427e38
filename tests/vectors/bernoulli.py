"""Bernoulli samples in CANN's two layouts, from a model in NumPy.

A counter is a 64-bit step and a 64-bit subsequence, and gives four words. In the tensor
layout those decide four neighbours. In the scalar layout, which is that of PyTorch on a
GPU, the subsequences take the samples in turn.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from philox import WORD, philox
from values import Row

THREADS_IN_A_BLOCK = 256
MOST_BLOCKS = 624
MOST_PIECES = 8


def variates(seed: int, step: int, subsequences: int) -> Any:
    """Numbers in (0, 1], with a row for each word and a column for each subsequence."""
    low = np.arange(subsequences, dtype=np.uint64)
    zeros = np.zeros_like(low)
    words = philox([zeros + step % WORD, zeros + step // WORD, low, zeros], seed)
    return (np.array(words).astype(np.float32) + np.float32(0.5)) / np.float32(WORD)


def in_tensor_layout(count: int, seed: int, offset: int) -> Any:
    return variates(seed, offset // 4, count // 4 + 1).T.ravel()[:count]


def threads(count: int) -> int:
    return THREADS_IN_A_BLOCK * min(
        len(range(0, count, THREADS_IN_A_BLOCK)), MOST_BLOCKS
    )


def steps(count: int) -> int:
    return len(range(0, count, 4 * threads(count)))


def in_scalar_layout(count: int, seed: int, offset: int) -> Any:
    each = [
        variates(seed, offset // 4 + i, threads(count)) for i in range(steps(count))
    ]
    return np.ravel(each)[:count]


def pieces(count: int, element_size: int, step: int) -> list[list[int]] | None:
    """The start, length and first step of each part that 31 bits can address."""
    bounds = [0, count]
    index = 0
    while index + 1 < len(bounds):
        start, end = bounds[index : index + 2]
        if (end - start - 1) * element_size < 2**31 - 1:
            index += 1
        else:
            bounds.insert(index + 1, (start + end) // 2)
    lengths = np.diff(bounds).tolist()
    if len(lengths) > MOST_PIECES:
        return None
    skipped = steps(count) if len(lengths) > 1 else 0
    first_steps = np.cumsum([step + skipped, *map(steps, lengths)]).tolist()
    return [list(piece) for piece in zip(bounds, lengths, first_steps)]


def summary(samples: Any) -> Row:
    zeros = np.flatnonzero(~samples)
    start = "".join(str(int(sample)) for sample in samples[:32])
    return {
        "start": start,
        "zeros": len(zeros),
        "sum_of_their_places": int(zeros.sum()),
    }


def rows() -> Iterator[Row]:
    # Random123's known answer.
    assert philox([0] * 4, 0) == [0x6627E8D5, 0xE169C58D, 0xBC57AC4C, 0x9B00DBD8]
    source = f"NumPy {np.__version__}"
    for count, p, seed, offset in (
        (32, 0.5, 42, 0),
        (1_000_003, 0.3, 7, 8),
        # One variate is exactly 1, which only the scalar layout turns into a 0.
        (65536, 1.0, 689, 0),
    ):
        row = {"op": "samples", "source": source, "len": count, "p": p}
        scalar = summary(in_scalar_layout(count, seed, offset) < np.float32(p))
        tensor = summary(in_tensor_layout(count, seed, offset) <= np.float32(p))
        yield row | {"seed": seed, "offset": offset, "scalar": scalar, "tensor": tensor}
    for count, size in (
        (2**29, 4),
        (2**29 + 1, 4),
        (2**29 + 1, 8),
        (2**32, 4),
        (2**32 + 1, 4),
    ):
        row = {"op": "pieces", "source": source, "len": count, "element_size": size}
        yield row | {"step": 10, "pieces": pieces(count, size, 10)}
