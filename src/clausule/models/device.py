"""Where networks are trained, and in what precision."""

from functools import cache

import torch
from numpy.typing import NDArray


@cache
def best_device() -> torch.device:
    if torch.cuda.is_available():
        return torch.device("cuda")
    return torch.device("mps" if torch.backends.mps.is_available() else "cpu")


def reduced_precision(device: torch.device) -> torch.dtype | None:
    """The 16-bit type that this device computes natively. Emulated, bfloat16 is slower than float32."""
    if device.type == "cuda":
        return torch.bfloat16 if torch.cuda.is_bf16_supported(including_emulation=False) else torch.float16
    if device.type == "cpu" and torch.cpu.get_capabilities().get("avx512_bf16"):
        return torch.bfloat16
    return None


def mixed_precision(device: torch.device) -> torch.autocast:
    dtype = reduced_precision(device)
    return torch.autocast(device.type, dtype or torch.bfloat16, enabled=dtype is not None)


def tokens_at_once() -> int:
    """The size of a batch without gradients: one that stays in a CPU's cache, or one that keeps a GPU busy."""
    return 8192 if best_device().type == "cuda" else 2048


def to_device(array: NDArray, device: torch.device) -> torch.Tensor:
    tensor = torch.from_numpy(array)
    return tensor.pin_memory().to(device, non_blocking=True) if device.type == "cuda" else tensor.to(device)


def snapshot(module: torch.nn.Module) -> dict[str, torch.Tensor]:
    """A copy of the weights that later steps leave alone."""
    return {name: value.detach().to("cpu", copy=True).contiguous() for name, value in module.state_dict().items()}
