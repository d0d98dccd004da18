"""Measures how many of a list of known bugs opconform finds.

The list is JSON: objects with `id`, `torch`, `ops`, `executor` and `kind`, and perhaps `program`,
`graph`, `eager_error` and `trigger`. Each bug gets a run that is told only its ops, executor and
PyTorch.
A candidate is a finding of the bug's kind on one of its ops, with its eager error if it has one.
Another bug on the same op can be a candidate too, so read them.
"""

from __future__ import annotations

import argparse
import json
import re
import sys
from pathlib import Path
from typing import Any

from processes import run_opconform

Bug = dict[str, Any]
Finding = dict[str, Any]

DTYPES = r"\b(torch\.)?(c10::)?(b?float|double|half|long|int|short|char|byte|bool|complex)\w*"


def words_of(message: str) -> list[str]:
    """An error message without what changes from case to case."""
    return re.findall(r"[a-z_]+", re.sub(DTYPES, "", message.lower()))


def kinds_like(bug: Bug) -> set[str]:
    """A wrong write is either, by whether the tensor is also returned."""
    writes = {"value", "mutation"}
    return (
        writes
        if (bug.get("program") or bug.get("graph")) and bug["kind"] in writes
        else {bug["kind"]}
    )


def is_candidate(bug: Bug, finding: Finding) -> bool:
    error = " ".join(words_of(bug.get("eager_error", ""))[:6])
    return (
        finding["executor"] == bug["executor"]
        and finding["kind"] in kinds_like(bug)
        and (bool(bug.get("program") or bug.get("graph")) or finding["op"] in bug["ops"])
        and error in " ".join(words_of(finding["reference"]))
    )


def load_bugs(path: Path) -> list[Bug]:
    try:
        bugs: list[Bug] = json.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise SystemExit(f"{path}: {error}") from None
    for number, bug in enumerate(bugs, 1):
        for key in ("id", "torch", "ops", "executor", "kind"):
            if not isinstance(bug, dict) or key not in bug:
                raise SystemExit(f"{path}: bug {number} has no '{key}'")
    return bugs


def search(bug: Bug, python: str, flags: list[str], out: Path) -> list[Finding]:
    flags = [*flags, f"--python={python}", f"--executor={bug['executor']}"]
    flags += [f"--op={op}" for op in bug["ops"]]
    flags += ["--programs"] if bug.get("program") else ["--graphs"] if bug.get("graph") else []
    findings: list[Finding] = run_opconform(flags, out, statuses=(0, 1, 3)).report["findings"]
    return findings


def show(bug: Bug, candidates: list[Finding]) -> None:
    print(f"{bug['id']} {' '.join(bug['ops'])} {bug['kind']}: {bug.get('trigger', '')}")
    for finding in sorted(candidates, key=lambda one: len(one["trigger"])):
        print(f"    {finding['repro']} {finding['op']} [{' '.join(finding['trigger'])}]")
    if not candidates:
        print("    MISSED")
    sys.stdout.flush()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other flags go to each run.")
    parser.add_argument("bugs", type=Path, help="the list")
    parser.add_argument("out", type=Path, help="gets a folder for each run")
    parser.add_argument(
        "--python",
        action="append",
        default=[],
        metavar="VERSION=PATH",
        help="the Python that has this PyTorch; bugs of other versions are left out",
    )
    parser.add_argument("--time", default="40s", help="for each bug")
    parser.add_argument("--only", action="append", default=[], metavar="ID")
    parser.add_argument(
        "--finished",
        action="store_true",
        help="run nothing, and look in the reports under OUT for the bugs of their version",
    )
    options, flags = parser.parse_known_args()
    if any("=" not in given for given in options.python) or not (
        options.python or options.finished
    ):
        parser.error("give --python VERSION=PATH, or --finished")
    pythons = dict(given.split("=", 1) for given in options.python)
    bugs = [
        bug for bug in load_bugs(options.bugs) if not options.only or str(bug["id"]) in options.only
    ]
    files = sorted(options.out.rglob("report.json")) if options.finished else []
    reports = {file.parent: json.loads(file.read_text(encoding="utf-8")) for file in files}

    tried = found = 0
    for bug in bugs:
        findings = []
        suitable = {
            folder: report["findings"]
            for folder, report in reports.items()
            if report["run"]["torch"].split("+")[0] == bug["torch"]
        }
        if not options.finished and bug["torch"] in pythons:
            folder = options.out / str(bug["id"])
            timed = [*flags, f"--time={options.time}"]
            suitable = {folder: search(bug, pythons[bug["torch"]], timed, folder)}
        for folder, listed in suitable.items():
            findings += [{**one, "repro": folder / one["repro"]} for one in listed]
        if suitable:
            candidates = [finding for finding in findings if is_candidate(bug, finding)]
            show(bug, candidates)
            tried += 1
            found += bool(candidates)
    print(f"{found} of {tried} bugs have a candidate; {len(bugs) - tried} had no run")
    return 0 if tried else 1


if __name__ == "__main__":
    sys.exit(main())
