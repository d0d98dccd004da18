"""What the tests of the CI scripts share."""

import json
import os
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PLANTS = ROOT / "tests/plants"
OPCONFORM = os.environ.get("OPCONFORM", "opconform")


def run(*command, cwd=None, **variables):
    """The finished process, with both of its outputs as `stdout`."""
    return subprocess.run(
        command,
        cwd=cwd,
        env={**os.environ, **variables},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def scratch(add_cleanup):
    """A temporary folder with a name that careless quoting would break."""
    folder = tempfile.TemporaryDirectory(prefix="opconform's test ")
    add_cleanup(folder.cleanup)
    return Path(folder.name)


def report(folder):
    return json.loads((folder / "report.json").read_text())
