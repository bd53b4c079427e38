"""The host runtime's C interface, through ctypes."""

import ctypes
import math
import subprocess
import tempfile
from collections.abc import Callable
from ctypes import (
    byref,
    c_bool,
    c_double,
    c_float,
    c_int,
    c_int8,
    c_int64,
    c_size_t,
    c_uint64,
    c_void_p,
)
from pathlib import Path
from typing import Any

import torch

DTYPES = {
    torch.float32: 0,
    torch.float16: 1,
    torch.int8: 2,
    torch.int32: 3,
    torch.int64: 9,
    torch.bool: 12,
    torch.bfloat16: 27,
}
FORMAT_ND = 2
# NCL, NCHW and NCDHW.
FORMATS_BY_RANK = {3: 47, 4: 0, 5: 30}
C_TYPES: dict[type, str] = {
    c_void_p: "void *",
    c_bool: "_Bool",
    c_int8: "int8_t",
    c_int: "int",
    c_int64: "int64_t",
    c_float: "float",
    c_double: "double",
}


def in_c(argument: Any) -> tuple[str, str]:
    """The C type of a value of ctypes, or of None, and the value as a C expression."""
    if argument is None:
        return "void *", "0"
    name, value = C_TYPES[type(argument)], argument.value or 0
    return name, f"({name}){'INFINITY' if value == math.inf else repr(+value)}"


class Host:
    """One stream of device 0. Everything lives until the process ends."""

    def __init__(self, library: Path) -> None:
        self.path = library
        self.library = ctypes.CDLL(str(library))
        for descriptor in ("Tensor", "Scalar", "IntArray", "BoolArray", "TensorList"):
            getattr(self.library, f"aclCreate{descriptor}").restype = c_void_p
        self.stream = c_void_p()
        self.texts: list[ctypes.Array[ctypes.c_char]] = []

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

    def set_to_zero(self, tensor: torch.Tensor) -> Callable[[], None]:
        """Queues a memset, which the next operator waits for."""
        size = c_size_t(tensor.nbytes)
        arguments = c_void_p(tensor.data_ptr()), size, 0, size, self.stream
        return lambda: self.call("aclrtMemsetAsync", *arguments)

    def operator(
        self, name: str, *arguments: object, formats_by_rank: bool = False
    ) -> Callable[[], None]:
        """A whole call of an operator: both phases, then a synchronise.

        A small C function makes the three calls, so that Python is left once, as for PyTorch.
        """
        size, executor = c_uint64(), c_void_p()
        operands = [self.describe(argument, formats_by_rank) for argument in arguments]
        self.call(f"{name}GetWorkspaceSize", *operands, byref(size), byref(executor))
        self.call("aclDestroyAclOpExecutor", executor)
        workspace = self.allocate(size.value) if size.value else None

        types, values = zip(*map(in_c, operands), strict=True)
        stream = in_c(self.stream)[1]
        whole_call = self.compile(f"""
            #include <math.h>
            #include <stdint.h>
            int {name}GetWorkspaceSize({", ".join(types)}, uint64_t *, void **);
            int {name}(void *, uint64_t, void *, void *);
            int aclrtSynchronizeStream(void *);
            int run(void) {{
                uint64_t size = 0;
                void *executor = 0;
                int status = {name}GetWorkspaceSize({", ".join(values)}, &size, &executor);
                if (!status) status = {name}({in_c(workspace)[1]}, size, executor, {stream});
                return status ? status : aclrtSynchronizeStream({stream});
            }}
        """).run

        def run() -> None:
            if status := whole_call():
                raise RuntimeError(f"{name} returned {status}")

        return run

    def kernel_by_name(self, operator_type: bytes, *arguments: object) -> Callable[[], None]:
        """The same for an installed kernel. Its last two arguments are a `c_bool` and the output."""
        *inputs, attribute, output = arguments
        described = [self.describe(argument) for argument in (*inputs, output)]
        space, size = c_void_p(), c_uint64()
        self.call("NnopbaseCreateExecutorSpace", byref(space))
        get_executor = self.library.NnopbaseGetExecutor
        get_executor.restype = c_void_p
        counts = b"\1" * len(inputs), len(inputs), b"\1", 1, b"\0", 1
        assert isinstance(attribute, c_bool)

        def run() -> None:
            executor = c_void_p(get_executor(space, operator_type, *counts))
            for index, (given, handle) in enumerate(zip(inputs, described, strict=False)):
                if isinstance(given, float):
                    dtype = DTYPES[torch.float32]
                    self.call("NnopbaseAddScalarInput", executor, handle, index, -1, dtype)
                else:
                    self.call("NnopbaseAddInput", executor, handle, index)
            place = c_size_t(1), c_size_t(0)
            self.call("NnopbaseAddAttrWithDtype", executor, byref(attribute), *place, 0)
            self.call("NnopbaseAddOutput", executor, described[-1], 0)
            self.call("NnopbaseRunForWorkspace", executor, byref(size))
            self.call("NnopbaseRunWithWorkspace", executor, self.stream, None, size)
            self.call("aclrtSynchronizeStream", self.stream)

        return run

    def compile(self, source: str) -> ctypes.CDLL:
        with tempfile.TemporaryDirectory() as folder:
            target = f"{folder}/call.so"
            command = ["cc", "-O2", "-shared", "-fPIC", "-o", target, "-xc", "-", "-xnone"]
            subprocess.run([*command, str(self.path)], input=source, text=True, check=True)
            return ctypes.CDLL(target)

    def describe(self, argument: object, formats_by_rank: bool = False) -> object:
        """Tensors, lists of them, Python numbers and tuples of integers or bools become descriptors.

        Bytes become a C string. Values of ctypes, and None, pass as they are.
        """
        if isinstance(argument, bytes):
            self.texts.append(ctypes.create_string_buffer(argument))
            return c_void_p(ctypes.addressof(self.texts[-1]))
        if isinstance(argument, tuple) and argument and isinstance(argument[0], bool):
            flags = (c_bool * len(argument))(*argument)
            return c_void_p(self.library.aclCreateBoolArray(flags, c_uint64(len(argument))))
        if isinstance(argument, tuple):
            integers = (c_int64 * len(argument))(*argument)
            return c_void_p(self.library.aclCreateIntArray(integers, c_uint64(len(argument))))
        if isinstance(argument, list):
            handles: list[Any] = [self.describe(tensor) for tensor in argument]
            tensors = (c_void_p * len(handles))(*handles)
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
            FORMATS_BY_RANK.get(rank, FORMAT_ND) if formats_by_rank else FORMAT_ND,
            (c_int64 * 1)(storage.nbytes() // argument.element_size()),
            c_uint64(1),
            c_void_p(storage.data_ptr()),
        )
        return c_void_p(handle)
