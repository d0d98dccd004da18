"""What a check found, from the driver's report."""

from __future__ import annotations

import dataclasses
import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

MOST_SHOWN = 6
LONGEST_LINE = 400


class Mismatch(AssertionError):
    """Some variation of the example goes wrong. `findings` has the items of `report.json`."""

    def __init__(self, message: str, findings: list[dict[str, Any]] | None = None) -> None:
        super().__init__(message)
        self.findings = findings or []


class Untested(Mismatch):
    """Nothing was compared, or not what the example or the call of `check` asked for."""


@dataclasses.dataclass(frozen=True)
class Result:
    op: str
    tested: dict[str, int]
    """For each executor, how many cases it compared."""
    untested: dict[str, str]
    """For each executor that compared none, why."""
    known: list[str]
    """The reasons of the expectations that match its findings."""


def commonest(counts: dict[str, int]) -> str:
    return max(counts, key=counts.__getitem__) if counts else ""


class Report:
    """`how_to_run` says what a repro needs."""

    def __init__(self, folder: Path, how_to_run: Callable[[str], str]) -> None:
        self._folder = folder
        self._how_to_run = how_to_run
        self._json = json.loads((folder / "report.json").read_text(encoding="utf-8"))
        if not self._json["run"]["complete"]:
            raise RuntimeError("opconform was interrupted")
        self.skipped: dict[str, str] = {
            row["op"]: row["reason"] for row in self._json["skipped"] if "executor" not in row
        }
        self.ops: list[str] = sorted({row["op"] for row in self._json["ops"]})

    def result(self, op: str) -> Result:
        """Raises `Mismatch` for a finding that is not expected, and `Untested`."""
        findings = [one for one in self._json["findings"] if one["op"] == op]
        if new := [one for one in findings if not one["expected"]]:
            raise Mismatch(self._message(op, new), new)
        rows = [row for row in self._json["ops"] if row["op"] == op]
        tested = {row["executor"]: row["agree"] + row["mismatch"] for row in rows if row["tested"]}
        untested = {
            row["executor"]: row.get("note")
            or commonest(row["undecided_reasons"])
            or "eager rejects its cases"
            for row in rows
            if not row["tested"]
        }
        if not tested and not findings:
            reasons = sorted(set(untested.values())) or [self.skipped.get(op, "it has no example")]
            raise Untested(f"{op}: nothing was tested: {'; '.join(reasons)}")
        if not findings and untested.get("fake") == "missing_kernel":
            raise Untested(f"{op} has no fake kernel, which torch.compile and torch.export need")
        return Result(op, tested, untested, sorted({one["reason"] for one in findings}))

    def why_no_gradient(self, op: str) -> str:
        """What kept every case of the op from being differentiated, or nothing."""
        rows = [row for row in self._json["ops"] if row["op"] == op]
        if any(row.get("differentiated") for row in rows):
            return ""
        if any("autograd_after_fork" in row["undecided_reasons"] for row in rows):
            return (
                "cannot be differentiated in a fork of this process, whose autograd has started"
                " threads; define it at the top of a module that a new Python can import"
            )
        if any("no_backward_formula" in row.get("undifferentiated_reasons", {}) for row in rows):
            return "has no backward formula, though its example requires grad"
        return ""

    def _message(self, op: str, findings: list[dict[str, Any]]) -> str:
        titles = {cause["id"]: cause["title"] for cause in self._json["causes"]}
        firsts = list({one["cause"]: one for one in reversed(findings)}.values())
        firsts.sort(key=findings.index)
        # The plainest is the likeliest to be the cause of the others.
        first = min(firsts, key=lambda one: (one["executor"] != "eager", len(one["trigger"])))

        def title(finding: dict[str, Any]) -> str:
            return re.sub(r"^\w+::\w+: ", "", titles[finding["cause"]])

        repro = (self._folder / first["repro"]).read_text(encoding="utf-8")
        lines = [f"{op}: {title(first)}"]
        if first.get("aspect") == "undeclared":
            lines += [f"    {first['reference']}", f"    {first['subject']}"]
        elif first["executor"] == "eager" and first["place"]["in"] == "outcome":
            lines += [f"    {first['reference']}"]
        else:
            lines += [f"    eager: {first['reference']}"]
            lines += [f"    {first['executor'].partition(':')[0]}: {first['subject']}"]
        lines += ["", *(cut(line) for line in repro.splitlines()), ""]
        lines += [f"That is {self._folder / first['repro']}. {self._how_to_run(repro)}".rstrip()]
        if others := [one for one in firsts if one is not first]:
            lines += ["", "These may have the same cause:"]
            lines += [f"    {title(one)}" for one in others[:MOST_SHOWN]]
        return "\n".join([*lines, f"The report is {self._folder / 'report.html'}"])


def cut(line: str) -> str:
    return line if len(line) <= LONGEST_LINE else line[:LONGEST_LINE] + " ... (see the file)"
