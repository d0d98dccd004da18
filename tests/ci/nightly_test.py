"""What ci/nightly makes of a driver's statuses and words. The driver is a stand-in."""

import sys
import unittest

from support import ROOT, run, scratch

DRIVER = """#!/bin/sh
echo "$*" >>"$NIGHTLY_OUT/calls"
cat "$NIGHTLY_OUT/says"
for out; do :; done
mkdir -p "$out"
exit "$STATUS"
"""


class Nightly(unittest.TestCase):
    def setUp(self):
        self.out = scratch(self.addCleanup)
        (self.out / "opconform").write_text(DRIVER)
        (self.out / "opconform").chmod(0o755)
        (self.out / "says").write_text("a summary\n")

    def nightly(self, *arguments, status=0):
        return run(
            ROOT / "ci/nightly",
            *arguments,
            OPCONFORM=self.out / "opconform",
            NIGHTLY_PYTHON_PINNED=sys.executable,
            NIGHTLY_OUT=self.out,
            NIGHTLY_TORCH="pinned",
            STATUS=str(status),
        )

    def test_findings_fail_the_gate_but_not_exploring(self):
        self.assertEqual(self.nightly("gate", status=0).returncode, 0)
        self.assertEqual(self.nightly("gate", status=1).returncode, 1)
        self.assertEqual(self.nightly("explore", status=1).returncode, 0)
        self.assertIn("run --all ", (self.out / "calls").read_text())
        summary = self.nightly("summary").stdout
        self.assertIn("| gate | **failed** |", summary)
        self.assertIn("| explore-pinned | passed |", summary)
        self.assertEqual(self.nightly("explore", status=3).returncode, 1)
        self.assertIn("| explore-pinned | **failed** |", self.nightly("summary").stdout)

    def test_merges_every_sweep_though_one_fails(self):
        for arguments in [("gate", "1/2"), ("gate", "2/2"), ("explore", "1/1")]:
            self.assertEqual(self.nightly(*arguments).returncode, 0)
        self.assertEqual(self.nightly("merge", status=1).returncode, 1)
        self.assertRegex((self.out / "calls").read_text(), "merge .*gate/1-of-2.*gate/2-of-2")
        summary = self.nightly("summary").stdout
        self.assertIn("| gate | **failed** |", summary)
        self.assertIn("| explore-pinned | passed |", summary)

    def test_a_check_stops_at_its_first_failure(self):
        self.assertEqual(self.nightly("compiled-repros", status=3).returncode, 1)
        self.assertEqual(len((self.out / "calls").read_text().splitlines()), 1)

    def test_the_summary_keeps_messages_in_a_code_block(self):
        (self.out / "says").write_text("```\n<img src=x>\r# heading\n\n[link](x)\x1b[31m\n")
        self.nightly("gate")
        block = self.nightly("summary").stdout.split("### gate\n\n")[1]
        self.assertEqual(block, "    ```\n    <img src=x># heading\n    \n    [link](x)[31m\n")

    def test_the_summary_fits_githubs_limit(self):
        (self.out / "says").write_text(("é" * 50 + "\n") * 20000)
        self.nightly("gate")
        self.nightly("explore")
        summary = self.nightly("summary").stdout
        self.assertLess(len(summary.encode()), 1 << 20)
        self.assertEqual(summary.count("The rest is in the artifact."), 2)


if __name__ == "__main__":
    unittest.main()
