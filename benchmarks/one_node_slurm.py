"""A Slurm cluster of this one machine, on loopback. It needs root and Debian's packages:

apt-get install slurmctld slurmd slurm-client munge
"""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psutil

# The executor's job step drops SLURM_CONF, so the config must lie here.
CONFIG = Path("/etc/slurm/slurm.conf")
TEMPLATE = """
ClusterName=biasflow
SlurmctldHost={host}(127.0.0.1)
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmctldPort={ports[0]}
SlurmdPort={ports[1]}
SlurmUser=root
AuthInfo=socket={home}/munge.socket
StateSaveLocation={home}/state
SlurmdSpoolDir={home}/spool
SlurmctldPidFile={home}/slurmctld.pid
SlurmdPidFile={home}/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
TaskProlog={home}/prolog
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU_Memory
SlurmdParameters=config_overrides
SchedulerParameters=sched_interval=1,batch_sched_delay=0
JobCompType=jobcomp/filetxt
JobCompLoc={home}/jobs.txt
KillWait=5
NodeName={host} NodeAddr=127.0.0.1 CPUs={cores} RealMemory={memory}
PartitionName=all Nodes=ALL Default=YES State=UP
"""


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _said(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


class Cluster:
    def __init__(self, home: Path) -> None:
        self._log, self._reported = home / "jobs.txt", 0

    def queued(self) -> list[str]:
        return _said("squeue", "--noheader", "--format=%i").split()

    def cancel_all(self) -> int:
        if jobs := self.queued():
            subprocess.run(["scancel", *jobs], check=False)
        return len(jobs)

    def ended(self) -> list[dict[str, str]]:
        """Slurm's record of each job that ended since the last call."""
        lines = self._log.read_text().splitlines()[self._reported :]
        self._reported += len(lines)
        return [dict(word.partition("=")[::2] for word in line.split()) for line in lines]


@contextmanager
def cluster(home: Path, on_nodes: Mapping[str, str]) -> Iterator[Cluster]:
    """`on_nodes` are variables that only the jobs get."""
    if CONFIG.exists():
        sys.exit(f"{CONFIG} is there already. This benchmark needs a machine without a Slurm.")
    for name in ("state", "spool"):
        (home / name).mkdir(parents=True)
    exports = "".join(f"echo export {name}={value}\n" for name, value in on_nodes.items())
    (home / "prolog").write_text(f"#!/bin/sh\n{exports}")
    (home / "munge.key").write_bytes(os.urandom(128))
    for name in ("prolog", "munge.key"):
        (home / name).chmod(0o700)
    files = [f"--{kind}-file={home}/munge.{kind}" for kind in ("key", "pid", "seed")]
    daemons = [
        ["munged", "--foreground", "--force", f"--socket={home}/munge.socket", *files],
        ["slurmctld", "-D"],
        ["slurmd", "-D"],
    ]
    with ExitStack() as stack:
        CONFIG.write_text(
            TEMPLATE.format(
                host=socket.gethostname().split(".")[0],
                home=home,
                ports=(_free_port(), _free_port()),
                cores=len(os.sched_getaffinity(0)),
                memory=psutil.virtual_memory().total // 2**20,
            )
        )
        stack.callback(CONFIG.unlink)
        log = stack.enter_context((home / "daemons.txt").open("w"))
        for command in daemons:
            daemon = stack.enter_context(subprocess.Popen(command, stdout=log, stderr=log))
            stack.callback(daemon.terminate)
            time.sleep(1)
        for _ in range(30):
            if _said("sinfo", "--noheader", "--format=%t").strip() == "idle":
                break
            time.sleep(1)
        else:
            sys.exit(f"Slurm did not start:\n{(home / 'daemons.txt').read_text()[-3000:]}")
        stack.callback((running := Cluster(home)).cancel_all)
        yield running
