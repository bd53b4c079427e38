"""The backward operators of the activations, the softmaxes, the norms and embedding."""

from collections.abc import Callable
from ctypes import c_bool, c_int64
from functools import partial

import torch
from torch.nn import functional

from acl import Host
from workloads import BF16, F32, NAMES, Row, Shape, Workload, assert_near, normal

EPS = 1e-5
aten = torch.ops.aten
NO_PADDING = -1


def activation(
    entry_point: str,
    theirs: Callable[..., torch.Tensor],
    arguments: tuple[object, ...],
    shape: Shape,
    dtype: torch.dtype,
    host: Host,
) -> Workload:
    grad, x = normal(host, shape, dtype), normal(host, shape, dtype)
    out = host.zeros(*shape, dtype=dtype)
    return Workload(
        host.operator(entry_point, grad, x, *arguments, out),
        [lambda: theirs(grad, x, grad_input=out)],
        lambda: assert_near(out, theirs(grad.double(), x.double())),
        [grad, x, out],
    )


def leaky(grad: torch.Tensor, x: torch.Tensor, **out: torch.Tensor) -> torch.Tensor:
    result: torch.Tensor = aten.leaky_relu_backward(grad, x, 0.25, False, **out)
    return result


def softmax(shape: Shape, axis: int, dtype: torch.dtype, host: Host, log: bool = False) -> Workload:
    forward = torch.log_softmax if log else torch.softmax
    backward = aten._log_softmax_backward_data if log else aten._softmax_backward_data
    grad, y = normal(host, shape, dtype), host.place(forward(torch.randn(shape), axis).to(dtype))
    out = host.zeros(*shape, dtype=dtype)
    into = {"out" if log else "grad_input": out}
    entry_point = "aclnnLogSoftmaxBackward" if log else "aclnnSoftmaxBackward"
    return Workload(
        host.operator(entry_point, grad, y, c_int64(axis), out),
        [lambda: backward(grad, y, axis, dtype, **into)],
        lambda: assert_near(out, backward(grad.double(), y.double(), axis, torch.float64)),
        [grad, y, out],
    )


def autograd(
    forward: Callable[..., torch.Tensor], grad: torch.Tensor, *inputs: torch.Tensor
) -> Callable[[], tuple[torch.Tensor, ...]]:
    """The backward pass alone, for what has no single backward operator in PyTorch."""
    leaves = [it.detach().requires_grad_() for it in inputs]
    with torch.enable_grad():
        result = forward(*leaves)
    return lambda: torch.autograd.grad(result, leaves, grad, retain_graph=True)


def assert_all_near(got: list[torch.Tensor], want: tuple[torch.Tensor, ...]) -> None:
    for ours, theirs in zip(got, want, strict=True):
        assert_near(ours, theirs)


def layer_norm(rows: int, width: int, dtype: torch.dtype, host: Host) -> Workload:
    grad, x = (normal(host, (rows, width), dtype) for _ in range(2))
    weight, bias = (normal(host, (width,), dtype) for _ in range(2))
    end = (width,)
    mean, rstd = map(host.place, torch.native_layer_norm(x.float(), end, None, None, EPS)[1:])
    their_statistics = torch.native_layer_norm(x, end, weight, bias, EPS)[1:]
    outs = [host.zeros(*it.shape, dtype=dtype) for it in (x, weight, bias)]
    mask = (True, True, True)
    want = autograd(
        lambda x, weight, bias: functional.layer_norm(x, end, weight, bias, EPS),
        *(it.double() for it in (grad, x, weight, bias)),
    )
    return Workload(
        host.operator(
            "aclnnLayerNormBackward", grad, x, end, mean, rstd, weight, None, mask, *outs
        ),
        [
            lambda: aten.native_layer_norm_backward(
                grad, x, end, *their_statistics, weight, bias, mask
            )
        ],
        lambda: assert_all_near(outs, want()),
        [grad, x, outs[0]],
    )


