"""What ./dev and CMake do on a machine that lacks something. The package tools are stand-ins."""

import os
import re
import shutil
import unittest

from support import ROOT, run, scratch

DPKG_QUERY = """shift 3
for name; do [ "$name" = libspdlog-dev ] || printf ' %s=installed ' "$name"; done
printf ' libspdlog-dev=config-files '
"""


class WithoutConda(unittest.TestCase):
    def setUp(self):
        self.folder = scratch(self.addCleanup)
        for name in ["ci", "bin"]:
            (self.folder / name).mkdir()
        for name in ["dev", "environment.yml", "ci/environment.sh", "ci/debian-packages.txt"]:
            shutil.copy(ROOT / name, self.folder / name)
        for name in ["bash", "dirname", "env", "flock", "mkdir"]:
            (self.folder / "bin" / name).symlink_to(shutil.which(name))

    def dev(self, **programs):
        for name, script in programs.items():
            program = self.folder / "bin" / name.replace("_", "-")
            program.write_text(f"#!/bin/sh\n{script}\n")
            program.chmod(0o755)
        finished = run(self.folder / "dev", "run", PATH=self.folder / "bin")
        self.assertEqual(finished.returncode, 2, finished.stdout)
        return finished.stdout

    def test_a_user_gets_one_command_for_what_is_missing(self):
        said = self.dev(dpkg_query=DPKG_QUERY, id="echo 1000", sudo="exit 1")
        self.assertIn("\n  sudo apt-get update && sudo apt-get install -y libspdlog-dev\n", said)

    def test_root_installs_what_is_missing(self):
        said = self.dev(dpkg_query=DPKG_QUERY, id="echo 0", apt_get='echo "asked: $*" >&2; exit 1')
        self.assertRegex(said, "asked: install .* --no-install-recommends libspdlog-dev\n")
        self.assertIn("error: apt-get could not install libspdlog-dev", said)

    def test_another_system_is_told_of_conda(self):
        self.assertIn("needs Debian or Ubuntu, or else micromamba", self.dev())


class Sources(unittest.TestCase):
    def test_both_environments_pin_one_pytorch(self):
        conda = re.search(r"pytorch=([\d.]+)", (ROOT / "environment.yml").read_text())[1]
        self.assertIn(f"\ntorch=={conda}\n", (ROOT / "ci/requirements.txt").read_text())

    def test_cmake_names_all_that_is_missing_and_one_command(self):
        hidden = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in ["spdlog", "yaml-cpp"]]
        finished = run(os.environ["CMAKE"], "-S", ROOT, "-B", scratch(self.addCleanup), *hidden)
        self.assertNotEqual(finished.returncode, 0)
        self.assertRegex(" ".join(finished.stdout.split()), "needs .*spdlog, yaml-cpp")
        self.assertRegex(finished.stdout, "sudo apt-get install -y .*libspdlog-dev libyaml-cpp-dev")


if __name__ == "__main__":
    unittest.main()
