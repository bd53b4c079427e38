"""The fused steps of a transformer's layer and 8-bit linear layers, from PyTorch."""

from collections.abc import Iterator

import torch
from torch.nn import functional
from values import Row, normal, tensor


def in_8_bits(x: torch.Tensor, scheme: str, height: int) -> torch.Tensor:
    """`x` rounded to 8 bits, with blocks of up to `height` rows."""
    height, width = {"Fp8Blocks": (height, 128), "MxFp8": (1, 32)}.get(
        scheme, (1, x.shape[1])
    )

    def rounded(block: torch.Tensor) -> torch.Tensor:
        if scheme == "Int8":
            scale = block.abs().max() * (1 / 127)
            return (block / scale).round() * scale
        scale = block.abs().max() * (1 / 448)
        if scheme == "MxFp8":
            scale = scale.log2().ceil().exp2()
        return (block / scale).to(torch.float8_e4m3fn).float() * scale

    bands = [[rounded(it) for it in band.split(width, 1)] for band in x.split(height)]
    return torch.cat([torch.cat(band, 1) for band in bands])


def rows() -> Iterator[Row]:
    source = f"PyTorch {torch.__version__}"
    x, residual, weight = (
        torch.tensor(normal(*it)) for it in ((3, 10), (3, 10), (10,))
    )
    gate, up = x.chunk(2, -1)
    named = {"x": x, "residual": residual, "weight": weight, "sum": x + residual}
    named["normed"] = functional.rms_norm(x + residual, (10,), weight, 1e-5)
    named["gated"] = functional.silu(gate) * up
    row = {"op": "fused_layer", "source": source}
    yield row | {name: tensor(value) for name, value in named.items()}

    angles = torch.tensor(normal(3, 4)).repeat(1, 2)
    named = {"cos": angles.cos(), "sin": angles.sin()}
    for name, heads in (("q", 2), ("k", 1)):
        x = torch.tensor(normal(3, heads, 8))
        a, b = x.chunk(2, -1)
        partners = torch.cat([-b, a], -1)
        turned = x * named["cos"][:, None] + partners * named["sin"][:, None]
        named |= {name: x, f"{name}_turned": turned}
    row = {"op": "rope_pair", "source": source}
    yield row | {name: tensor(value) for name, value in named.items()}

    for scheme in ("Int8", "Fp8", "Fp8Blocks", "MxFp8"):
        x, weight = torch.tensor(normal(2, 136)), torch.tensor(normal(3, 136))
        y = functional.linear(
            in_8_bits(x, scheme, 1).double(), in_8_bits(weight, scheme, 128).double()
        )
        row = {"op": "quantized_linear", "source": source, "scheme": scheme}
        yield row | {"x": tensor(x), "weight": tensor(weight), "y": tensor(y)}
