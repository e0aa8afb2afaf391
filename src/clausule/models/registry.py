"""From a kind of model to its code, imported only when it is needed."""

from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from typing import Any

from clausule.models.contract import Member, ServedMember
from clausule.storage import files_fingerprint, fingerprint

_LIBRARIES = {"linear": ["scikit-learn"], "transformer": ["torch", "transformers"], "ulmfit": ["torch", "fastai"]}


def make_member(settings: Any, *, seed: int = 0, shared: Path | None = None, name: str = "") -> Member:
    module = import_module(f"clausule.models.{settings.kind}.member")
    return getattr(module, f"{settings.kind.title()}Member")(settings, seed=seed, shared=shared, name=name)


def open_served(kind: str, directory: Path) -> ServedMember:
    if kind not in _LIBRARIES:
        raise KeyError(kind)
    return getattr(import_module(f"clausule.models.{kind}.served"), f"Served{kind.title()}")(directory)


def code_fingerprint(kind: str) -> str:
    """Changes whenever the code that trains this kind does."""
    models = Path(__file__).parent
    own = [path for path in (models / kind).glob("*.py") if path.stem not in ("export", "served")]
    common = [models / "contract.py", models / "batching.py", models / "device.py"]
    clauses = [models.parent / "clauses" / name for name in ("records.py", "deadlines.py")]
    return fingerprint(files_fingerprint(own + common + clauses), [version(name) for name in _LIBRARIES[kind]])
