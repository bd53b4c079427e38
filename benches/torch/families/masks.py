"""Comparisons, logic and selection."""

from functools import partial

import torch

from acl import Host
from families.arithmetic import exact, label
from workloads import BF16, F16, F32, Row, Shape, Workload, normal


def mask(host: Host, shape: Shape) -> torch.Tensor:
    return host.place(torch.rand(shape) < 0.5)


def compare(name: str, dtype: torch.dtype, a: Shape, b: Shape, transposed: bool = False) -> Row:
    def build(host: Host) -> Workload:
        x, y = normal(host, a, dtype), normal(host, b, dtype)
        y = y.T if transposed else y
        out = host.zeros(*torch.broadcast_shapes(a, b), dtype=torch.bool)
        ours = host.operator(f"aclnn{name.title()}Tensor", x, y, out)
        return exact(ours, partial(getattr(torch, name), x, y), out, x, y)

    return Row(label(name, dtype, a, b, transposed=transposed), build)


def logic(name: str, *shapes: Shape) -> Row:
    def build(host: Host) -> Workload:
        inputs = [mask(host, shape) for shape in shapes]
        out = host.zeros(*shapes[0], dtype=torch.bool)
        ours = host.operator(f"aclnnLogical{name.title()}", *inputs, out)
        # On bools, PyTorch's bitwise operator gives the same result as its logical one.
        work = exact(ours, partial(getattr(torch, f"logical_{name}"), *inputs), out, *inputs)
        work.theirs.append(partial(getattr(torch, f"bitwise_{name}"), *inputs, out=out))
        return work

    return Row(label(name, torch.bool, *shapes), build)


def where(dtype: torch.dtype, condition: Shape, a: Shape, b: Shape) -> Row:
    def build(host: Host) -> Workload:
        inputs = [mask(host, condition), normal(host, a, dtype), normal(host, b, dtype)]
        out = host.zeros(*a, dtype=dtype)
        ours = host.operator("aclnnSWhere", *inputs, out)
        return exact(ours, partial(torch.where, *inputs), out, *inputs)

    return Row(label("where_cond", dtype, condition, a, b), build)


ROWS = [
    compare("lt", F32, (64, 64), (64, 64)),
    compare("lt", F32, (4096, 4096), (4096, 4096)),
    compare("ge", BF16, (2048, 2048), ()),
    compare("gt", F16, (1024, 1024), (1024, 1)),
    compare("le", F32, (1024, 1024), (1024, 1024), transposed=True),
    compare("eq", torch.int64, (1024, 1), (1024,)),
    logic("and", (2048, 2048), (2048, 2048)),
    logic("not", (512, 512)),
    where(F16, (64, 64), (64, 64), (64, 64)),
    where(F32, (2048, 2048), (2048, 2048), (2048, 2048)),
    where(BF16, (512, 512), (8, 512, 512), ()),
]
