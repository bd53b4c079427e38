"""Convolutions with a bias. The plain ones in f32 are layers of ResNet-50."""

from ctypes import c_bool, c_int, c_int8, c_int64
from functools import partial

import torch

from acl import Host
from workloads import BF16, F32, Row, Shape, Workload, assert_near, normal

KEEP_DTYPE = c_int8(0)


def convolution(
    shape: Shape,
    weight_shape: Shape,
    host: Host,
    stride: int = 1,
    transposed: bool = False,
    dtype: torch.dtype = F32,
) -> Workload:
    groups = 1 if transposed else shape[1] // weight_shape[1]
    x, weight = normal(host, shape, dtype), normal(host, weight_shape, dtype)
    bias = normal(host, (weight_shape[1 if transposed else 0],), dtype)
    window = (stride, stride), tuple((side - 1) // 2 for side in weight_shape[2:]), (1, 1)

    def theirs(x: torch.Tensor, weight: torch.Tensor, bias: torch.Tensor) -> torch.Tensor:
        return torch.convolution(x, weight, bias, *window, transposed, (0, 0), groups)

    want = theirs(x.double(), weight.double(), bias.double())
    out = host.zeros(*want.shape, dtype=dtype)
    options = *window, c_bool(transposed), (0, 0), c_int64(groups)
    return Workload(
        host.operator(
            "aclnnConvolution", x, weight, bias, *options, out, KEEP_DTYPE, formats_by_rank=True
        ),
        [lambda: theirs(x, weight, bias)],
        lambda: assert_near(out, want),
        [x, weight, bias, out],
        (x if transposed else out).numel() * weight[0].numel(),
    )


def backward(
    shape: Shape, weight_shape: Shape, host: Host, stride: int = 1, transposed: bool = False
) -> Workload:
    """The gradients of the input and the weight."""
    groups = 1 if transposed else shape[1] // weight_shape[1]
    x, weight = normal(host, shape), normal(host, weight_shape)
    window = (stride, stride), tuple((side - 1) // 2 for side in weight_shape[2:]), (1, 1)
    y = torch.convolution(x, weight, None, *window, transposed, (0, 0), groups)
    grad = normal(host, y.shape)
    mask = True, True, False

    def theirs(*operands: torch.Tensor) -> list[torch.Tensor]:
        options = None, *window, transposed, (0, 0), groups, mask
        return list(torch.ops.aten.convolution_backward(*operands, *options))[:2]

    outputs = host.zeros(*shape), host.zeros(*weight_shape)

    def check() -> None:
        wanted = theirs(grad.double(), x.double(), weight.double())
        for got, want in zip(outputs, wanted, strict=True):
            assert_near(got, want)

    options = None, *window, c_bool(transposed), (0, 0), c_int(groups), mask, KEEP_DTYPE
    arguments = grad, x, weight, *options, *outputs, None
    return Workload(
        host.operator("aclnnConvolutionBackward", *arguments, formats_by_rank=True),
        [lambda: theirs(grad, x, weight)],
        check,
        [grad, x, weight, *outputs],
        2 * (x if transposed else grad).numel() * weight[0].numel(),
    )


ROWS = [
    Row(
        "conv2d, f32 1×3×224×224, 64 of 7×7, stride 2",
        partial(convolution, (1, 3, 224, 224), (64, 3, 7, 7), stride=2),
    ),
    Row(
        "conv2d, f32 8×64×56×56, 256 of 1×1", partial(convolution, (8, 64, 56, 56), (256, 64, 1, 1))
    ),
    Row(
        "conv2d, f32 8×128×28×28, 128 of 3×3",
        partial(convolution, (8, 128, 28, 28), (128, 128, 3, 3)),
    ),
    Row(
        "conv2d, f32 1×512×14×14, 512 of 3×3, stride 2",
        partial(convolution, (1, 512, 14, 14), (512, 512, 3, 3), stride=2),
    ),
    Row(
        "conv2d, bf16 1×64×28×28, 64 of 3×3",
        partial(convolution, (1, 64, 28, 28), (64, 64, 3, 3), dtype=BF16),
    ),
    Row(
        "conv2d, f32 1×144×56×56, depthwise 3×3",
        partial(convolution, (1, 144, 56, 56), (144, 1, 3, 3)),
    ),
    Row(
        "conv2d, f32 1×384×14×14, depthwise 7×7",
        partial(convolution, (1, 384, 14, 14), (384, 1, 7, 7)),
    ),
    Row("conv1d, f32 1×80×3000, 384 of 3", partial(convolution, (1, 80, 1, 3000), (384, 80, 1, 3))),
    Row(
        "conv_transpose2d, f32 1×128×32×32, 64 of 4×4, stride 2",
        partial(convolution, (1, 128, 32, 32), (128, 64, 4, 4), stride=2, transposed=True),
    ),
    Row(
        "conv2d_backward, f32 8×128×28×28, 128 of 3×3",
        partial(backward, (8, 128, 28, 28), (128, 128, 3, 3)),
    ),
    Row(
        "conv2d_backward, f32 8×128×28×28, 256 of 3×3, stride 2",
        partial(backward, (8, 128, 28, 28), (256, 128, 3, 3), stride=2),
    ),
    Row(
        "conv2d_backward, f32 8×64×56×56, 256 of 1×1",
        partial(backward, (8, 64, 56, 56), (256, 64, 1, 1)),
    ),
    Row(
        "conv2d_backward, f32 1×144×56×56, depthwise 3×3",
        partial(backward, (1, 144, 56, 56), (144, 1, 3, 3)),
    ),
    Row(
        "conv1d_backward, f32 1×80×3000, 384 of 3",
        partial(backward, (1, 80, 1, 3000), (384, 80, 1, 3)),
    ),
    Row(
        "conv_transpose2d_backward, f32 1×128×32×32, 64 of 4×4, stride 2",
        partial(backward, (1, 128, 32, 32), (128, 64, 4, 4), stride=2, transposed=True),
    ),
]