def rms_norm(rows: int, width: int, dtype: torch.dtype, host: Host) -> Workload:
    grad, x = (normal(host, (rows, width), dtype) for _ in range(2))
    weight = normal(host, (width,), dtype)
    rstd = host.place((x.float().square().mean(1, keepdim=True) + EPS).rsqrt())
    outs = [host.zeros(rows, width, dtype=dtype), host.zeros(width)]

    def forward(x: torch.Tensor, weight: torch.Tensor) -> torch.Tensor:
        return functional.rms_norm(x, (width,), weight, EPS)

    want = autograd(forward, grad.double(), x.double(), weight.double())
    return Workload(
        host.operator("aclnnRmsNormGrad", grad, x, rstd, weight, *outs),
        [autograd(forward, grad, x, weight)],
        lambda: assert_all_near(outs, want()),
        [grad, x, outs[0]],
    )


def swiglu(rows: int, width: int, dtype: torch.dtype, host: Host) -> Workload:
    grad, x = normal(host, (rows, width), dtype), normal(host, (rows, 2 * width), dtype)
    out = host.zeros(rows, 2 * width, dtype=dtype)

    def forward(gate: torch.Tensor, up: torch.Tensor) -> torch.Tensor:
        return functional.silu(gate) * up

    want = autograd(forward, grad.double(), *x.double().chunk(2, 1))
    return Workload(
        host.operator("aclnnSwiGluGrad", grad, x, c_int64(1), out),
        [autograd(forward, grad, *x.chunk(2, 1))],
        lambda: assert_near(out, torch.cat(want(), 1)),
        [grad, x, out],
    )


def embedding(tokens: int, rows: int, width: int, host: Host) -> Workload:
    grad, indices = normal(host, (tokens, width)), host.place(torch.randint(rows, (tokens,)))
    out = host.zeros(rows, width)
    numbers = c_int64(rows), c_int64(NO_PADDING), c_bool(False)

    def theirs(grad: torch.Tensor) -> torch.Tensor:
        table: torch.Tensor = aten.embedding_dense_backward(grad, indices, rows, NO_PADDING, False)
        return table

    return Workload(
        host.operator("aclnnEmbeddingDenseBackward", grad, indices, *numbers, out),
        [lambda: theirs(grad)],
        lambda: assert_near(out, theirs(grad.double())),
        [grad, out],
    )


def row(
    name: str,
    entry_point: str,
    theirs: Callable[..., torch.Tensor],
    dtype: torch.dtype,
    *arguments: object,
) -> Row:
    build = partial(activation, entry_point, theirs, arguments, (1024, 1024), dtype)
    return Row(f"{name} backward, {NAMES[dtype]} 1024×1024", build)


ROWS = [
    row("sigmoid", "aclnnSigmoidBackward", aten.sigmoid_backward, F32),
    row("tanh", "aclnnTanhBackward", aten.tanh_backward, F32),
    row("silu", "aclnnSiluBackward", aten.silu_backward, BF16),
    row("gelu_erf", "aclnnGeluBackwardV2", aten.gelu_backward, F32, b"none"),
    row("gelu_tanh", "aclnnGeluBackward", partial(aten.gelu_backward, approximate="tanh"), F32),
    row("leaky_relu", "aclnnLeakyReluBackward", leaky, F32, 0.25, c_bool(False)),
    Row("softmax backward, f32 8×12×128×128", partial(softmax, (8, 12, 128, 128), 3, F32)),
    Row("softmax backward, f32 8×21×128×128, axis 1", partial(softmax, (8, 21, 128, 128), 1, F32)),
    Row("log_softmax backward, f32 128×32000", partial(softmax, (128, 32000), 1, F32, log=True)),
    Row("layer_norm backward, f32 1024×768", partial(layer_norm, 1024, 768, F32)),
    Row("layer_norm backward, bf16 1024×768", partial(layer_norm, 1024, 768, BF16)),
    Row("rms_norm backward, f32 512×576", partial(rms_norm, 512, 576, F32)),
    Row("swiglu backward, f32 512×3072", partial(swiglu, 512, 1536, F32)),
    Row("embedding backward, f32 4096 of 8192×576", partial(embedding, 4096, 8192, 576)),
]
