"""Tells the driver which Python it was installed for. See harness/system/default_python.cpp."""

import importlib.util
import os
import sys


def main() -> None:
    if importlib.util.find_spec("torch") is None:
        sys.exit(f"opconform is installed for {sys.executable}, which has no PyTorch")
    sys.stdout.buffer.write(b"\n" + os.fsencode(sys.executable) + b"\n")
