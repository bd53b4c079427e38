"""Matmul, Addmm, and attention as the launches that `ops::attention` makes."""

import math
from ctypes import c_bool, c_int8, c_int64
from functools import partial

import torch
from torch.nn.functional import scaled_dot_product_attention

from acl import DTYPES, Host
from workloads import BF16, F16, F32, Row, Shape, Step, Workload, assert_near, in_turn, normal

KEEP_DTYPE = c_int8(0)
# As in src/ops/matrices/attention. Each row below fits one piece, apart from this limit.
MAX_CAUSAL_QUERIES = 128


def product(a: torch.Tensor, b: torch.Tensor, host: Host) -> Workload:
    want = a.double() @ b.double()
    out = host.zeros(*want.shape, dtype=a.dtype)
    return Workload(
        host.operator("aclnnMatmul", a, b, out, KEEP_DTYPE),
        [lambda: torch.matmul(a, b, out=out)],
        lambda: assert_near(out, want),
        [a, b, out],
        out.numel() * a.shape[-1],
    )


def matmul(first: Shape, second: Shape, dtype: torch.dtype, host: Host) -> Workload:
    return product(normal(host, first, dtype), normal(host, second, dtype), host)


def projection(tokens: int, inputs: int, outputs: int, dtype: torch.dtype, host: Host) -> Workload:
    weight = normal(host, (outputs, inputs), dtype)
    return product(normal(host, (tokens, inputs), dtype), weight.T, host)


def linear(tokens: int, inputs: int, outputs: int, dtype: torch.dtype, host: Host) -> Workload:
    x, weight = normal(host, (tokens, inputs), dtype), normal(host, (outputs, inputs), dtype)
    bias, out = normal(host, (outputs,), dtype), host.zeros(tokens, outputs, dtype=dtype)
    return Workload(
        host.operator("aclnnAddmm", bias, x, weight.T, 1.0, 1.0, out, KEEP_DTYPE),
        [lambda: torch.addmm(bias, x, weight.T, out=out)],
        lambda: assert_near(out, x.double() @ weight.double().T + bias.double()),
        [x, weight, bias, out],
        tokens * inputs * outputs,
    )


