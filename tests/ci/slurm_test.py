"""ci/slurm on a real Slurm. Exits 77 where there is none."""

import sys
import unittest

from slurm_cluster import Unavailable, cluster, slurm, wait_for
from support import OPCONFORM, PLANTS, ROOT, report, run, scratch

SWEEP = ["--import", "faulty_ops", "--op", "faulty::[a-s]*", "--op", "aten::a[d-m]*", "--cases=20"]


class Submission(unittest.TestCase):
    def setUp(self):
        self.scratch = scratch(self.addCleanup)
        self.folder = self.scratch / "100%a"

    def submit(self, *arguments):
        submitted = run(ROOT / "ci/slurm/submit", "2", self.folder, *arguments, PYTHONPATH=PLANTS)
        self.assertEqual(submitted.returncode, 0, submitted.stdout)
        return slurm("squeue", "--noheader", "--name=opconform", "--format=%F").split("\n")[0]

    def log(self, name):
        file = self.folder / f"{name}.log"
        return file.read_text() if file.exists() else ""

    def status(self):
        wait_for(lambda: not slurm("squeue", "--noheader"), "the merge")
        return int((self.folder / "status").read_text())

    def test_merges_to_what_one_run_finds_though_a_shard_is_requeued(self):
        one = run(OPCONFORM, "run", *SWEEP, "--out", self.scratch / "one", PYTHONPATH=PLANTS)
        self.assertEqual(one.returncode, 1, one.stdout)

        array = self.submit("--", *SWEEP)
        wait_for(lambda: "Testing" in self.log("shard-1"), "the first shard to start")
        slurm("scontrol", "requeue", f"{array}_1")
        self.assertEqual(self.status(), 1, self.log("merge"))
        self.assertIn("resuming", self.log("shard-1"))
        self.assertNotIn("resuming", self.log("shard-2"))

        whole, merged = report(self.scratch / "one"), report(self.folder / "report")
        self.assertGreater(len(whole["findings"]), 10)
        for member in ["totals", "ops", "findings", "causes"]:
            self.assertEqual(merged[member], whole[member], member)
        for shard in ["shard-1", "shard-2"]:
            self.assertLess(
                report(self.folder / shard)["totals"]["cases"], whole["totals"]["cases"]
            )

    def test_says_why_shards_refused_their_input(self):
        self.submit("--", "--executor", "metta")
        self.assertEqual(self.status(), 2)
        self.assertRegex(self.log("merge"), "Shard 2/2 refused its input: .*metta")

    def test_does_not_take_an_earlier_result_for_a_shard_that_never_ran(self):
        self.folder.mkdir()
        for name in ["status", "shard-1.status", "shard-2.status"]:
            (self.folder / name).write_text("0\n")
        slurm("scancel", self.submit("--hold"))
        self.assertEqual(self.status(), 3)
        self.assertIn("Shard 1/2 was killed or never ran", self.log("merge"))


if __name__ == "__main__":
    try:
        with cluster():
            passed = unittest.main(exit=False).result.wasSuccessful()
    except Unavailable as reason:
        print(f"Skipped: {reason}")
        sys.exit(77)
    sys.exit(0 if passed else 1)
