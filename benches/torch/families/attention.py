"""The launches of `ops::attention`, `ops::flash_attention`, its gradients and a paged cache."""

from collections.abc import Callable
from ctypes import c_bool, c_double, c_int64
from functools import partial

import torch
from torch.nn.functional import scaled_dot_product_attention

from acl import Host
from workloads import BF16, F32, NAMES, Row, Shape, Step, Workload, assert_near, in_turn, normal

# As in src/ops/matrices/attention/fused.rs.
TRIANGLE = 2048
UNLIMITED = 2**31 - 1
ANY_MASK, CAUSAL = 0, 3
ZEROES_BLIND_QUERIES = 2

PAGE_SIZE = 128

# Given the gradients of the result, of q, of k and of v.
Backward = Callable[[list[torch.Tensor]], list[Step]]


def integers(*values: int) -> list[c_int64]:
    return [c_int64(value) for value in values]


def comes_after(host: Host, hidden: torch.Tensor) -> list[Step]:
    """The launches that make a square causal mask."""
    queries, keys = (host.zeros(len(hidden), dtype=torch.int32) for _ in range(2))
    return [
        host.operator("aclnnArange", 0, len(hidden), 1, queries),
        host.operator("aclnnArange", 0, len(hidden), 1, keys),
        host.operator("aclnnGtTensor", keys, queries[:, None], hidden),
    ]


def flash(
    host: Host, operands: list[torch.Tensor], mask: torch.Tensor | None
) -> tuple[list[Step], torch.Tensor, Backward]:
    """The launches of `flash_attention`, its greatest scores, and how to launch its gradients.

    Without a mask it is causal.
    """
    q, k, v, out = operands
    batch, heads, queries, length = q.shape
    mode, next_tokens, precision = ANY_MASK, UNLIMITED, 0
    if mask is not None:
        hidden = host.zeros(batch, 1, queries, k.shape[2], dtype=torch.bool)
        steps = [host.operator("aclnnLogicalNot", mask.expand_as(hidden), hidden)]
        precision = ZEROES_BLIND_QUERIES
    else:
        side = min(queries, TRIANGLE)
        hidden = host.zeros(side, side, dtype=torch.bool)
        steps = comes_after(host, hidden)
        mode, next_tokens = (CAUSAL, UNLIMITED) if queries > TRIANGLE else (ANY_MASK, 0)

    greatest, total = (host.zeros(batch, heads, queries, 8) for _ in range(2))
    layout = b"BNSD" if q.is_contiguous() else b"BSND"
    token_axis = 1 if q.is_contiguous() else 2
    q, k, v, out = (x.transpose(1, token_axis) for x in operands)
    numbers = (c_double(length**-0.5), c_double(1), *integers(UNLIMITED, next_tokens, heads))

    def backward(gradients: list[torch.Tensor]) -> list[Step]:
        grad, *outs = (x.transpose(1, token_axis) for x in gradients)
        arguments = [
            *(q, k, v, grad, None, None, None, hidden, greatest, total, None, out, *[None] * 13),
            *(*numbers, layout, b"", *integers(precision, mode, 1, 0, 0, 0), *outs, *[None] * 4),
        ]
        return [*steps, host.operator("aclnnFlashAttentionScoreGradV4", *arguments)]

    arguments = [
        *(q, k, v, None, None, None, hidden, *[None] * 11, *numbers, layout),
        *(*integers(precision, mode, 0, 1), b"", *integers(0, 0), greatest, total, None, out),
    ]
    return [*steps, host.operator("aclnnFlashAttentionScoreV4", *arguments)], greatest, backward


