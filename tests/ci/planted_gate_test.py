"""The shipped expectations do not hide a new fault among the known ones."""

import unittest

from support import OPCONFORM, PLANTS, ROOT, report, run, scratch


class PlantedFault(unittest.TestCase):
    def test_turns_the_gate_red(self):
        out = scratch(self.addCleanup)
        expectations = ROOT / "ci/expectations"
        gate = run(
            *[OPCONFORM, "run", *(expectations / "gate.flags").read_text().split()],
            *["--expect", expectations / "pinned.yaml", "--out", out, "--jobs", "1"],
            *["--import", "set_storage_fault", "--op", "aten::set_.*", "--op", "aminmax.out"],
            PYTHONPATH=PLANTS,
        )
        self.assertEqual(gate.returncode, 1, gate.stdout)
        findings = report(out)["findings"]
        new = {(f["op"], f["executor"]) for f in findings if not f["expected"]}
        self.assertEqual(new, {("aten::set_.source_Storage", "functionalize")})
        self.assertTrue(any(f["expected"] for f in findings))


if __name__ == "__main__":
    unittest.main()
