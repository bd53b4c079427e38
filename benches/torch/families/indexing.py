"""Indexing, and the cross-entropy loss.

Where `aclnn::ops` composes an operator, a row launches the same entry points in the same order.
"""

from ctypes import c_bool, c_int, c_int64
from functools import partial

import torch

from acl import DTYPES, Host
from workloads import BF16, F16, F32, Row, Shape, Step, Workload, assert_near, cast, in_turn, normal

MEAN, NO_IGNORED_TARGET = 1, -100


def positions(host: Host, bound: int, shape: Shape) -> torch.Tensor:
    return host.place(torch.randint(bound, shape))


def resized(shape: Shape, axis: int, extent: int) -> Shape:
    return (*shape[:axis], extent, *shape[axis + 1 :])


def index_select(shape: Shape, axis: int, count: int, dtype: torch.dtype, host: Host) -> Workload:
    x, index = normal(host, shape, dtype), positions(host, shape[axis], (count,))
    out = host.zeros(*resized(shape, axis, count), dtype=dtype)
    return Workload(
        host.operator("aclnnIndexSelect", x, c_int64(axis), index, out),
        [lambda: torch.index_select(x, axis, index, out=out)],
        lambda: torch.testing.assert_close(out, x.index_select(axis, index), rtol=0, atol=0),
        [index, out, out.view(-1)],
    )


def gather(shape: Shape, axis: int, count: int, dtype: torch.dtype, host: Host) -> Workload:
    x = normal(host, shape, dtype)
    index = positions(host, shape[axis], resized(shape, axis, count))
    out = host.zeros(*index.shape, dtype=dtype)
    return Workload(
        host.operator("aclnnGather", x, c_int64(axis), index, out),
        [lambda: torch.gather(x, axis, index, out=out)],
        lambda: torch.testing.assert_close(out, x.gather(axis, index), rtol=0, atol=0),
        [x, index, out],
    )


def add_halves(
    host: Host, x: torch.Tensor, axis: int, index: torch.Tensor, source: torch.Tensor
) -> Step:
    """The route for a table that is much larger than the source."""
    dim, first, count = c_int64(axis), c_int64(0), len(index)
    places, slots = (host.zeros(count, dtype=torch.int64) for _ in range(2))
    by_position = host.zeros(x.shape[axis], dtype=torch.int64)
    sums, terms = (host.zeros(*source.shape) for _ in range(2))
    by_slot, by_index = (host.zeros(*source.shape, dtype=x.dtype) for _ in range(2))
    return in_turn(
        host.operator("aclnnArange", 0, count, 1, places),
        host.operator("aclnnInplaceIndexCopy", by_position, first, index, places),
        host.operator("aclnnIndexSelect", by_position, first, index, places),
        host.operator("aclnnClamp", places, 0, count - 1, slots),
        host.operator("aclnnIndexSelect", x, dim, index, by_slot),
        cast(host, by_slot, sums),
        cast(host, source, terms),
        host.operator("aclnnIndexAdd", sums, dim, slots, terms, 1, sums),
        cast(host, sums, by_slot),
        host.operator("aclnnIndexSelect", by_slot, dim, slots, by_index),
        host.operator("aclnnInplaceIndexCopy", x, dim, index, by_index),
    )


def index_add(shape: Shape, axis: int, count: int, dtype: torch.dtype, host: Host) -> Workload:
    x, index = normal(host, shape, dtype), positions(host, shape[axis], (count,))
    source = normal(host, resized(shape, axis, count), dtype)
    want = x.float().index_add(axis, index, source.float())
    return Workload(
        host.operator("aclnnIndexAdd", x, c_int64(axis), index, source, 1, x)
        if dtype == F32
        else add_halves(host, x, axis, index, source),
        [lambda: x.index_add_(axis, index, source)],
        lambda: assert_near(x, want),
        [index, source, x if x.numel() < source.numel() else source.view(-1)],
    )


def index_copy(shape: Shape, axis: int, count: int, dtype: torch.dtype, host: Host) -> Workload:
    x, index = normal(host, shape, dtype), host.place(torch.randperm(shape[axis])[:count])
    source = normal(host, resized(shape, axis, count), dtype)
    want = x.index_copy(axis, index, source)
    return Workload(
        host.operator("aclnnInplaceIndexCopy", x, c_int64(axis), index, source),
        [lambda: x.index_copy_(axis, index, source)],
        lambda: torch.testing.assert_close(x, want, rtol=0, atol=0),
        [index, source, source.view(-1)],
    )


