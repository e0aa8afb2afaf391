"""Which files a path given by a user stands for."""

from pathlib import Path

from clausule.errors import ClausuleError

_HOUSEKEEPING = {"thumbs.db", "desktop.ini", "__macosx"}


def files_in(path: Path) -> list[Path]:
    """The file itself, or all files below the folder, without hidden files and Office's lock files."""
    if path.is_file():
        return [path]
    if not path.is_dir():
        raise ClausuleError(f"{path} does not exist. Check the path.")
    return sorted(
        file
        for file in path.rglob("*")
        if file.is_file() and not any(_is_housekeeping(part) for part in file.relative_to(path).parts)
    )


def _is_housekeeping(name: str) -> bool:
    return name.startswith((".", "~$")) or name.casefold() in _HOUSEKEEPING
