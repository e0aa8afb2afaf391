"""Writes that happen whole or not at all, and fingerprints of what they were made from."""

import glob
import hashlib
import json
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

FINGERPRINT_FILE = "fingerprint.txt"


def fingerprint(*parts: Any) -> str:
    """A digest of anything that JSON can hold."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:32]


def files_fingerprint(paths: list[Path]) -> str:
    digests = []
    for path in sorted(paths):
        with path.open("rb") as file:
            digests.append(hashlib.file_digest(file, "sha256").hexdigest())
    return fingerprint(digests)


def read_json(path: Path) -> Any:
    return json.loads(path.read_bytes())


def write_json(path: Path, content: Any, indent: int | None = None) -> None:
    path.write_text(json.dumps(content, ensure_ascii=False, indent=indent) + "\n", "utf-8", errors="replace")


@contextmanager
def atomic_file(path: Path) -> Iterator[Path]:
    """Yield a scratch path that replaces `path` if the block succeeds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{os.getpid()}.partial{path.suffix}.{fingerprint(path.name)[:8]}")
    try:
        yield scratch
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


@contextmanager
def atomic_directory(path: Path) -> Iterator[Path]:
    """Yield an empty scratch folder that replaces `path` if the block succeeds."""
    for abandoned in path.parent.glob(f".{glob.escape(path.name)}.partial*"):
        shutil.rmtree(abandoned, ignore_errors=True)
    # A name of its own, because a worker that was given up for dead may still be writing.
    scratch, previous = path.with_name(f".{path.name}.partial-{os.urandom(4).hex()}"), _previous(path)
    scratch.mkdir(parents=True)
    try:
        yield scratch
        if path.exists():
            shutil.rmtree(previous, ignore_errors=True)
            path.rename(previous)
        scratch.rename(path)
        shutil.rmtree(previous, ignore_errors=True)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def last_complete(path: Path) -> Path:
    """`path`, or its predecessor if a writer was killed between the two renames of a swap."""
    return _previous(path) if not path.exists() and _previous(path).exists() else path


def _previous(path: Path) -> Path:
    return path.parent / f".{path.name}.previous"


@dataclass(frozen=True)
class Artifact:
    """A finished folder."""

    directory: Path

    @property
    def fingerprint(self) -> str | None:
        stamp = self.directory / FINGERPRINT_FILE
        return stamp.read_text().strip() if stamp.exists() else None


@dataclass(frozen=True)
class Recipe:
    """How to fill a folder, and the fingerprint of all that goes into it."""

    fingerprint: str
    build: Callable[[Path], None]

    def make(self, directory: Path) -> Artifact:
        """Build the folder, unless it was already built from the same things."""
        artifact = Artifact(directory)
        if artifact.fingerprint != self.fingerprint:
            with atomic_directory(directory) as scratch:
                self.build(scratch)
                (scratch / FINGERPRINT_FILE).write_text(self.fingerprint)
        return artifact
