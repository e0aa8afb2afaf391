"""Write output without destroying what a person made."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any

from clausule.errors import ClausuleError
from clausule.storage import atomic_file, files_fingerprint, fingerprint, write_json

SIGNATURE_SEARCH_BYTES = 50_000


def page_signature(command: str) -> str:
    """What a page holds to show that the next run of this command may replace it."""
    return f"<!-- written by clausule {command} -->"


PAGE_SIGNATURE = page_signature("review")


def write_keeping_edits(path: Path, write: Callable[[Path], object]) -> Path:
    """Write to `path`, or to `NAME (2)` and so on if it is open or no longer what was last written there."""
    numbered = (path.with_stem(f"{path.stem} ({number})") if number > 1 else path for number in count(1))
    with explaining_failure(path):
        target = next(each for each in numbered if _is_replaceable(each, path))
        write(target)
        write_whole(_digest_file(target), _digest(target, path))
    return target


def write_setting_edits_aside(path: Path, content: bytes) -> Path | None:
    """For a file that later steps read under its own name. Gives the new name of an edited one."""
    digest, aside = _digest_file(path), None
    if path.is_file() and digest.exists() and digest.read_bytes() != _digest(path, path):
        numbered = (path.with_stem(f"{path.stem} (edited {number})") for number in count(1))
        aside = path.rename(next(each for each in numbered if not each.exists()))
    write_whole(path, content)
    write_whole(digest, _digest(path, path))
    return aside


def write_page(path: Path, html: str, command: str = "review") -> Path:
    with explaining_failure(path):
        if path.exists() and not _is_own_page(path, command):
            raise _not_ours(path, command)
        write_whole(path, html.encode(errors="replace"))
    return path


def write_data(path: Path, content: dict[str, Any], own_key: str, command: str = "review") -> Path:
    """JSON that replaces only what the same command wrote, which it knows by one of its keys."""
    with explaining_failure(path):
        if path.exists() and f'\n "{own_key}": '.encode() not in path.read_bytes():
            raise _not_ours(path, command)
        with atomic_file(path) as scratch:
            write_json(scratch, content, indent=1)
    return path


def _not_ours(path: Path, command: str) -> ClausuleError:
    return ClausuleError(
        f"{path} is not from `clausule {command}`, and would be overwritten. Choose another folder with --out."
    )


def write_whole(path: Path, content: bytes) -> None:
    with atomic_file(path) as scratch:
        scratch.write_bytes(content)


@contextmanager
def explaining_failure(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ClausuleError(
            f"{path} cannot be written ({error.strerror or error}). "
            "Close it if it is open, check the free space, or choose another folder with --out."
        ) from error


def _is_own_page(path: Path, command: str) -> bool:
    """Contracts and regulations come as HTML too."""
    with path.open("rb") as file:
        return page_signature(command).encode() in file.read(SIGNATURE_SEARCH_BYTES)


def _is_replaceable(path: Path, wanted: Path) -> bool:
    if not path.exists():
        return True
    try:
        return not _is_open(path) and _digest_file(path).read_bytes() == _digest(path, wanted)
    except OSError:
        return False


def _is_open(path: Path) -> bool:
    """By the lock file of Office or LibreOffice. Word drops up to two letters of the name."""
    locks = [f".~lock.{path.name}#", *(f"~${path.name[dropped:]}" for dropped in range(3))]
    return any(path.with_name(lock).exists() for lock in locks)


def _digest(content: Path, wanted: Path) -> bytes:
    # With the wanted name, so that a second copy for "a" is never taken for the file of a contract called "a (2)".
    return fingerprint(wanted.name, files_fingerprint([content])).encode()


def _digest_file(path: Path) -> Path:
    return path.with_name(f".{path.name}.digest")
