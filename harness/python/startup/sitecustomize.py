"""`opconform record` puts this folder on PYTHONPATH, so each Python under it starts with this."""

from __future__ import annotations

import hashlib
import importlib.machinery
import importlib.util
import os
import runpy
import sys
from typing import Any

HERE = os.path.dirname(os.path.abspath(__file__))


def record() -> None:
    folder = os.environ["OPCONFORM_RECORD"]
    driver = runpy.run_path(os.path.join(os.path.dirname(HERE), "opconform/_driver.py"))
    # Finding the library takes another import of PyTorch, which only the first process pays for.
    build = hashlib.sha256(os.fsencode(sys.modules["torch"].__file__ or "")).hexdigest()
    link = os.path.join(os.path.dirname(folder), build)
    if not os.path.exists(link):
        os.symlink(driver["library_file"](), partial := f"{link}.{os.getpid()}")
        os.replace(partial, link)
    values = bool(os.environ.get("OPCONFORM_RECORD_VALUES"))
    driver["start_recording"](os.readlink(link), folder, values, True)


class AfterTorch:
    """An import hook that starts recording once PyTorch is there."""

    is_asking = False

    def find_spec(self, name: str, *_: Any) -> Any:
        if name != "torch" or self.is_asking:
            return None
        self.is_asking = True
        try:
            spec: Any = importlib.util.find_spec(name)
        finally:
            self.is_asking = False
        if spec is None or spec.loader is None:
            return spec
        execute = spec.loader.exec_module

        def execute_and_record(module: Any) -> None:
            execute(module)
            sys.meta_path.remove(self)
            try:
                record()
            except (OSError, RuntimeError) as error:
                print(f"warning: opconform cannot record this process: {error}", file=sys.stderr)

        spec.loader.exec_module = execute_and_record
        return spec


def run_the_one_that_this_hides() -> None:
    others = [folder for folder in sys.path if os.path.abspath(folder) != HERE]
    spec: Any = importlib.machinery.PathFinder.find_spec("sitecustomize", others)
    if spec is not None:
        sys.modules["sitecustomize"] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules["sitecustomize"])


if os.environ.get("OPCONFORM_RECORD"):
    sys.meta_path.insert(0, AfterTorch())
run_the_one_that_this_hides()
