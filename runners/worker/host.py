"""Hosts workers in the Python under test.

The driver starts this file with the number of a socket and sends it JSON commands. It imports
PyTorch once and forks a fork server for each job, which forks a worker for each `fork` command in a
hundredth of the time that a new Python would take.

A device's context does not survive fork, so for a device each worker is this file run anew, and
what a host for the CPU imports and warms up sees no GPU.
"""

from __future__ import annotations

import contextlib
import ctypes
import functools
import gc
import importlib
import json
import os
import platform
import resource
import signal
import socket
import struct
import subprocess
import sys
import traceback
import warnings
from pathlib import Path
from typing import Any

from opconform_python.errors import UsageError

Message = dict[str, Any]

LENGTH = struct.Struct("<I")
PR_SET_PDEATHSIG = 1
GPUS = "CUDA_VISIBLE_DEVICES"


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


def limit_address_space(extra: int) -> None:
    with open("/proc/self/statm", encoding="ascii") as status:
        limit = int(status.read().split()[0]) * resource.getpagesize() + extra
    _, hard = resource.getrlimit(resource.RLIMIT_AS)
    if hard == resource.RLIM_INFINITY or limit < hard:
        resource.setrlimit(resource.RLIMIT_AS, (limit, hard))


def silence() -> None:
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 1)
    os.dup2(nowhere, 2)


def answer(command: Any, arguments: Message) -> bytes:
    try:
        reply = command(**arguments)
    except UsageError as error:
        reply = {"bad_input": str(error)}
    except Exception:
        reply = {"fault": traceback.format_exc()}
    return json.dumps(reply, ensure_ascii=False).encode(errors="replace")


