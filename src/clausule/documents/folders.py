"""Which files a path given by a user stands for, and what their outputs are called."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from clausule.errors import ClausuleError, naming_file

_HOUSEKEEPING = {"thumbs.db", "desktop.ini", "__macosx", "$recycle.bin", "system volume information"}


def files_in(path: Path) -> list[Path]:
    """The file itself, or all files below the folder, without hidden files and Office's lock files."""
    with naming_file(path):
        if path.is_file():
            return [path]
        if not path.is_dir():
            raise ClausuleError(f"{path} does not exist. Check the path.")
        return sorted(_files_below(path))


def _files_below(folder: Path) -> Iterator[Path]:
    """Not `rglob`, which passes over a folder that it may not open without a word."""
    for path in folder.iterdir():
        if _is_housekeeping(path.name):
            continue
        if path.is_file():
            yield path
        elif path.is_dir() and not path.is_symlink():
            yield from _files_below(path)


def input_files(paths: Sequence[Path], out: Path) -> list[Path]:
    """Each file once, and not the output of an earlier run."""
    files: dict[Path, Path] = {}
    # The pattern *.docx also gives the lock file of a contract that is open in Word.
    for path in [each for each in paths if not each.name.startswith("~$")] or paths:
        if not path.is_dir():
            files.setdefault(path.resolve(), path)
            continue
        if path.resolve() == out.resolve():
            raise ClausuleError(f"The output cannot go into {path}, among the documents. Choose another --out.")
        holds_output = out.resolve().is_relative_to(path.resolve())
        found = [file for file in files_in(path) if not (holds_output and file.resolve().is_relative_to(out.resolve()))]
        if not found:
            raise ClausuleError(f"{path} holds no files. Give a document, or a folder of documents.")
        files |= {file.resolve(): file for file in found}
    return list(files.values())


def output_stems(files: Sequence[Path]) -> list[str]:
    """A file's own stem. Files that share one get their suffix too, and then a number."""
    sharing = Counter(file.stem.casefold() for file in files)
    taken = {stem for stem, count in sharing.items() if count == 1}
    stems = []
    for file in files:
        stem = file.stem
        if sharing[stem.casefold()] > 1:
            stem = wanted = f"{file.stem}-{file.suffix[1:].lower()}"
            number = 1
            while stem.casefold() in taken:
                number += 1
                stem = f"{wanted}-{number}"
            taken.add(stem.casefold())
        stems.append(stem)
    return stems


def _is_housekeeping(name: str) -> bool:
    return name.startswith((".", "~$")) or name.casefold() in _HOUSEKEEPING
