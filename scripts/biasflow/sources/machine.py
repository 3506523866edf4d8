"""What this machine offers a job: a device, threads and memory."""

import os

import torch

from biasflow.base import capacity
from biasflow.base.share import share
from biasflow.errors import BiasflowError

_SLURM_GPUS = ("SLURM_STEP_GPUS", "SLURM_JOB_GPUS")
"""Snakemake's executor runs a job as a step, without the second. A batch script has that alone."""


def device(name: str, *, wants_gpu: bool = False) -> torch.device:
    counts = {"cuda": torch.cuda.device_count(), "mps": torch.backends.mps.is_available(), "cpu": 1}
    if name == "auto":
        if wants_gpu and any(map(os.environ.get, _SLURM_GPUS)) and not counts["cuda"]:
            raise BiasflowError(
                f"Slurm gave this job a GPU, but PyTorch {torch.__version__} finds none. Install "
                'a PyTorch build for that GPU, or set "device: cpu".'
            )
        return torch.device(next(kind for kind, count in counts.items() if count))
    chosen = torch.device(name)
    if (chosen.index or 0) >= counts[chosen.type]:
        raise BiasflowError(
            f'PyTorch {torch.__version__} finds no device "{name}" here. Set "device: auto", '
            "or install a PyTorch build for your GPU."
        )
    return chosen


def use_threads(threads: int) -> None:
    """Or the job's share of the cores, for as long as that is more.

    More threads than CPUs would wait for each other in every matrix product.
    """
    cpus = capacity.cpus()
    share.follower = lambda: torch.set_num_threads(min(max(threads, share.threads), cpus))
    share.follower()


def cache_budget(on: torch.device) -> int:
    """Bytes for keys and values. The rest is left for activations and for other jobs."""
    if on.type == "cuda":
        unused = torch.cuda.memory_reserved(on) - torch.cuda.memory_allocated(on)
        return (torch.cuda.mem_get_info(on)[0] + unused) // 2
    return capacity.free_bytes() // 4 // share.jobs