class Host:
    """Each public method is a command. `settings` gathers what a new Python needs to be alike."""

    def __init__(self) -> None:
        self.settings: Message = {"device": "cpu", "executors": []}
        self._gpus = os.environ.get(GPUS)
        self.descriptors: list[int] = []
        self._library: Any = None

    def describe(self) -> Message:
        """What the driver needs to know to compile the worker's library."""
        torch = import_module("torch")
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
        wanted = ("libtorch_cpu.", "libc10.")
        return {
            "python": sys.executable,
            "torch": str(torch.__version__),
            "commit": str(getattr(torch.version, "git_version", "")),
            "include": os.path.join(home, "include"),
            "libraries": sorted(p for p in paths if os.path.basename(p).startswith(wanted)),
            "cxx11_abi": bool(torch._C._GLIBCXX_USE_CXX11_ABI),
            "has_cuda": torch.backends.cuda.is_built(),
            "packages": os.path.dirname(root),
            "environment": [
                f"PyTorch commit: {getattr(torch.version, 'git_version', 'unknown')}",
                f"Python version: {platform.python_version()}",
                f"OS: {platform.platform()}",
                f"CPU capability: {torch.backends.cpu.get_cpu_capability()}",
                f"CUDA used to build PyTorch: {torch.version.cuda}",
            ],
        }

    def load(self, library: str, build: str) -> Message:
        import_module("torch").set_num_threads(1)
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
        self.settings.update(library=library, build=build)
        return {}

    def hide_gpus(self) -> Message:
        """Dynamo starts CUDA wherever it finds a GPU, and autograd starts threads for it."""
        os.environ[GPUS] = ""
        return {}

    def warm_up(self, executors: list[Message]) -> Message:
        self.settings["executors"] = self.settings["executors"] + executors
        cache = Path(self.settings["library"]).parent
        spent_once = import_module("opconform_python.bridge").warm_up(executors, cache)
        # A collection in a worker would copy every page that holds an object.
        gc.freeze()
        return {"spent_once": spent_once}

    def start(self, imports: list[str], executors: list[Message], modules: list[str]) -> Message:
        """Imports the user's modules and lists all ops."""
        torch = import_module("torch")
        reply = self.warm_up(executors)
        built_in = set(torch._C._dispatch_get_all_op_names())
        self._import(imports)
        ops = []
        for full_name in sorted(torch._C._dispatch_get_all_op_names()):
            name, _, overload = full_name.partition(".")
            try:
                schema = torch._C._dispatch_find_schema_or_throw(name, overload).schema()
            except RuntimeError:
                continue  # A kernel was registered for an op that was never defined.
            found = torch._C._get_operation_overload(name, overload)
            tags = [tag.name for tag in found[-1]] if found else []
            imported = full_name not in built_in
            ops.append({"schema": str(schema), "tags": tags, "imported": imported})
        gc.freeze()
        backend = torch._C._get_privateuse1_backend_name()
        documented = import_module("opconform_python.named").documented_in(modules)
        return {**reply, "ops": ops, "backend": backend, "documented": documented}

    def look_up(self, executors: list[Message], functions: list[str], chosen: bool) -> Message:
        """What a stored case names and the imported modules lack. `chosen`: the user named it."""
        bridge = import_module("opconform_python.bridge")
        problems = [bridge.ask(executor, "missing", chosen) for executor in executors]
        for name in functions:
            root, *path = name.split(".")
            try:
                functools.reduce(getattr, path, sys.modules[root])
            except AttributeError:
                problems.append(f"the imported modules have no function {name}")
        return {"problem": next(filter(None, problems), "")}

    def aims(self, executors: list[Message]) -> Message:
        """The parts of the one executor's compiler, and the patterns that it rewrites."""
        found = import_module("opconform_python.bridge").ask(executors[0], "aims", None)
        return found or {"parts": [], "patterns": []}

    def open_device(self, **device: Any) -> Message:
        """Tries the device in a new Python. If it works, workers use it from now on."""
        self.settings.update(device="cpu")
        settings = {**self.settings, **device}
        command, environment = self._anew("describe", settings)
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as trial:
            output, _ = trial.communicate()
        if trial.returncode != 0:
            raise UsageError(f"Python ended with status {trial.returncode} on {device['device']}")
        facts: Message = json.loads(output)
        if "description" in facts:
            self.settings = {**settings, "support": facts["support"]}
        return facts

    def fork_server(self) -> Message:
        """Forks a copy of the host that obeys another socket."""
        parent = os.getpid()
        (descriptor,) = self.descriptors
        pid = os.fork()
        if pid == 0:
            try:
                die_with_parent(parent)
                obey(self, socket.socket(fileno=descriptor))
            finally:
                os._exit(0)
        os.close(descriptor)
        return {"pid": pid}

    def fork(self, memory: int, slot: int) -> Message:
        parent = os.getpid()
        pid = os.fork()
        if pid == 0:
            try:
                die_with_parent(parent)
                silence()
                if self.settings["device"] == "cpu":
                    limit_address_space(memory)
                    self._serve("cpu")
                else:
                    for descriptor in self.descriptors:
                        os.set_inheritable(descriptor, True)
                    extra = {"memory": memory, "slot": slot, "descriptors": self.descriptors}
                    os.execve(sys.executable, *self._anew("work", {**self.settings, **extra}))
            finally:
                os._exit(0)
        for descriptor in self.descriptors:
            os.close(descriptor)
        return {"pid": pid}

    def reap(self, pid: int) -> Message:
        """Ends a worker, if it has not ended, and says how it did."""
        os.kill(pid, signal.SIGKILL)
        return {"status": os.waitpid(pid, 0)[1]}

    def on_device(self, task: str, settings: Message) -> Message:
        """What a new Python does: describe the device, or be a worker on it."""
        self.load(settings["library"], settings["build"])
        self.settings = settings
        devices = import_module("opconform_python.devices")
        if task == "describe":
            self._import(settings["imports"])
            facts: Message = devices.describe(
                settings["device"], settings["support"], settings["memory"]
            )
            return facts
        self.descriptors = settings["descriptors"]
        bridge = import_module("opconform_python.bridge")
        try:
            bridge.warm_up(settings["executors"], None)
            self._import(settings["imports"])
            device = devices.enter(settings)
        except Exception as error:
            message = bridge.encoded(f"a worker cannot start on {settings['device']}: {error}")
            self._library.opconform_refuse(self.descriptors[0], message)
            return {}
        gc.freeze()
        self._serve(device)
        return {}

    def _anew(self, task: str, settings: Message) -> tuple[list[str], dict[str, str]]:
        """The command and environment of a new Python, which sees the GPUs that the user gave."""
        environment = {name: value for name, value in os.environ.items() if name != GPUS}
        environment.update({} if self._gpus is None else {GPUS: self._gpus})
        return [sys.executable, __file__, task, json.dumps(settings)], environment

    def _import(self, imports: list[str]) -> None:
        sys.path.insert(0, os.getcwd())
        for name in imports:
            import_module(name)
        warnings.simplefilter("ignore")
        self.settings.update(imports=imports)

    def _serve(self, device: str) -> None:
        import_module("torch").set_num_threads(1)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        # gmpy2, which sympy imports, turns this into an abort. A repro would die otherwise.
        signal.signal(signal.SIGFPE, signal.SIG_DFL)
        entry = import_module("opconform_python.bridge").entry_point(self._library)
        support = self.settings["support"] if device != "cpu" else ""
        on_device = ctypes.c_bool(self.settings.get("compare_on_device", False))
        arguments = (device.encode(), os.fsencode(support), on_device, entry)
        self._library.opconform_serve(*self.descriptors, *arguments)


def obey(host: Host, channel: socket.socket) -> None:
    # A worker that kept this open would hide the host's death from the driver.
    channel.set_inheritable(False)
    os.register_at_fork(after_in_child=channel.close)
    while True:
        header, host.descriptors, _, _ = socket.recv_fds(channel, LENGTH.size, 2)
        if not header:
            return
        request = json.loads(channel.recv(LENGTH.unpack(header)[0], socket.MSG_WAITALL))
        reply = answer(getattr(host, request.pop("command")), request)
        channel.sendall(LENGTH.pack(len(reply)) + reply)


def main() -> None:
    # Python put this file's folder there, where it could hide one of the user's modules.
    with contextlib.suppress(ValueError):
        sys.path.remove(os.path.dirname(os.path.realpath(__file__)))
    if sys.argv[1].isdigit():
        die_with_parent(int(sys.argv[2]))
        obey(Host(), socket.socket(fileno=int(sys.argv[1])))
    else:
        output = os.dup(1)
        silence()
        arguments = {"task": sys.argv[1], "settings": json.loads(sys.argv[2])}
        os.write(output, answer(Host().on_device, arguments))
    os._exit(0)


if __name__ == "__main__":
    main()
