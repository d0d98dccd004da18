"""Runs the driver on a fork of this process, which has all that has been defined here."""

from __future__ import annotations

import contextlib
import faulthandler
import functools
import os
import pickle
import runpy
import signal
import socket
import subprocess
import sys
import threading
import warnings
from collections.abc import Callable, Iterator
from typing import Any

import torch

from . import _driver


def become_child(work: Callable[[], None]) -> None:
    faulthandler.disable()
    while _driver.stop_recording():
        pass
    os.setpgid(0, 0)
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGCHLD):
        signal.signal(number, signal.SIG_DFL)
    # A notebook's streams, and pytest's, are the parent's to write to.
    sys.stdout = sys.stderr = nowhere = open(os.devnull, "w")  # noqa: SIM115
    for descriptor in (1, 2):
        os.dup2(nowhere.fileno(), descriptor)
    warnings.simplefilter("ignore")
    os.environ.update(OMP_NUM_THREADS="1", MKL_NUM_THREADS="1", OMP_WAIT_POLICY="passive")
    torch.set_default_dtype(torch.float32)

    def work_alone() -> None:
        torch.set_num_threads(1)
        work()

    # A new thread has none of the caller's modes, and no pool of threads that the fork has lost.
    thread = threading.Thread(target=work_alone)
    thread.start()
    thread.join()


@contextlib.contextmanager
def forked(work: Callable[[], None]) -> Iterator[None]:
    """The child does `work`, and is killed if it has not done so by the end of the block."""
    _driver.library_file()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)
        pid = os.fork()
    if pid == 0:
        try:
            become_child(work)
        finally:
            os._exit(0)
    try:
        yield
    finally:
        with contextlib.suppress(ProcessLookupError, ChildProcessError):
            os.kill(pid, signal.SIGKILL)
            os.waitpid(pid, 0)


def in_fork(work: Callable[[], Any], seconds: float = 60) -> Any:
    """What `work` returns; or None if it raises, hangs or ends its process."""
    ours, theirs = socket.socketpair()
    with ours, theirs, forked(lambda: theirs.sendall(pickle.dumps(work()))):
        theirs.close()
        ours.settimeout(seconds)
        with contextlib.suppress(EOFError, OSError), ours.makefile("rb") as stream:
            return pickle.load(stream)


def fork_can_differentiate() -> bool:
    """It cannot once autograd has started the threads that it keeps for a GPU."""

    def differentiate() -> bool:
        torch.ones((), requires_grad=True).sin().backward()
        return True

    return bool(in_fork(differentiate))


def differentiating_starts_threads() -> bool:
    """In a CUDA build with no GPU it does, once fake tensors have registered their device."""
    threads = len(os.listdir("/proc/self/task"))
    torch.ones((), requires_grad=True).backward()
    return len(os.listdir("/proc/self/task")) > threads


@functools.cache
def warm_up() -> None:
    """Has the imports done here, once, that each fork would otherwise wait seconds for."""

    def writing(x: Any, y: Any) -> Any:
        torch.ops.opconform_warm_up.write(y)
        return x.sin()

    def work() -> None:
        library = torch.library.Library("opconform_warm_up", "DEF")
        with contextlib.suppress(Exception):
            library.define("write(Tensor(a!) x) -> ()")
            library.impl("write", lambda _: None, "CompositeExplicitAutograd")
            compiled = torch.compile(writing, backend="aot_eager", dynamic=True)
            compiled(torch.ones(2), torch.ones(3))
            if in_fork(differentiating_starts_threads) is False:
                compiled(torch.ones(2, requires_grad=True), torch.ones(3))
        library._destroy()

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        thread = threading.Thread(target=work)
        thread.start()
        thread.join()


def serve(channel: socket.socket, parent: int) -> None:
    # The child may not start CUDA, which Dynamo would do to save its generator's state.
    torch.cuda.is_available = lambda: False
    os.environ["TORCHINDUCTOR_COMPILE_THREADS"] = "1"
    if config := sys.modules.get("torch._inductor.config"):
        config.compile_threads = 1  # type: ignore[attr-defined]
    folder = _driver.home() / "runners/worker"
    sys.path.append(str(folder))
    host = runpy.run_path(str(folder / "host.py"))
    host["die_with_parent"](parent)
    host["obey"](host["Host"](), channel)


def run_driver(arguments: list[str], paths: list[str], in_new_python: bool) -> None:
    """Runs `opconform _check`. A new Python has only the modules that it imports from `paths`."""
    command = [str(_driver.program()), "_check", "--python", sys.executable, *arguments]
    environment = {**_driver.environment(), "PYTHONPATH": os.pathsep.join(paths)}
    with contextlib.ExitStack() as stack:
        passed = []
        if not in_new_python:
            # With a GPU, that would start CUDA and autograd's threads here, before the fork.
            if not torch.cuda.is_available():
                warm_up()
            ours, theirs = map(stack.enter_context, socket.socketpair())
            stack.enter_context(forked(functools.partial(serve, theirs, os.getpid())))
            theirs.close()
            passed = [ours.fileno()]
            command += ["--socket", str(ours.fileno())]
        done = subprocess.run(
            command, env=environment, pass_fds=passed, stdin=subprocess.DEVNULL, capture_output=True
        )
    said = done.stderr.decode(errors="replace")
    if done.returncode == 2:
        raise ValueError(_driver.complaint(said))
    if done.returncode not in (0, 1, 3) or "error: " in said:
        raise RuntimeError(_driver.complaint(said) or f"opconform ended with {done.returncode}")
