"""An op that sends a signal from outside, on its nth call of all, as a scheduler might.

KILL is "TARGET SIGNAL N FILE". The target is the worker, its fork server, the host or the driver.
"""

import os
import signal
from pathlib import Path

import torch

library = torch.library.Library("killers", "DEF")
HOST, DRIVER = os.getpid(), os.getppid()


def kernel(x):
    if "KILL" in os.environ:
        target, name, nth, file = os.environ["KILL"].split(maxsplit=3)
        with Path(file).open("a") as calls:
            print(os.getpid(), os.getppid(), file=calls)
        if len(Path(file).read_text().splitlines()) == int(nth):
            pids = {
                "worker": os.getpid(),
                "fork_server": os.getppid(),
                "host": HOST,
                "driver": DRIVER,
            }
            os.kill(pids[target], signal.Signals[name])
            signal.pause()
    return x.clone()


library.define("op(Tensor x) -> Tensor")
library.impl("op", kernel, "CPU")
library.impl("op", lambda x: x.clone(), "Meta")
