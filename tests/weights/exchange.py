"""Exchanges files between aclnn and Python's safetensors. Needs safetensors 0.8 and NumPy.

python tests/weights/exchange.py check   # each side reads what the other has just written
python tests/weights/exchange.py write   # writes the fixtures beside this script again
"""

import argparse
import json
import os
import struct
import subprocess
import tempfile
import zlib
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from safetensors import TensorSpec, deserialize, safe_open, serialize
from safetensors.numpy import save

HERE = Path(__file__).resolve().parent
METADATA = {"note": 'a "quoted" größe\n'}
CHECKSUM = "aclnn.checksum"
RUST_TESTS = "cargo test -q --workspace --test runtime safetensors::python"


class Bits(NamedTuple):
    """A tensor of a type that NumPy lacks."""

    torch_name: str
    format_name: str
    bits: NDArray[Any]


FLOATS = [[1.0, -2.5, 0.0], [0.15625, 448.0, -0.0]]
ARRAYS: dict[str, NDArray[Any]] = {
    **{f"f{bits}": np.array(FLOATS, f"float{bits}") for bits in (16, 32, 64)},
    **{
        f"{kind[0]}{bits}": np.array([limits.min, 1, limits.max], limits.dtype)
        for kind in ("int", "uint")
        for bits in (8, 16, 32, 64)
        for limits in [np.iinfo(np.dtype(f"{kind}{bits}"))]
    },
    "bool": np.array([True, False, True]),
    "scalar": np.array(7.0, np.float32),
    "empty": np.zeros((2, 0), np.float32),
}
# The first three hold FLOATS too.
BITS = {
    "bf16": Bits("bfloat16", "BF16", (ARRAYS["f32"].view(np.uint32) >> 16).astype(np.uint16)),
    "e5m2": Bits("float8_e5m2", "F8_E5M2", (ARRAYS["f16"].view(np.uint16) >> 8).astype(np.uint8)),
    "e4m3": Bits(
        "float8_e4m3fn",
        "F8_E4M3",
        np.array([[0x38, 0xC2, 0], [0x22, 0x7E, 0x80]], np.uint8),
    ),
    "e8m0": Bits("float8_e8m0fnu", "F8_E8M0", np.array([0, 127, 254, 255], np.uint8)),
}


def spec(dtype: str, array: NDArray[Any]) -> TensorSpec:
    return TensorSpec(
        dtype=dtype,
        shape=array.shape,
        data_ptr=array.ctypes.data,
        data_len=array.nbytes,
    )


def checksum(file: bytes, metadata: dict[str, str]) -> str:
    """Follows the definition in docs/training.md."""

    def number(value: int) -> bytes:
        return struct.pack("<Q", value)

    def text(value: str) -> bytes:
        return number(len(value.encode())) + value.encode()

    def digits(parts: list[bytes]) -> str:
        return "".join(f"{zlib.crc32(part):08x}" for part in parts)

    tensors = sorted(deserialize(file))  # type: ignore[no-untyped-call, unused-ignore]
    table = b""
    for name, tensor in tensors:
        table += text(name) + text(tensor["dtype"]) + number(len(tensor["shape"]))
        table += b"".join(map(number, tensor["shape"]))
    entries = [text(key) + text(value) for key, value in sorted(metadata.items())]
    values = [tensor["data"] for _, tensor in tensors]
    return f"crc32:{digits([table])}:{digits(entries)}:{digits(values)}"


def write(folder: Path) -> None:
    """Writes a file with every element type, one with a checksum, and a model in two shards."""
    specs = {name: spec(array.dtype.name, array) for name, array in ARRAYS.items()}
    specs |= {name: spec(each.torch_name, each.bits) for name, each in BITS.items()}
    (folder / "types.safetensors").write_bytes(serialize(specs, METADATA))

    few = {name: ARRAYS[name] for name in ("f32", "bool")}
    metadata = {**METADATA, CHECKSUM: checksum(save(few), METADATA)}
    (folder / "checksum.safetensors").write_bytes(save(few, metadata))

    shards: dict[str, dict[str, NDArray[Any]]] = {
        "model-00001-of-00002.safetensors": {
            "model.embed": np.arange(6, dtype=np.float16).reshape(3, 2),
            "model.phase": np.array([1j], np.complex64),
        },
        "model-00002-of-00002.safetensors": {
            "model.head": np.array([0.1, 1 + 2**-11, 1 + 3 * 2**-11, 1e5], np.float32),
        },
    }
    model = folder / "sharded"
    model.mkdir(exist_ok=True)
    for file, arrays in shards.items():
        (model / file).write_bytes(save(arrays, {"format": "np"}))
    size = sum(array.nbytes for arrays in shards.values() for array in arrays.values())
    index = {
        "metadata": {"total_size": size},
        "weight_map": {name: file for file, arrays in shards.items() for name in arrays},
    }
    (model / "model.safetensors.index.json").write_text(json.dumps(index, indent=2) + "\n")


def read(path: Path) -> None:
    """Checks the file that aclnn made of the same values."""
    with safe_open(path, framework="np") as file:
        assert file.metadata() == {**METADATA, CHECKSUM: checksum(path.read_bytes(), METADATA)}
        assert set(file.keys()) == {*ARRAYS, *BITS}
        for name, array in ARRAYS.items():
            np.testing.assert_array_equal(file.get_tensor(name), array, strict=True)
    stored = dict(deserialize(path.read_bytes()))  # type: ignore[no-untyped-call, unused-ignore]
    for name, (_, dtype, bits) in BITS.items():
        expected = {"dtype": dtype, "shape": list(bits.shape), "data": bits.tobytes()}
        assert stored[name] == expected, name


def check() -> None:
    with tempfile.TemporaryDirectory() as folder:
        write(Path(folder))
        environment = {**os.environ, "ACLNN_TEST_EXCHANGE": folder}
        subprocess.run(RUST_TESTS.split(), cwd=HERE, env=environment, check=True)
        read(Path(folder) / "from_aclnn.safetensors")
    print("aclnn and Python's safetensors read each other's files")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("action", choices=["check", "write"])
    if parser.parse_args().action == "check":
        check()
    else:
        write(HERE)
