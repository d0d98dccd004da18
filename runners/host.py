"""Hosts workers in the Python under test.

The driver starts this file with the number of a socket and sends it JSON commands. It imports
PyTorch once and forks a worker for each `fork` command, which takes a hundredth of the time that
a new Python would.
"""

from __future__ import annotations

import contextlib
import ctypes
import gc
import importlib
import json
import os
import resource
import signal
import socket
import struct
import sys
import traceback
import warnings
from typing import Any

Message = dict[str, Any]

LENGTH = struct.Struct("<I")
PR_SET_PDEATHSIG = 1


class UsageError(Exception):
    """Something that the user can fix."""


def die_with_parent(parent: int) -> None:
    ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)
    if os.getppid() != parent:
        os._exit(0)


def import_module(name: str) -> Any:
    try:
        return importlib.import_module(name)
    except BaseException as error:
        frames = traceback.extract_tb(error.__traceback__)
        own = [f for f in frames if "importlib" not in f.filename and f.filename != __file__]
        where = f"{own[-1].filename}:{own[-1].lineno}: " if own else ""
        cause = f"{where}{type(error).__name__}: {error}"
        raise UsageError(f"{sys.executable} cannot import {name}: {cause}") from None


def mapped_bytes() -> int:
    with open("/proc/self/statm", encoding="ascii") as status:
        return int(status.read().split()[0]) * resource.getpagesize()


class Host:
    """Each public method is a command."""

    def __init__(self, channel: socket.socket) -> None:
        self._channel = channel
        self._descriptors: list[int] = []
        self._torch: Any = None
        self._library: Any = None

    def describe(self) -> Message:
        """What the driver needs to know to compile the worker's library."""
        torch = self._torch = import_module("torch")
        root = os.path.dirname(torch.__file__)
        # A wheel has its headers and libraries within the package, and conda has them in the
        # prefix. Asking torch.utils.cpp_extension would need setuptools, which many lack.
        homes = [root, sys.prefix, sys.base_prefix, "/usr"]
        marker = "include/ATen/core/dispatch/Dispatcher.h"
        home = next((h for h in homes if os.path.exists(os.path.join(h, marker))), None)
        if home is None:
            raise UsageError(f"the PyTorch in {root} came without its C++ headers")
        with open("/proc/self/maps", encoding="utf-8", errors="replace") as maps:
            paths = {line.split(maxsplit=5)[-1].strip() for line in maps}
        libraries = [
            p for p in paths if os.path.basename(p).startswith(("libtorch_cpu.", "libc10."))
        ]
        return {
            "python": sys.executable,
            "torch": str(torch.__version__),
            "include": os.path.join(home, "include"),
            "libraries": sorted(libraries),
            "cxx11_abi": bool(torch._C._GLIBCXX_USE_CXX11_ABI),
        }

    def load(self, library: str, build: str) -> Message:
        try:
            # PyDLL keeps the GIL, which kernels written in Python need.
            loaded = ctypes.PyDLL(library)
        except OSError as error:
            return {"refused": str(error)}
        loaded.opconform_build.restype = ctypes.c_char_p
        if loaded.opconform_build().decode() != build:
            return {"refused": f"{library} was compiled for another PyTorch"}
        loaded.opconform_prepare()
        self._library = loaded
        return {}

    def start(self, imports: list[str]) -> Message:
        """Imports the user's modules and lists all ops."""
        torch = self._torch
        torch.set_num_threads(1)
        self._warm_up()
        built_in = set(torch._C._dispatch_get_all_op_names())
        sys.path.insert(0, os.getcwd())
        for name in imports:
            import_module(name)
        warnings.simplefilter("ignore")
        ops = []
        for full_name in sorted(torch._C._dispatch_get_all_op_names()):
            name, _, overload = full_name.partition(".")
            try:
                schema = torch._C._dispatch_find_schema_or_throw(name, overload).schema()
            except RuntimeError:
                continue  # A kernel was registered for an op that was never defined.
            found = torch._C._get_operation_overload(name, overload)
            random = found is not None and torch.Tag.nondeterministic_seeded in found[-1]
            ops.append(
                {"schema": str(schema), "random": random, "imported": full_name not in built_in}
            )
        # A collection in a worker would copy every page that holds an object.
        gc.freeze()
        return {"ops": ops}

    def fork(self, memory: int) -> Message:
        parent = os.getpid()
        pid = os.fork()
        if pid == 0:
            try:
                die_with_parent(parent)
                self._channel.close()
                self._become_worker(memory)
            finally:
                os._exit(0)
        for descriptor in self._descriptors:
            os.close(descriptor)
        return {"pid": pid}

    def reap(self, pid: int) -> Message:
        """Ends a worker, if it has not ended, and says how it did."""
        os.kill(pid, signal.SIGKILL)
        return {"status": os.waitpid(pid, 0)[1]}

    def _warm_up(self) -> None:
        """Meta kernels import sympy and Dynamo on first use, which no worker should have to."""
        with contextlib.suppress(Exception):
            tensor = self._torch.ones(2, device="meta")
            tensor.add_(tensor + tensor).sin_()

    def _become_worker(self, memory: int) -> None:
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        # gmpy2, which sympy imports, turns this into an abort. A repro would die otherwise.
        signal.signal(signal.SIGFPE, signal.SIG_DFL)
        _, hard = resource.getrlimit(resource.RLIMIT_AS)
        limit = mapped_bytes() + memory
        if hard == resource.RLIM_INFINITY or limit < hard:
            resource.setrlimit(resource.RLIMIT_AS, (limit, hard))
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, 1)
        os.dup2(nowhere, 2)
        self._library.opconform_serve(*self._descriptors)

    def _serve(self) -> None:
        while True:
            header, self._descriptors, _, _ = socket.recv_fds(self._channel, LENGTH.size, 2)
            if not header:
                return
            request = json.loads(self._channel.recv(LENGTH.unpack(header)[0], socket.MSG_WAITALL))
            try:
                reply = getattr(self, request.pop("command"))(**request)
            except UsageError as error:
                reply = {"bad_input": str(error)}
            except Exception:
                reply = {"fault": traceback.format_exc()}
            data = json.dumps(reply, ensure_ascii=False).encode(errors="replace")
            self._channel.sendall(LENGTH.pack(len(data)) + data)


def main() -> None:
    die_with_parent(int(sys.argv[2]))
    # Python put this file's folder there, where it could hide one of the user's modules.
    with contextlib.suppress(ValueError):
        sys.path.remove(os.path.dirname(os.path.realpath(__file__)))
    Host(socket.socket(fileno=int(sys.argv[1])))._serve()
    os._exit(0)


if __name__ == "__main__":
    main()
