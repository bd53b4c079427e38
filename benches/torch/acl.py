"""The host runtime's C interface, through ctypes."""

import ctypes
import math
from collections.abc import Callable
from ctypes import byref, c_float, c_int64, c_size_t, c_uint64, c_void_p
from pathlib import Path

import torch

DTYPES = {
    torch.float32: 0,
    torch.float16: 1,
    torch.int32: 3,
    torch.int64: 9,
    torch.bool: 12,
    torch.bfloat16: 27,
}
FORMAT_ND = 2


class Host:
    """One stream of device 0. Everything lives until the process ends."""

    def __init__(self, library: Path) -> None:
        self.library = ctypes.CDLL(str(library))
        for descriptor in ("Tensor", "Scalar", "IntArray", "TensorList"):
            getattr(self.library, f"aclCreate{descriptor}").restype = c_void_p
        self.stream = c_void_p()

        self.call("aclInit", None)
        self.call("aclrtSetDevice", 0)
        self.call("aclrtCreateStream", byref(self.stream))

    def call(self, name: str, *arguments: object) -> None:
        if status := getattr(self.library, name)(*arguments):
            raise RuntimeError(f"{name} returned {status}")

    def allocate(self, size: int) -> c_void_p:
        pointer = c_void_p()
        self.call("aclrtMalloc", byref(pointer), c_size_t(size), 0)

        return pointer

    def zeros(self, *shape: int, dtype: torch.dtype = torch.float32) -> torch.Tensor:
        """A tensor in the runtime's memory, so that both sides use the same pages."""
        size = math.prod(shape) * dtype.itemsize
        memory = (ctypes.c_char * size).from_address(self.allocate(size).value or 0)
        return torch.frombuffer(memory, dtype=dtype).view(shape).zero_()

    def place(self, values: torch.Tensor) -> torch.Tensor:
        return self.zeros(*values.shape, dtype=values.dtype).copy_(values)

    def operator(self, name: str, *arguments: object) -> Callable[[], None]:
        """A whole call of an operator: both phases, then a synchronise."""
        plan = getattr(self.library, f"{name}GetWorkspaceSize")
        launch = getattr(self.library, name)
        synchronize = self.library.aclrtSynchronizeStream
        stream, size, executor = self.stream, c_uint64(), c_void_p()
        operands = [*map(self.describe, arguments), byref(size), byref(executor)]

        self.call(f"{name}GetWorkspaceSize", *operands)
        self.call("aclDestroyAclOpExecutor", executor)
        workspace = self.allocate(size.value) if size.value else None

        def run() -> None:
            if status := (
                plan(*operands) or launch(workspace, size, executor, stream) or synchronize(stream)
            ):
                raise RuntimeError(f"{name} returned {status}")

        return run

    def describe(self, argument: object) -> object:
        """Tensors, lists of them, Python numbers and tuples of integers become descriptors.

        Values of ctypes, and None, pass as they are.
        """
        if isinstance(argument, tuple):
            integers = (c_int64 * len(argument))(*argument)
            return c_void_p(self.library.aclCreateIntArray(integers, c_uint64(len(argument))))
        if isinstance(argument, list):
            tensors = (c_void_p * len(argument))(*map(self.describe, argument))
            return c_void_p(self.library.aclCreateTensorList(tensors, c_uint64(len(argument))))
        if isinstance(argument, float | int):
            value, dtype = (
                (byref(c_float(argument)), torch.float32)
                if isinstance(argument, float)
                else (byref(c_int64(argument)), torch.int64)
            )
            return c_void_p(self.library.aclCreateScalar(value, DTYPES[dtype]))
        if not isinstance(argument, torch.Tensor):
            return argument
        rank, storage = argument.dim(), argument.untyped_storage()
        handle = self.library.aclCreateTensor(
            (c_int64 * rank)(*argument.shape),
            c_uint64(rank),
            DTYPES[argument.dtype],
            (c_int64 * rank)(*argument.stride()),
            c_int64(argument.storage_offset()),
            FORMAT_ND,
            (c_int64 * 1)(storage.nbytes() // argument.element_size()),
            c_uint64(1),
            c_void_p(storage.data_ptr()),
        )
        return c_void_p(handle)
