"""Keep page faults out of a pass. They cost a small model a tenth of its time."""

import math

import numpy as np
import torch
from torch import Tensor


def zeros(shape: tuple[int, ...], like: Tensor) -> Tensor:
    if not like.is_cpu:
        return like.new_zeros(shape)
    # NumPy maps zeros lazily and in huge pages. Rows start on a cache line.
    size = math.prod(shape) * like.element_size()
    memory = torch.from_numpy(np.zeros(size + 128, np.uint8))
    return memory[-memory.data_ptr() % 128 :][:size].view(like.dtype).view(shape)


def keep_freed() -> None:
    """glibc keeps freed memory for reuse up to twice the largest block that it has seen freed,
    counting those below 32 MiB. Else each layer would get its tensors from the system anew."""
    torch.empty(31 * 2**20, dtype=torch.uint8)