class Attention:
    """The launches of an attention with a mask or in causal order, and their scratch tensors."""

    def __init__(self, host: Host, q: torch.Tensor, k: torch.Tensor, causal: bool) -> None:
        self.host = host
        self.launches: list[Step] = []
        self.queries = min(q.shape[2], MAX_CAUSAL_QUERIES) if causal else q.shape[2]
        rows, keys = q.shape[0] * q.shape[1] * self.queries, k.shape[2]
        self.scores = [host.zeros(rows * keys), host.zeros(rows * keys)]
        self.weights = host.zeros(rows * keys, dtype=q.dtype)
        self.copy, self.mixed = (host.zeros(rows * q.shape[3], dtype=q.dtype) for _ in range(2))
        self.best, self.sees = host.zeros(rows), host.zeros(rows, dtype=torch.bool)
        self.hidden, self.zero = host.zeros(1), host.zeros(1, dtype=q.dtype)
        self.positions = host.zeros(keys, dtype=torch.int32)
        self.in_order = host.zeros(self.queries * keys, dtype=torch.bool)
        if causal:
            self.add("Arange", 0, keys, 1, self.positions)
        self.add("InplaceFillScalar", self.hidden, -math.inf)
        self.add("InplaceFillScalar", self.zero, 0.0)

    def add(self, name: str, *arguments: object) -> None:
        self.launches.append(self.host.operator(f"aclnn{name}", *arguments))

    def advance(self, shape: Shape) -> tuple[torch.Tensor, torch.Tensor]:
        self.scores.reverse()
        return part(self.scores[1], shape), part(self.scores[0], shape)

    def without_unused(self, v: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        values = self.host.zeros(*v.shape, dtype=v.dtype)
        self.add("SWhere", mask.mT, v, self.zero, values)
        return values

    def add_piece(self, operands: list[torch.Tensor], mask: torch.Tensor | None) -> None:
        q, k, v, out = operands
        (batch, heads, queries, length), groups, keys = q.shape, k.shape[1], k.shape[2]
        shape, by_group = (batch, heads, queries, keys), (batch, groups, heads // groups * queries)
        scale, copy = length**-0.5, part(self.copy, q.shape)
        if q.dtype == F32:
            self.add("Muls", q, scale, copy)
        elif not q.is_contiguous():
            self.add("InplaceCopy", copy, q)
        else:
            copy = q
        scores = part(self.scores[0], (*by_group, keys))
        self.add("Matmul", copy.view(*by_group, length), k.mT, scores, KEEP_DTYPE)
        if q.dtype != F32:
            before, after = self.advance(shape)
            self.add("Muls", before, scale, after)

        visible = part(self.in_order, (queries, keys)) if mask is None else mask
        if mask is None:
            self.add("LeTensor", self.positions[-keys:], self.positions[-queries:, None], visible)
        before, after = self.advance(shape)
        self.add("SWhere", visible, before, self.hidden, after)
        best, sees = part(self.best, shape[:3]), part(self.sees, (*shape[:3], 1))
        self.add("Amax", after, (3,), c_bool(False), best)
        self.add("NeTensor", best[..., None], self.hidden, sees)
        before, weights = self.advance(shape)
        self.add("Softmax", before, c_int64(3), weights)
        if q.dtype != F32:
            before, weights = weights, part(self.weights, shape)
            self.add("Cast", before, c_int64(DTYPES[q.dtype]), weights)

        mixed = part(self.mixed, out.shape)
        weights = weights.view(*by_group, keys)
        self.add("Matmul", weights, v, mixed.view(*by_group, length), KEEP_DTYPE)
        self.add("SWhere", sees, mixed, self.zero, out)


def part(flat: torch.Tensor, shape: Shape) -> torch.Tensor:
    return flat[: math.prod(shape)].view(shape)


def attention(
    queries: Shape, groups: int, keys: int, causal: bool, dtype: torch.dtype, host: Host
) -> Workload:
    """Either causal, or with a mask that hides the last quarter of the keys."""
    batch, _, tokens, length = queries
    q, out = normal(host, queries, dtype), host.zeros(*queries, dtype=dtype)
    k, v = (normal(host, (batch, groups, keys, length), dtype) for _ in range(2))
    in_use = (torch.arange(keys) < keys * 3 // 4).repeat(batch, 1, 1, 1)
    mask = None if causal else host.place(in_use)
    ours = Attention(host, q, k, causal)
    used = v if mask is None else ours.without_unused(v, mask)
    for end in range(tokens, 0, -ours.queries):
        rows, seen = slice(end - ours.queries, end), slice(keys - tokens + end)
        ours.add_piece([q[:, :, rows], k[:, :, seen], used[:, :, seen], out[:, :, rows]], mask)

    attend = partial(
        scaled_dot_product_attention, attn_mask=mask, is_causal=causal, enable_gqa=True
    )
    return Workload(
        in_turn(*ours.launches),
        [lambda: attend(q, k, v)],
        lambda: assert_near(out, attend(q.double(), k.double(), v.double())),
        [q, k, v, out],
        q.numel() * keys * (1 if causal else 2),
    )


ROWS = [
    Row("Matmul f32, 64 x 64 x 64", partial(matmul, (64, 64), (64, 64), F32)),
    Row("Matmul f32, 1024 x 1024 x 1024", partial(matmul, (1024, 1024), (1024, 1024), F32)),
    Row("Matmul f16, 64 x 64 x 64", partial(matmul, (64, 64), (64, 64), F16)),
    Row("Matmul bf16, 1024 x 1024 x 1024", partial(matmul, (1024, 1024), (1024, 1024), BF16)),
    Row(
        "Matmul f32, 96 batches of 128 x 128 x 64",
        partial(matmul, (96, 128, 128), (96, 128, 64), F32),
    ),
    Row("Matmul f32, 4096 x 4096 times a vector", partial(matmul, (4096, 4096), (4096,), F32)),
    Row("Matmul f32, one row times 4096 x 4096", partial(matmul, (1, 4096), (4096, 4096), F32)),
    Row("x·Wᵀ f16, 1 token, 2048 to 8192", partial(projection, 1, 2048, 8192, F16)),
    Row("x·Wᵀ bf16, 1 token, 2048 to 8192", partial(projection, 1, 2048, 8192, BF16)),
    Row("x·Wᵀ f32, 32 tokens, 2048 to 2048", partial(projection, 32, 2048, 2048, F32)),
    Row("Linear f32, 512 tokens, 768 to 3072", partial(linear, 512, 768, 3072, F32)),
    Row("Linear bf16, 512 tokens, 768 to 3072", partial(linear, 512, 768, 3072, BF16)),
    Row(
        "Attention f32, 8 x 12 heads, 128 tokens, masked",
        partial(attention, (8, 12, 128, 64), 12, 128, False, F32),
    ),
    Row(
        "Attention bf16, 32 heads in 8 groups, 512 tokens, causal",
        partial(attention, (1, 32, 512, 64), 8, 512, True, BF16),
    ),
    Row(
        "Attention bf16, 32 heads in 8 groups, 1 token, masked cache of 2048",
        partial(attention, (1, 32, 1, 64), 8, 2048, False, BF16),
    ),
]
