"""What this machine has free, found without a model library."""

import math
import os
import platform
import re
import resource
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import psutil

_CGROUPS = Path("/sys/fs/cgroup")
VISIBLE_GPUS = "CUDA_VISIBLE_DEVICES"


def cpus() -> int:
    visible = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    quotas = [math.ceil(quota / period) for quota, period in _cgroup_limits("cpu.max")]
    return min([visible or 1, *quotas])


def free_bytes() -> int:
    used = psutil.Process().memory_info().rss
    limits = [*_cgroup_limits("memory.max"), *_cgroup_limits("memory.limit_in_bytes", "memory")]
    return int(min([psutil.virtual_memory().available, *(limit - used for (limit,) in limits)]))


def forget_peak() -> None:
    with suppress(OSError):  # Only Linux can.
        Path("/proc/self/clear_refs").write_text("5")


def peak_bytes() -> int:
    """Of this process. On Linux, `ru_maxrss` would be at least its parent's."""
    if sys.platform == "darwin":
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    peak = re.search(r"VmHWM:\s+(\d+)", Path("/proc/self/status").read_text())
    return 1024 * int(peak[1]) if peak else 0


def gpus() -> list[str]:
    """Each as `CUDA_VISIBLE_DEVICES` names it."""
    if (platform.system(), platform.machine()) == ("Darwin", "arm64"):
        return ["mps"]
    listed = os.environ.get(VISIBLE_GPUS)
    if listed is None:
        with suppress(OSError, subprocess.SubprocessError):  # No driver, or a broken one.
            query = ["nvidia-smi", "--query-gpu=uuid", "--format=csv,noheader"]
            listed = subprocess.check_output(query, text=True, timeout=30)
    return [name for name in (listed or "").replace(",", " ").split() if name != "-1"]


def _cgroup_limits(name: str, controller: str = "") -> Iterator[list[int]]:
    """The limits that a container or a cluster's scheduler puts on this process.

    Only the first version of control groups has a folder per controller.
    """
    memberships = Path("/proc/self/cgroup")
    for line in memberships.read_text().splitlines() if memberships.exists() else ():
        _, controllers, path = line.split(":", 2)
        if controller in controllers.split(","):
            own = Path(path.lstrip("/"))
            for group in (own, *own.parents):
                with suppress(OSError, ValueError):  # No such file, or "max".
                    words = (_CGROUPS / controller / group / name).read_text().split()
                    yield [int(word) for word in words]
