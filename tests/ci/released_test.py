"""Every command reads, whole, the files in tests/released, which the first release wrote."""

import json
import shutil
import unittest

import yaml
from support import OPCONFORM, ROOT, report, run, scratch

KEPT = ("id", "op", "executor", "kind", "trigger", "reference", "subject", "count")
OPS = ("--op", "aminmax.out", "--op", "kthvalue", "--op", "unfold")


def findings_in(items):
    return {item["id"]: [item[key] for key in KEPT] for item in items}


class Released(unittest.TestCase):
    def setUp(self):
        self.folder = shutil.copytree(ROOT / "tests/released", scratch(self.addCleanup) / "old")
        self.old = report(self.folder / "run")

    def opconform(self, status, *arguments):
        done = run(OPCONFORM, *arguments, cwd=self.folder)
        self.assertEqual(done.returncode, status, done.stdout)
        return done.stdout

    def test_report_and_issue_show_every_finding(self):
        for name in ("run", "programs"):
            stored = report(self.folder / name)
            self.assertNotIn("warning", self.opconform(0, "report", name))
            self.assertEqual(report(self.folder / name), stored)
            self.assertTrue(stored["findings"])
            for finding in stored["findings"]:
                self.assertIn(finding["id"], (self.folder / name / "report.html").read_text())
                issue = self.opconform(0, "issue", finding["id"], "--out", name)
                self.assertIn(finding["subject"], issue)

    def test_merge_and_diff_lose_nothing(self):
        self.opconform(1, "merge", "shard-1", "shard-2", "--out", "merged")
        merged = report(self.folder / "merged")
        self.assertEqual(findings_in(merged["findings"]), findings_in(self.old["findings"]))
        self.assertEqual(merged["totals"], self.old["totals"])
        totals = json.loads(self.opconform(0, "diff", "run", "merged", "--json", "-"))["totals"]
        self.assertEqual(totals["unchanged"], len(self.old["findings"]))

    def test_a_journal_gives_its_findings_and_is_not_resumed_by_another_release(self):
        journal = self.folder / "killed/journal.jsonl"
        text = journal.read_text()
        first, *lines = map(json.loads, text.splitlines())
        flags = first["run"]["command"].split()[1:]
        self.assertIn("another op database", self.opconform(2, *flags, "--resume"))
        self.assertEqual(journal.read_text(), text)
        self.opconform(0, "report", "killed")
        made = report(self.folder / "killed")
        stored = {finding["id"] for line in lines for finding in line["findings"]}
        self.assertGreater(len(stored), 1)
        self.assertEqual(set(findings_in(made["findings"])), stored)
        cases = {line["ledger"]: line["result"]["cases"] for line in lines}
        self.assertEqual(made["totals"]["cases"], sum(cases.values()))

    def test_cases_replay_and_shrink(self):
        finding = report(self.folder / "programs")["findings"][0]
        case = f"programs/{finding['case']}"
        self.assertIn(finding["kind"], self.opconform(1, "replay", case))
        self.opconform(1, "minimise", case, "--out", "small.json")
        self.assertTrue(json.loads((self.folder / "small.json").read_text())["calls"])

    def test_expectations_and_the_database_still_hold(self):
        known = self.folder / "known.yaml"
        text = known.read_text()
        self.opconform(0, "expect", "update", known, "run")
        self.assertEqual(known.read_text(), text)
        flags = ["--db", "ops.yaml", "--expect", known, "--executor", "functionalize"]
        self.opconform(0, "run", *OPS, *flags, "--cases", "1", "--out", "new")
        entries = yaml.safe_load(text)["expectations"]
        results = report(self.folder / "new")["expectations"]
        for entry, result in zip(entries, results, strict=True):
            outcomes = [replay["outcome"] for replay in result["replays"]]
            replayed = [] if entry.get("programs") else entry["cases"]
            self.assertEqual(outcomes, ["fails"] * len(replayed))
        self.assertIn("0 errors", self.opconform(0, "db", "lint", "--db", "ops.yaml"))

    def test_backend_init_says_that_it_has_no_matrix(self):
        self.assertIn("no op ran on a backend", self.opconform(2, "backend", "init", "b", "run"))


if __name__ == "__main__":
    unittest.main()
