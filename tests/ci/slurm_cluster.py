"""A one-node Slurm on loopback, with a key, ports and state of its own."""

import contextlib
import getpass
import os
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

PATH = os.environ["PATH"] + ":/usr/sbin"
HERE = Path(__file__).parent


class Unavailable(Exception):
    pass


def wait_for(condition, what, seconds=600):
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(0.2)


def free_ports(count):
    with contextlib.ExitStack() as stack:
        sockets = [stack.enter_context(socket.socket()) for _ in range(count)]
        for each in sockets:
            each.bind(("127.0.0.1", 0))
        return [each.getsockname()[1] for each in sockets]


def loopback_host_name():
    """Slurm listens on the address of the host's name, and has no setting for another."""
    with contextlib.suppress(AttributeError, PermissionError):
        os.unshare(os.CLONE_NEWUTS)
        socket.sethostname("localhost")
    name = socket.gethostname()
    if not socket.gethostbyname(name).startswith("127."):
        raise Unavailable(f"Slurm would listen beyond loopback on {name}; run this as root")
    return name.split(".")[0]


@contextlib.contextmanager
def daemon(command, log):
    with open(log, "w") as output:
        process = subprocess.Popen(
            command, stdout=output, stderr=output, env={**os.environ, "PATH": PATH}
        )
    try:
        yield
    except TimeoutError as error:
        raise TimeoutError(f"{error}\n{log.name}:\n{log.read_text()[-2000:]}") from None
    finally:
        process.terminate()
        try:
            process.wait(30)
        except subprocess.TimeoutExpired:
            process.kill()


def slurm(*command):
    return subprocess.run(command, capture_output=True, text=True).stdout.strip()


@contextlib.contextmanager
def cluster():
    """While it lasts, SLURM_CONF leads Slurm's commands to it."""
    for program in ["munged", "slurmctld", "slurmd", "sbatch"]:
        if not shutil.which(program, path=PATH):
            raise Unavailable(f"no {program}; install munge, slurmctld, slurmd and slurm-client")
    host = loopback_host_name()
    with contextlib.ExitStack() as stack:
        state = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="slurm")))
        # munged insists that everyone can reach its socket, and nobody else its key.
        state.chmod(0o755)
        (state / "key").touch(0o600)
        (state / "key").write_bytes(os.urandom(128))
        ports = free_ports(2)
        settings = (HERE / "slurm.conf.in").read_text()
        (state / "slurm.conf").write_text(
            settings.format(host=host, user=getpass.getuser(), state=state, ports=ports)
        )
        os.environ["SLURM_CONF"] = str(state / "slurm.conf")

        files = [f"--{name}-file={state / name}" for name in ["key", "pid", "seed"]]
        munged = ["munged", "--foreground", f"--socket={state}/munge", *files]
        stack.enter_context(daemon(munged, state / "munged.log"))
        wait_for((state / "munge").exists, "munged", 30)
        stack.enter_context(daemon(["slurmctld", "-D"], state / "slurmctld.log"))
        stack.enter_context(daemon(["slurmd", "-D", "-N", "node"], state / "slurmd.log"))
        wait_for(lambda: slurm("sinfo", "--noheader", "--format=%T") == "idle", "the node", 60)
        try:
            yield
        finally:
            slurm("scancel", "--partition=only")
            wait_for(lambda: not slurm("squeue", "--noheader"), "the jobs to end", 60)