def cross_entropy(samples: int, classes: int, dtype: torch.dtype, host: Host) -> Workload:
    logits = normal(host, (samples, classes), dtype)
    targets = positions(host, classes, (samples,))
    logs, chosen = host.zeros(samples, classes), host.zeros(samples, 1)
    losses, out = host.zeros(samples, 1), host.zeros()
    loss = torch.nn.functional.cross_entropy
    return Workload(
        in_turn(
            host.operator("aclnnLogSoftmax", logits, c_int64(1), logs),
            host.operator("aclnnGather", logs, c_int64(1), targets[:, None], chosen),
            host.operator("aclnnNeg", chosen, losses),
            host.operator("aclnnMean", losses, (0, 1), c_bool(False), c_int(DTYPES[F32]), out),
        ),
        [lambda: loss(logits, targets)],
        lambda: assert_near(out, loss(logits.double(), targets)),
        [logits, targets],
    )


def torch_backward(grad: torch.Tensor, logits: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
    """PyTorch's own steps from the logits to their gradient, without autograd's overhead."""
    logs = logits.log_softmax(1)
    count = torch.full_like(grad, len(targets))
    slopes = torch.ops.aten.nll_loss_backward(
        grad, logs, targets, None, MEAN, NO_IGNORED_TARGET, count
    )
    return torch._log_softmax_backward_data(slopes, logs, 1, logits.dtype)


def cross_entropy_backward(samples: int, classes: int, dtype: torch.dtype, host: Host) -> Workload:
    logits = normal(host, (samples, classes), dtype)
    targets = positions(host, classes, (samples,))
    grad, divided, minus_ones = host.place(torch.tensor(1.0)), host.zeros(), host.zeros(samples)
    offsets, places = (host.zeros(samples, dtype=torch.int64) for _ in range(2))
    wide = logits if dtype == F32 else host.zeros(samples, classes)
    slopes, out = host.zeros(samples, classes), host.zeros(samples, classes, dtype=dtype)
    elements, their_grad = slopes.view(-1), grad.to(dtype)
    return Workload(
        in_turn(
            *([] if dtype == F32 else [cast(host, logits, wide)]),
            host.operator("aclnnSoftmax", wide, c_int64(1), slopes),
            host.operator("aclnnArange", 0, len(elements), classes, offsets),
            host.operator("aclnnInplaceAdd", offsets, targets, 1),
            host.operator("aclnnClamp", offsets, 0, len(elements) - 1, places),
            host.operator("aclnnInplaceFillScalar", minus_ones, -1.0),
            host.operator("aclnnIndexAdd", elements, c_int64(0), places, minus_ones, 1, elements),
            host.operator("aclnnMuls", grad, 1 / samples, divided),
            host.operator("aclnnMul", slopes, divided[None], out),
        ),
        [lambda: torch_backward(their_grad, logits, targets)],
        lambda: assert_near(out, torch_backward(grad.double(), logits.double(), targets)),
        [logits, targets, out],
    )


TABLE = (32000, 768)

ROWS = [
    Row("index_select f32, 4096 rows of 32000×768", partial(index_select, TABLE, 0, 4096, F32)),
    Row("index_select bf16, 16 rows of 32000×768", partial(index_select, TABLE, 0, 16, BF16)),
    Row(
        "index_select f32, 1024 columns of 2048×2048",
        partial(index_select, (2048, 2048), 1, 1024, F32),
    ),
    Row("gather f32, 512 in each row of 2048×2048", partial(gather, (2048, 2048), 1, 512, F32)),
    Row("gather f16, 512 in each column of 2048×1024", partial(gather, (2048, 1024), 0, 512, F16)),
    Row("index_add f32, 1797 rows into 10×64", partial(index_add, (10, 64), 0, 1797, F32)),
    Row("index_add f32, 4096 rows into 32000×768", partial(index_add, TABLE, 0, 4096, F32)),
    Row("index_add bf16, 4096 rows into 32000×768", partial(index_add, TABLE, 0, 4096, BF16)),
    Row("index_add f32, 2048 columns into 1024×256", partial(index_add, (1024, 256), 1, 2048, F32)),
    Row(
        "index_copy f16, one position of 1×8×2048×128",
        partial(index_copy, (1, 8, 2048, 128), 2, 1, F16),
    ),
    Row("cross_entropy f32, 1797×10", partial(cross_entropy, 1797, 10, F32)),
    Row("cross_entropy bf16, 256×32000", partial(cross_entropy, 256, 32000, BF16)),
    Row("cross_entropy_backward f32, 256×32000", partial(cross_entropy_backward, 256, 32000, F32)),
    Row("cross_entropy_backward bf16, 1797×10", partial(cross_entropy_backward, 1797, 10, BF16)),
]