def guarded(host: Host, operands: list[torch.Tensor], mask: torch.Tensor | None) -> list[Step]:
    """The launches of `attention`, for contiguous operands."""
    q, k, v, out = operands
    zero = host.zeros(1, dtype=q.dtype)
    steps = [host.set_to_zero(zero)]
    if mask is not None:
        given, v = v, host.zeros(*v.shape, dtype=v.dtype)
        steps.append(host.operator("aclnnSWhere", mask.mT, given, zero, v))
    mixed = host.zeros(*out.shape, dtype=out.dtype)
    fused, greatest, _ = flash(host, [q, k, v, mixed], mask)
    is_blind = host.zeros(*q.shape[:3], 1, dtype=torch.bool)
    return [
        *steps,
        *fused,
        host.operator("aclnnLeScalar", greatest[..., :1], torch.finfo(F32).min, is_blind),
        host.operator("aclnnSWhere", is_blind, zero, mixed, out),
    ]


def attention(
    queries: Shape,
    groups: int,
    keys: int,
    dtype: torch.dtype,
    host: Host,
    *,
    causal: bool,
    is_flash: bool = False,
) -> Workload:
    """Either causal, or with a mask that hides the last quarter of the keys.

    `flash_attention` gets its heads side by side, as a linear layer gives them.
    """
    batch, heads, tokens, length = queries

    def operand(heads: int, tokens: int) -> torch.Tensor:
        if is_flash:
            return normal(host, (batch, tokens, heads, length), dtype).transpose(1, 2)
        return normal(host, (batch, heads, tokens, length), dtype)

    q, out = (operand(heads, tokens) for _ in range(2))
    k, v = (operand(groups, keys) for _ in range(2))
    in_use = (torch.arange(keys) < keys * 3 // 4).repeat(batch, 1, 1, 1)
    mask = None if causal else host.place(in_use)
    operands = [q, k, v, out]
    steps = flash(host, operands, mask)[0] if is_flash else guarded(host, operands, mask)
    attend = partial(
        scaled_dot_product_attention, attn_mask=mask, is_causal=causal, enable_gqa=True
    )
    return Workload(
        in_turn(*steps),
        [lambda: attend(q, k, v)],
        lambda: assert_near(out, attend(q.float(), k.float(), v.float())),
        operands,
        q.numel() * keys * (1 if causal else 2),
    )


def gradients(queries: Shape, groups: int, dtype: torch.dtype, host: Host) -> Workload:
    """`flash_attention_backward`, causal, with the heads side by side."""
    batch, heads, tokens, length = queries

    def operand(heads: int) -> torch.Tensor:
        return normal(host, (batch, tokens, heads, length), dtype).transpose(1, 2)

    q, out, grad, q_grad = (operand(heads) for _ in range(4))
    k, v, k_grad, v_grad = (operand(groups) for _ in range(4))
    forward, _, backward = flash(host, [q, k, v, out], None)
    in_turn(*forward)()
    outs = [q_grad, k_grad, v_grad]

    def autograd(dtype: torch.dtype) -> Callable[[], tuple[torch.Tensor, ...]]:
        q_in, k_in, v_in = inputs = [x.to(dtype).detach().requires_grad_() for x in (q, k, v)]
        with torch.enable_grad():
            y = scaled_dot_product_attention(q_in, k_in, v_in, is_causal=True, enable_gqa=True)
        return partial(torch.autograd.grad, y, inputs, grad.to(dtype), retain_graph=True)

    def check() -> None:
        for got, want in zip(outs, autograd(F32)(), strict=True):
            assert_near(got, want)

    return Workload(
        in_turn(*backward([grad, *outs])),
        [autograd(dtype)],
        check,
        [q, k, v, out, grad, *outs],
        5 * q.numel() * tokens // 2,
    )


def decode(
    queries: Shape, groups: int, tokens: int, window: int, dtype: torch.dtype, host: Host
) -> Workload:
    """One layer of a step that brings each sequence to `tokens`.

    PyTorch gets a cache without pages, and reads only the tokens.
    """
    batch, heads, length = queries
    used = -(-tokens // PAGE_SIZE)
    q, out = (normal(host, (batch, 1, heads, length), dtype) for _ in range(2))
    new = [normal(host, (batch, groups, length), dtype) for _ in range(2)]
    pages = [normal(host, (1 + batch * used, PAGE_SIZE, groups, length), dtype) for _ in range(2)]
    table = host.zeros(batch, window // PAGE_SIZE, dtype=torch.int32)
    table[:, :used] = 1 + torch.randperm(batch * used).view(batch, used)
    slots = host.place(table[:, used - 1].long() * PAGE_SIZE + (tokens - 1) % PAGE_SIZE)
    hidden = host.place((torch.arange(window) >= tokens).repeat(batch, 1, 1))
    plain = [
        x[table[:, :used]].flatten(1, 2)[:, :tokens].transpose(1, 2).contiguous() for x in pages
    ]

    def theirs() -> torch.Tensor:
        for cache, token in zip(plain, new, strict=True):
            cache[:, :, -1] = token
        return scaled_dot_product_attention(q.transpose(1, 2), *plain, enable_gqa=True)

    def check() -> None:
        theirs()
        operands = (x.double() for x in (q.transpose(1, 2), *plain))
        assert_near(out.transpose(1, 2), scaled_dot_product_attention(*operands, enable_gqa=True))

    write = [new[0], pages[0], slots, new[1], pages[1], None, None, None]
    attend = [
        *(q, *([x.flatten(2)] for x in pages), None, hidden, None, (window,) * batch),
        *(*[None] * 7, table, *[None] * 16),
        *(c_int64(heads), c_double(length**-0.5), *integers(UNLIMITED, UNLIMITED), b"BSND"),
        *(*integers(groups, ANY_MASK, 0, PAGE_SIZE, 0), c_bool(True), *integers(0, 0, 0, 0)),
        *(out, host.zeros(batch, heads, 1, 1)),
    ]
    ours = in_turn(
        host.operator("aclnnScatterPaKvCache", *write, b"Norm", b"None", (1, 1), (0, 0)),
        host.operator("aclnnFusedInferAttentionScoreV5", *attend),
    )
    return Workload(ours, [theirs], check, [q, out, *plain], 2 * q.numel() * tokens)


ROWS = [
    Row(
        "Attention f32, 8 x 12 heads, 128 tokens, masked",
        partial(attention, (8, 12, 128, 64), 12, 128, F32, causal=False),
    ),
    Row(
        "Attention bf16, 32 heads in 8 groups, 512 tokens, causal",
        partial(attention, (1, 32, 512, 64), 8, 512, BF16, causal=True),
    ),
    Row(
        "Attention bf16, 32 heads in 8 groups, 1 token, masked cache of 2048",
        partial(attention, (1, 32, 1, 64), 8, 2048, BF16, causal=False),
    ),
    Row(
        "Flash attention f32, 32 x 12 heads of 32, 64 tokens, masked",
        partial(attention, (32, 12, 64, 32), 12, 64, F32, causal=False, is_flash=True),
    ),
    *(
        Row(
            f"Flash attention bf16, 9 heads in 3 groups, {tokens} tokens, causal",
            partial(attention, (1, 9, tokens, 64), 3, tokens, BF16, causal=True, is_flash=True),
        )
        for tokens in (512, 4096)
    ),
    *(
        Row(
            f"Flash attention backward {NAMES[dtype]}, {batch} x 9 heads in 3 groups, "
            f"{tokens} tokens, causal",
            partial(gradients, (batch, 9, tokens, 64), 3, dtype),
        )
        for dtype, batch, tokens in ((F32, 4, 128), (BF16, 1, 2048))
    ),
    *(
        Row(
            f"Paged decode bf16, {batch} x 9 heads in 3 groups, {tokens} tokens of {window}",
            partial(decode, (batch, 9, 64), 3, tokens, window, BF16),
        )
        for batch, tokens, window in ((1, 600, 640), (16, 600, 640), (16, 200, 2048))
    ),
    Row(
        "Paged decode bf16, 8 x 32 heads of 128 in 8 groups, 2000 tokens of 2048",
        partial(decode, (8, 32, 128), 8, 2000, 2048, BF16),
    ),
]
