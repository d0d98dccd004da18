"""Builds all the C++ kernels of a graph in one call of the compiler, with no optimiser.

Inductor makes a Python module of each kernel at -O3, which takes far longer than generating it.
The source is the same either way, and a finding is confirmed on Inductor's own build.
"""

from __future__ import annotations

import contextlib
import ctypes
import functools
import hashlib
import importlib
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import torch

from .internals import wrap

INCLUDE = re.compile(r"^#include .*", re.MULTILINE)
NUMBERS: dict[str, Any] = {
    "long": ctypes.c_long,
    "int64_t": ctypes.c_int64,
    "float": ctypes.c_float,
    "double": ctypes.c_double,
}
ENTRY = """
namespace k{number} {{ {source} }}
extern "C" __attribute__((visibility("default"))) const char* call{number}({parameters}) {{
  try {{ k{number}::kernel({names}); }}
  catch (const std::exception& error) {{ return __builtin_strdup(error.what()); }}
  return nullptr;
}}
"""


def ctype_of(kind: str) -> Any:
    return ctypes.c_void_p if kind.endswith("*") else NUMBERS.get(kind.removeprefix("const "))


class Kernel:
    """Stands for a kernel from when it is generated. `plainly` gives Inductor's own build of it."""

    def __init__(self, types: list[str], source: str, plainly: Callable[[], Any]) -> None:
        self.types, self.source, self.plainly = types, source, plainly
        self.function: Any = None

    def entry(self, number: int) -> str:
        return ENTRY.format(
            number=number,
            source=INCLUDE.sub("", self.source).replace('extern "C"', ""),
            parameters=", ".join(f"{kind} a{i}" for i, kind in enumerate(self.types)),
            names=", ".join(f"a{i}" for i in range(len(self.types))),
        )

    def bind(self, function: Any) -> None:
        function.argtypes = list(map(ctype_of, self.types))
        function.restype = ctypes.c_char_p

        def call(*given: Any) -> None:
            if error := function(*(x.data_ptr() if torch.is_tensor(x) else x for x in given)):
                raise RuntimeError(error.decode(errors="replace"))

        self.function = call

    def __call__(self, *given: Any) -> None:
        self.function(*given)


class Builder:
    def __init__(self) -> None:
        self.include = ""  # The line with which every kernel starts.
        self.command: list[str] = []
        self.is_active = False
        self._pending: list[Kernel] = []
        self._built: dict[str, Kernel] = {}

    def add(self, plainly: Callable[..., Any], owner: Any, types: list[str], source: str) -> Any:
        includes = INCLUDE.findall(source)
        self.include = self.include or includes[0]
        is_usual = includes == [self.include] and "#pragma omp parallel" not in source
        if not (self.is_active and self.command and is_usual and all(map(ctype_of, types))):
            return plainly(owner, types, source)
        if source in self._built:
            return self._built[source]
        self._pending.append(Kernel(types, source, lambda: plainly(owner, types, source)))
        return self._pending[-1]

    def wait(self, plainly: Callable[..., None], owner: Any, scope: dict[str, Any]) -> None:
        pending, self._pending = self._pending, []
        sources = [kernel.entry(number) for number, kernel in enumerate(pending)]
        library = build(self.command, "".join(sources)) if pending else None
        for number, kernel in enumerate(pending):
            if library is None:
                # Whether this is an error is for Inductor's compiler to say.
                kernel.function = kernel.plainly()
            else:
                kernel.bind(library[f"call{number}"])
                self._built[kernel.source] = kernel
        plainly(owner, scope)


BUILDER = Builder()


def build(command: list[str], source: str) -> ctypes.CDLL | None:
    with tempfile.TemporaryDirectory(dir=os.environ["TORCHINDUCTOR_CACHE_DIR"]) as folder:
        file = os.path.join(folder, "kernels.so")
        linking = ["-shared", "-nodefaultlibs", "-o", file]
        done = subprocess.run(
            [*command, "-x", "c++", "-", *linking], input=source.encode(), capture_output=True
        )
        with contextlib.suppress(OSError):
            return ctypes.CDLL(file) if done.returncode == 0 else None
    return None


def inductors_command() -> list[str]:
    cache: Any = importlib.import_module("torch._inductor.codecache")
    if hasattr(cache, "cpp_compile_command"):
        return shlex.split(cache.cpp_compile_command("i", "o", vec_isa=cache.pick_vec_isa()))
    builder: Any = importlib.import_module("torch._inductor.cpp_builder")
    options = builder.CppTorchOptions(vec_isa=cache.pick_vec_isa())
    return shlex.split(builder.CppBuilder("o", "i", options).get_command_line())


@functools.cache
def install() -> None:
    """Kernels that Inductor builds after this show which header they need."""
    owner = "torch._inductor.async_compile:AsyncCompile"
    wrap(owner, "cpp_pybinding", BUILDER.add, since="2.4")
    wrap(owner, "wait", BUILDER.wait, since="2.4")


def prepare(folder: Path) -> bool:
    """Finds a compiler that works, and says whether it had to precompile the header."""
    compiler, *words = inductors_command()
    flags = re.findall(r"(?:^|\n)(-[DIm]|-std=)\n?(.+)", "\n".join(words))
    common = [
        *map("".join, flags),
        "-O0",
        "-ffp-contract=off",
        "-fPIC",
        "-fvisibility=hidden",
        "-w",
    ]
    # conda's own compiler looks there unasked.
    common += ["-idirafter", os.path.join(sys.prefix, "include")]
    # Kernels then need not be linked to PyTorch, which would take as long as compiling them.
    for name in ("libtorch_cpu.so", "libstdc++.so.6"):
        ctypes.CDLL(name, os.RTLD_NOLOAD | os.RTLD_GLOBAL)
    # Only clang keeps the header's own templates instantiated, which saves g++'s third of a second.
    choices = [[shutil.which("clang++") or "", "-fpch-instantiate-templates"], [compiler]]
    trial = Kernel(["float*"], "void kernel(float* x) { *x = std::sin(*x); }", lambda: None).entry(
        0
    )
    with open("/proc/cpuinfo", encoding="utf-8") as lines:
        processor = next((line for line in lines if line.startswith(("flags", "Features"))), "")
    has_worked = False
    for choice in choices:
        command = [*choice, *common]
        key = hashlib.sha256(repr((command, BUILDER.include, processor)).encode()).hexdigest()
        header = folder / f"quick-{key[:16]}.h"
        unfit = header.with_suffix(".unfit")
        if not choice[0] or unfit.exists():
            continue
        using = [*command, "-include", str(header)]
        if not header.exists() or build(using, trial) is None:
            has_worked = True
            header.write_text(BUILDER.include + "\n", encoding="utf-8")
            precompile = ["-x", "c++-header", str(header), "-o", f"{header}.gch"]
            subprocess.run([*command, *precompile], capture_output=True)
            if build(using, trial) is None:
                unfit.touch()
                continue
        BUILDER.command = using
        break
    return has_worked


@contextlib.contextmanager
def together() -> Iterator[None]:
    BUILDER.is_active = True
    try:
        yield
    finally:
        BUILDER.is_active = False
