"""A row of the benchmark: what each side runs, and how the result is checked."""

from collections.abc import Callable
from ctypes import c_int
from dataclasses import dataclass

import torch

from acl import DTYPES, Host

F32, F16, BF16 = torch.float32, torch.float16, torch.bfloat16
NAMES = {
    F32: "f32",
    F16: "f16",
    BF16: "bf16",
    torch.int32: "i32",
    torch.int64: "i64",
    torch.bool: "bool",
}

Shape = tuple[int, ...]
Step = Callable[[], None]


@dataclass
class Workload:
    ours: Callable[[], object]
    # PyTorch's ways to the same result, of which the fastest counts.
    theirs: list[Callable[[], object]]
    # Raises unless our result is right, once ours has run once and theirs not at all.
    check: Callable[[], None]
    # What must be read or written, once for each direction.
    traffic: list[torch.Tensor]
    multiply_adds: int = 0


@dataclass
class Row:
    name: str
    build: Callable[[Host], Workload]


def normal(host: Host, shape: Shape, dtype: torch.dtype = F32) -> torch.Tensor:
    return host.place(torch.randn(shape).to(dtype))


def in_turn(*steps: Step) -> Step:
    """The launches of a composed operator."""

    def run() -> None:
        for step in steps:
            step()

    return run


def cast(host: Host, x: torch.Tensor, out: torch.Tensor) -> Step:
    return host.operator("aclnnCast", x, c_int(DTYPES[out.dtype]), out)


def as_keys(host: Host, x: torch.Tensor) -> tuple[torch.Tensor, Step]:
    """Integers that rank as the floats of `x` do, and the launches that write them."""
    wide = x if x.dtype == F32 else host.zeros(*x.shape)
    magnitudes, is_negative = host.zeros(*x.shape), host.zeros(*x.shape, dtype=torch.bool)
    bits = magnitudes.view(torch.int32)
    negated, keys = (host.zeros(*x.shape, dtype=torch.int32) for _ in range(2))
    return keys, in_turn(
        *([] if x.dtype == F32 else [cast(host, x, wide)]),
        host.operator("aclnnAbs", wide, magnitudes),
        host.operator("aclnnLtTensor", wide, magnitudes, is_negative),
        host.operator("aclnnNeg", bits, negated),
        host.operator("aclnnSWhere", is_negative, negated, bits, keys),
    )


def assert_near(got: torch.Tensor, want: torch.Tensor) -> None:
    """Allows for rounding, relative to the largest finite value."""
    largest = want.double().abs().nan_to_num(posinf=0).max().item()
    tolerance = max(1e-5, torch.finfo(got.dtype).eps) * largest
    torch.testing.assert_close(got.double(), want.double(), rtol=0, atol=tolerance)
