"""find_package(opconform), from projects outside the tree."""

import json
import os
import re
import shutil
import sys
import unittest
from xml.etree import ElementTree

from support import OPCONFORM, PLANTS, ROOT, report, run, scratch

BUILD, CMAKE, CTEST = (os.environ[name] for name in ["OPCONFORM_BUILD", "CMAKE", "CTEST"])


class Package(unittest.TestCase):
    def setUp(self):
        self.folder = scratch(self.addCleanup)
        self.source, self.build = self.folder / "my project", self.folder / "my build"

    def configure(self, prefix, *options):
        prefix = f"-DCMAKE_PREFIX_PATH={prefix}"
        return run(CMAKE, "-S", self.source, "-B", self.build, prefix, *options)

    def configure_with(self, lines, version=""):
        """A project of these lines, against the build tree."""
        self.source.mkdir(exist_ok=True)
        (self.source / "CMakeLists.txt").write_text(
            "cmake_minimum_required(VERSION 3.20)\nproject(mine LANGUAGES NONE)\nenable_testing()\n"
            f"find_package(opconform {version} REQUIRED)\n{lines}\n"
        )
        return self.configure(BUILD)

    def ctest(self, *options):
        """The status and the output of each test that ran."""
        results = self.folder / "results.xml"
        arguments = ["-L", "conformance", "--output-junit", results, *options]
        run(CTEST, "--test-dir", self.build, *arguments, PYTHONPATH="")
        cases = ElementTree.parse(results).findall("testcase")
        statuses = {case.get("name"): case.get("status") for case in cases}
        return statuses, {case.get("name"): case.findtext("system-out") for case in cases}

    def test_a_moved_installation_is_red_on_a_fault_and_green_once_it_is_expected(self):
        run(CMAKE, "--install", BUILD, "--prefix", self.folder / "first").check_returncode()
        prefix = (self.folder / "first").rename(self.folder / "moved here")
        shutil.copytree(ROOT / "tests/ci/project", self.source)
        (self.source / "my modules").mkdir()
        shutil.copy(PLANTS / "faulty_ops.py", self.source / "my modules")
        configured = self.configure(prefix, f"-DPYTHON={sys.executable}")
        self.assertEqual(configured.returncode, 0, configured.stdout)

        statuses, outputs = self.ctest()
        wanted = {
            "conformance.described": "run",
            "conformance.faulty": "fail",
            "conformance.unwanted": "notrun",
        }
        self.assertEqual(statuses, wanted, outputs)
        self.assertIn("Skipped: so is every op", outputs["conformance.unwanted"])
        out = self.build / "opconform-tests/conformance/faulty"
        found = report(out)
        self.assertEqual([row["op"] for row in found["ops"]], ["faulty::value"])
        self.assertEqual((found["run"]["seed"], found["totals"]["cases"]), (5, 30))

        failure = outputs["conformance.faulty"]
        self.assertRegex(failure, "(?m)^value: .*\n +faulty::value")
        settings, replay = (
            re.search(f"(?m)^ +{start} .*", failure)[0] for start in ["cd", "opconform replay"]
        )
        shown = 'echo "$GREETING"; command -v opconform'
        pasted = run("bash", "-c", f"{settings}\n{shown}\n{replay}", PYTHONPATH="")
        self.assertEqual(pasted.returncode, 1, pasted.stdout)
        self.assertIn(f"it's [a]; $HOME\n{prefix}/bin/opconform\n", pasted.stdout)

        run(OPCONFORM, "expect", "update", self.source / "known.yaml", out).check_returncode()
        statuses, outputs = self.ctest("-R", "faulty")
        self.assertEqual(statuses, {"conformance.faulty": "run"}, outputs)

    def test_the_build_tree_gives_a_test_for_each_family_without_python(self):
        configured = self.configure_with(
            "opconform_add_tests(PYTHON /nowhere)\n"
            "opconform_add_tests(NAME some FAMILIES fft view JOBS 2)\n"
            "opconform_add_tests(NAME programs PROGRAMS)"
        )
        self.assertEqual(configured.returncode, 0, configured.stdout)
        listed = run(CTEST, "-L", "conformance", "--show-only=json-v1", cwd=self.build).stdout
        families = run(OPCONFORM, "db", "families").stdout.split()
        self.assertGreater(len(families), 30)
        wanted = [f"conformance.{family}" for family in [*families, "aten"]]
        wanted += ["some.fft", "some.view", "programs.all"]
        self.assertCountEqual([test["name"] for test in json.loads(listed)["tests"]], wanted)

    def test_what_stops_the_listing_fails_a_test(self):
        self.configure_with("opconform_add_tests(PYTHON /nowhere IMPORTS mine)").check_returncode()
        statuses, outputs = self.ctest()
        self.assertEqual(statuses, {"conformance.all": "fail"})
        self.assertRegex(outputs["conformance.all"], "error: .*/nowhere")

    def test_mistakes_are_refused(self):
        for lines, version, message in [
            ("", "99", 'requested version "99"'),
            ("opconform_add_tests(OP add)", "", "does not take 'OP;add'"),
            ("opconform_add_tests(OPS CASES 3)", "", "OPS needs a value"),
            ("opconform_add_tests()\nopconform_add_tests()", "", "its own NAME"),
        ]:
            with self.subTest(message):
                configured = self.configure_with(lines, version)
                self.assertNotEqual(configured.returncode, 0)
                self.assertIn(message, " ".join(configured.stdout.split()))


if __name__ == "__main__":
    unittest.main()
