"""`pytest --opconform 'mine::*'` checks those ops on the calls that the tests make."""

from __future__ import annotations

import fnmatch
import shutil
import tempfile
from collections.abc import Generator
from pathlib import Path
from typing import Any

import pytest

from . import _check, _driver
from ._results import Mismatch

# The op, "passed", "failed", "skipped" or "xfailed", and what there is to say.
Outcome = tuple[str, str, str]
NOT_CALLED = "no call of it was recorded"


def pytest_addoption(parser: Any) -> None:
    group = parser.getgroup("opconform")
    ops = "check these ops, such as 'mine::*', on variations of the calls that the tests make"
    group.addoption("--opconform", action="append", default=[], metavar="GLOB", help=ops)
    expect = "opconform's known failures, which are reported as xfailed, and skips"
    group.addoption("--opconform-expect", metavar="FILE", help=expect)
    parser.addini("opconform_expect", expect, type="paths")
    executors = "an executor to check them with, in place of the default ones"
    group.addoption(
        "--opconform-executor", action="append", default=[], metavar="NAME", help=executors
    )


def pytest_configure(config: Any) -> None:
    given = config.getoption("opconform_expect")
    files = [config.invocation_params.dir / given] if given else config.getini("opconform_expect")
    for file in files:
        if not file.is_file():
            raise pytest.UsageError(f"opconform: {file}: there is no such file of expectations")
    before, _check.expectations = _check.expectations, list(map(str, files))
    config.add_cleanup(lambda: setattr(_check, "expectations", before))
    if config.getoption("opconform") and not config.getoption("collectonly"):
        config.pluginmanager.register(Checker(config))


class Checker:
    """Under pytest-xdist, each worker checks the calls that it saw, and the controller reports."""

    def __init__(self, config: Any) -> None:
        self._config = config
        self._patterns: list[str] = config.getoption("opconform")
        self._outcomes: list[Outcome] = []

    @pytest.hookimpl(hookwrapper=True)  # type: ignore[untyped-decorator]
    def pytest_runtestloop(self, session: Any) -> Generator[None, Any, None]:
        if self._config.pluginmanager.hasplugin("dsession"):
            ended = yield
        else:
            import torch  # noqa: F401

            folder = Path(tempfile.mkdtemp(prefix="opconform-"))
            spaces = [glob.partition("::")[0] if "::" in glob else "*" for glob in self._patterns]
            with_aten = any(fnmatch.fnmatchcase("aten", space) for space in spaces)
            with _driver.recording(folder / "calls", aten=with_aten):
                ended = yield
            self._outcomes = [] if ended.excinfo else self._check(folder)
            if all(outcome != "failed" for _, outcome, _ in self._outcomes):
                shutil.rmtree(folder)
        if hasattr(self._config, "workeroutput"):
            self._config.workeroutput["opconform"] = self._outcomes
        elif not ended.excinfo:
            self._report(session)

    @pytest.hookimpl(optionalhook=True)  # type: ignore[untyped-decorator]
    def pytest_testnodedown(self, node: Any) -> None:
        self._outcomes += getattr(node, "workeroutput", {}).get("opconform", [])

    def _check(self, folder: Path) -> list[Outcome]:
        import torch

        from . import _origins, _session

        flags = [f"--op={glob}" for glob in self._patterns]
        flags += [f"--executor={name}" for name in self._config.getoption("opconform_executor")]
        flags += [f"--expect={file}" for file in _check.expectations]
        needs = _origins.needs_of(_origins.recorded_in(folder / "calls"))
        device = "cuda" if needs.is_importable and torch.cuda.is_initialized() else "cpu"
        try:
            report = _session.run(folder, flags, needs, device)
        except (ValueError, RuntimeError) as error:
            return [(" ".join(self._patterns), "failed", str(error))]
        outcomes = [(op, "skipped", reason) for op, reason in report.skipped.items()]
        for op in report.ops:
            try:
                known = report.result(op).known
                outcomes.append((op, "xfailed" if known else "passed", "; ".join(known)))
            except Mismatch as error:
                outcomes.append((op, "failed", str(error)))
        return outcomes

    def _report(self, session: Any) -> None:
        worst: dict[str, Outcome] = {}
        order = ["skipped", "passed", "xfailed", "failed"]
        for outcome in sorted(self._outcomes, key=lambda one: order.index(one[1])):
            worst[outcome[0]] = outcome
        if all(text == NOT_CALLED for _, _, text in worst.values()):
            globs = " ".join(self._patterns)
            worst = {globs: (globs, "failed", f"no test called an op of {globs}")}
        session.testscollected += len(worst)
        for outcome in sorted(worst.values()):
            self._log(*outcome)

    def _log(self, op: str, outcome: str, text: str) -> None:
        name = f"opconform::{op.replace('::', '.')}"
        location = ("opconform", None, op)
        hook = self._config.hook
        hook.pytest_runtest_logstart(nodeid=name, location=location)
        details: dict[str, Any] = {"wasxfail": text} if outcome == "xfailed" else {}
        said: Any = {"failed": text, "skipped": ("opconform", 0, f"Skipped: {op}: {text}")}.get(
            outcome
        )
        shown: Any = outcome.replace("xfailed", "skipped")
        for report in (
            pytest.TestReport(name, location, {}, "passed", None, "setup"),
            pytest.TestReport(name, location, {}, shown, said, "call", **details),
            pytest.TestReport(name, location, {}, "passed", None, "teardown"),
        ):
            hook.pytest_runtest_logreport(report=report)
        hook.pytest_runtest_logfinish(nodeid=name, location=location)
