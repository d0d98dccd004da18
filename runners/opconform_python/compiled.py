"""`aot_eager`, `aot_eager_dynamic` and `compile:BACKEND`."""

from __future__ import annotations

import traceback
from collections.abc import Callable
from typing import Any

import torch

from .errors import Declined, OpRaised
from .program import Outcome, Program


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


def refusal(chain: list[BaseException]) -> str | None:
    """Why Dynamo would not compile the case, if that is what the error says."""
    names = {kind.__name__ for error in chain for kind in type(error).__mro__}
    if any("LimitHit" in name or "LimitExceeded" in name for name in names):
        return "recompile_limit"
    if any("DataDependent" in name or "DynamicOutputShape" in name for name in names):
        return "data_dependent"
    if "InvalidBackend" in names:
        return "not_compiled"
    return "graph_break" if isinstance(chain[0], torch._dynamo.exc.Unsupported) else None


class Compiled:
    """Keeps its last graph, so that cases which differ only in their values share it."""

    # `torch._dynamo.reset()` discards the graphs of all executors.
    owner: Compiled | None = None

    def __init__(self, backend: str, dynamic: bool) -> None:
        self._backend = backend
        self._dynamic = dynamic
        self._key = ""
        self._function: Any = None
        self._compiled: Any = None
        self._running: Callable[[], None] = lambda: None
        self._ran = False

    def __call__(self, program: Program) -> Outcome:
        self._running = program.running
        self._ran = False
        arguments = program.arguments()
        try:
            if Compiled.owner is not self or self._key != program.key:
                self._compile(program)
            outcome = program.call(self._compiled, arguments)
        except OpRaised as raised:
            self._key = ""
            raise self._interpret(raised.args[0]) from None
        if not self._ran:
            raise Declined("not_compiled", "the backend's callable never ran")
        return outcome

    def _compile(self, program: Program) -> None:
        try:
            # Dynamo stops compiling a function after a few recompiles, and keeps what it learnt.
            torch._dynamo.reset()
            backend = self._observed(torch._dynamo.lookup_backend(self._backend))
            self._compiled = torch.compile(
                program.function, backend=backend, fullgraph=True, dynamic=self._dynamic
            )
        except Exception as error:
            raise Declined("not_compiled", f"{type(error).__name__}: {error}") from None
        Compiled.owner, self._key, self._function = self, program.key, program.function

    def _observed(self, backend: Callable[..., Any]) -> Callable[..., Any]:
        def compile_graph(graph: Any, example_inputs: list[Any]) -> Callable[..., Any]:
            callable_ = backend(graph, example_inputs)

            def run(*arguments: Any) -> Any:
                self._ran = True
                self._running()
                return callable_(*arguments)

            return run

        return compile_graph

    def _interpret(self, error: BaseException) -> Exception:
        frames = traceback.walk_tb(error.__traceback__)
        if not self._ran and any(frame.f_code is self._function.__code__ for frame, _ in frames):
            return Declined("not_compiled", "Dynamo fell back to eager")
        chain = chain_of(error)
        reason = None if self._ran else refusal(chain)
        if reason is None and not self._ran and "found no compiled frames" in str(error):
            reason = "not_compiled"
        return Declined(reason, str(error)) if reason else OpRaised(chain[-1])
