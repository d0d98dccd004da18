"""Running a case under `torch.compile`, and telling whether it really was compiled."""

from __future__ import annotations

import contextlib
import functools
import gc
import os
import re
import sys
import traceback
from collections.abc import Callable, Iterator
from typing import Any

import torch

from .errors import Declined, OpRaised
from .inductor import tuned, use_folder_of_job
from .internals import patch, wrap
from .parts import code_of_part
from .program import FILE, Outcome, Program, map_leaves
from .traced import TracedGraph


def chain_of(error: BaseException) -> list[BaseException]:
    """The error and those that Dynamo wrapped in it, the op's own last."""
    chain = [error]
    while type(chain[-1]).__module__.startswith(("torch._dynamo", "torch._inductor")) or any(
        phrase in str(chain[-1]) for phrase in ("Dynamo failed to run", "Failed running call_")
    ):
        last = chain[-1]
        inner = getattr(last, "inner_exception", None) or last.__cause__ or last.__context__
        if inner is None or inner in chain:
            break
        chain.append(inner)
    return chain


def own_error(chain: list[BaseException]) -> BaseException:
    """What went wrong, without the paths and flags that differ from one compilation to the next."""
    for error in chain:
        found = re.search(r"\berror: .*", str(error).partition("Output:")[2])
        if found and type(error).__name__ == "CppCompileError":
            return RuntimeError(f"the generated C++ does not compile: {found[0]}")
    return chain[-1]


def fake_kernels_error(chain: list[BaseException]) -> BaseException | None:
    """Dynamo takes these errors of a fake kernel for something that it cannot trace."""
    error: BaseException | None = chain[-1]
    frames = [frame.f_code.co_name for frame, _ in traceback.walk_tb(chain[-1].__traceback__)]
    # Newer releases drop the traceback, and say where they were in their own error's title.
    title = str(chain[0]).partition("\n")[0]
    if type(error).__name__ == "UnsupportedOperatorException":
        error = chain[-1].__context__
    elif "run_node" not in frames and "fake" not in title.lower():
        return None
    # The dispatcher's own error says that there is no such kernel.
    is_own = isinstance(error, (TypeError, NotImplementedError)) and "Meta" not in str(error)
    return error if is_own else None


def refusal(chain: list[BaseException]) -> str | None:
    """Why Dynamo would not compile the case whole, if that is what the error's type says."""
    names = {kind.__name__ for error in chain for kind in type(error).__mro__}
    if any("LimitHit" in name or "LimitExceeded" in name for name in names):
        return "recompile_limit"
    if any("DataDependent" in name or "DynamicOutputShape" in name for name in names):
        return "data_dependent"
    if "InvalidBackend" in names:
        return "not_compiled"
    return "graph_break" if isinstance(chain[0], torch._dynamo.exc.Unsupported) else None


def failed_line(chain: list[BaseException]) -> int:
    """The line of the case that was being compiled, as Dynamo or the graph's node has it; or 0."""
    for error in chain:
        frames = [one for one in getattr(error, "real_stack", None) or () if one.filename == FILE]
        if frames:
            return int(frames[-1].lineno)
        if found := re.search(rf'{FILE}", line (\d+)', str(error)):
            return int(found[1])
    return 0


@functools.cache
def autograd_starts_threads() -> bool:
    """It has one for each device, and no fork can differentiate once they run.

    In a CUDA build with no GPU, fake tensors register a device that counts too.
    """
    if (child := os.fork()) == 0:
        threads = 2
        try:
            torch.ones((), requires_grad=True).backward()
            threads = len(os.listdir("/proc/self/task"))
        finally:
            os._exit(threads > 1)
    return os.waitpid(child, 0)[1] != 0


def warm_up() -> None:
    # Dynamo times each graph's guards for its logs, with cold caches: a quarter of a compile.
    patch("torch._dynamo.guards", "profile_guard_manager", lambda *_: 0.0, since="2.8")
    # PyTorch only logs these, and at a level that differs between releases.
    wrap(
        "torch.fx.experimental.symbolic_shapes:ShapeEnv",
        "_check_frozen",
        checking_frozen,
        since="2.4",
    )
    # Compiling makes many objects that live on, and collecting early costs a tenth of its time.
    gc.set_threshold(100_000)
    # A host that is a fork of the user's process has compiled before.
    if torch._dynamo.utils.counters["stats"]["unique_graphs"]:
        return
    # What fails here fails again in the executor's control case, which reports it.
    with contextlib.suppress(Exception):
        torch.compile(lambda x: x.sin_(), backend="aot_eager")(torch.ones(2))
        if not autograd_starts_threads():
            cosine = torch.compile(lambda x: x.cos(), backend="aot_eager")
            cosine(torch.ones(2, requires_grad=True))


@contextlib.contextmanager
def keeping_denormals() -> Iterator[None]:
    """Loading a kernel that g++ 12 linked with -ffast-math, as Inductor 2.4 asks, flushes them."""
    flushed = sys.float_info.min / 2 == 0
    try:
        yield
    finally:
        torch.set_flush_denormal(flushed)


IGNORED_GUARDS: list[str] = []


def checking_frozen(check: Callable[..., None], shapes: Any, guard: Any, value: Any) -> None:
    """A guard that comes too late is dropped, so the graph may be wrong for other sizes."""
    check(shapes, guard, value)
    if shapes.frozen and (message := f"Ignored guard {guard} == {value}") not in IGNORED_GUARDS:
        IGNORED_GUARDS.append(message)


class Compiled:
    """Keeps its last function, for the bindings of a case and for cases with only other values."""

    def __init__(self) -> None:
        self._transform: Callable[..., Any] = torch.compile
        self._key = ""
        self._function: Any = None
        self._compiled: Any = None
        self._running: Callable[[], None] = lambda: None
        self._graphs = 0
        self._ran = 0  # The number of the graph that this call has run.
        self._parts: list[str] = []
        self._traced: dict[int, tuple[Any, Any]] = {}

    def __call__(self, program: Program, transform: Callable[..., Any]) -> Outcome:
        self._transform = transform
        self._running = program.running
        self._ran = 0
        try:
            if self._key != program.key:
                self._compile(program)
            program.parts = self._parts
            with tuned(program.tuning, self._parts):
                outcome = program.call(self._compiled)
        except OpRaised as raised:
            program.failed_line = failed_line(chain_of(raised.args[0]))
            self._key = self._key if self._ran else ""
            raise self._interpret(raised.args[0], program) from None
        finally:
            traced, self._traced = self._traced, {}
            program.switched_off = code_of_part(program.tuning)
        if not self._ran:
            raise Declined("not_compiled", "the backend's callable never ran")
        outcome.graph, outcome.warnings = self._ran, list(IGNORED_GUARDS)
        outcome.traced = map_leaves(lambda t: traced.get(id(t), (t, None))[1], outcome.result)
        return outcome

    def _compile(self, program: Program, fullgraph: bool = True) -> None:
        try:
            # Dynamo stops compiling a function after a few recompiles, and keeps what it learnt.
            torch._dynamo.reset()
            use_folder_of_job()
            backend = self._observed(torch._dynamo.lookup_backend(program.settings["backend"]))
            settings = {"fullgraph": fullgraph, **program.settings, "backend": backend}
            self._compiled = self._transform(program.function, [], **settings)
        except Exception as error:
            raise Declined("not_compiled", f"{type(error).__name__}: {error}") from None
        IGNORED_GUARDS.clear()
        self._parts = []
        self._key, self._function = program.key, program.function

    def _observed(self, backend: Callable[..., Any]) -> Callable[..., Any]:
        def compile_graph(graph: Any, example_inputs: list[Any]) -> Callable[..., Any]:
            traced = TracedGraph(graph)
            with keeping_denormals():
                callable_ = backend(graph, example_inputs)
            number = self._graphs = self._graphs + 1

            def run(*arguments: Any) -> Any:
                self._ran = number
                self._running()
                results = callable_(*arguments)
                self._traced = traced.results(arguments, results)
                return results

            return run

        return compile_graph

    def _fell_back(self, error: BaseException) -> bool:
        frames = traceback.walk_tb(error.__traceback__)
        return not self._ran and any(frame.f_code is self._function.__code__ for frame, _ in frames)

    def _interpret(self, error: BaseException, program: Program) -> Exception:
        if self._fell_back(error):
            return Declined("not_compiled", "Dynamo fell back to eager")
        chain = chain_of(error)
        if own := None if self._ran else fake_kernels_error(chain):
            return OpRaised(own)
        reason = None if self._ran else refusal(chain)
        if reason is None and not self._ran and "found no compiled frames" in str(error):
            reason = "not_compiled"
        if reason in ("graph_break", "data_dependent") and "pack" not in program.tuning:
            # That is only an excuse if the default `torch.compile` gets through.
            try:
                self._compile(program, fullgraph=False)
                with tuned(program.tuning, self._parts):
                    program.call(self._compiled)
            except OpRaised as raised:
                if not self._ran and not self._fell_back(raised.args[0]):
                    return OpRaised(own_error(chain_of(raised.args[0])))
            finally:
                self._key = ""
        return Declined(reason, str(error)) if reason else OpRaised(own_error(chain))


run = Compiled()
