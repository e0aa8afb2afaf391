"""Make a project folder for an installed clausule."""

from pathlib import Path

from clausule.errors import ClausuleError
from clausule.storage import atomic_file

_PACKAGE = Path(__file__).parent
# With these, `kedro viz` and notebooks work in the folder too, and git leaves contracts out.
_OWN_FILES = {
    "pyproject.toml": (
        '[tool.kedro]\npackage_name = "clausule"\nproject_name = "clausule"\n'
        'kedro_init_version = "1.7.0"\nsource_dir = "conf"\n'
    ),
    ".gitignore": "/data/\nreviews/\nhighlights/\n.viz/\n",
    ".telemetry": "consent: false\n",
    "conf/local/.gitkeep": "",
}


def starter_files() -> list[str]:
    return (_PACKAGE / "starter_files.txt").read_text(encoding="utf-8").splitlines()


def write_project(directory: Path) -> tuple[int, int]:
    """How many files were written, and how many were there already and are left as they are."""
    # A wheel holds copies; an editable install is still in its checkout.
    source = _PACKAGE / "starter" if (_PACKAGE / "starter").is_dir() else _PACKAGE.parent.parent
    contents = {name: (source / name).read_bytes() for name in starter_files()}
    contents |= {name: text.encode() for name, text in _OWN_FILES.items()}
    new = [name for name in contents if not ((directory / name).exists() or (directory / name).is_symlink())]
    try:
        for name in new:
            with atomic_file(directory / name) as scratch:
                scratch.write_bytes(contents[name])
    except OSError as error:
        raise ClausuleError(
            f"A project cannot be made in {directory} ({error.strerror or error}). Choose another folder."
        ) from error
    return len(new), len(contents) - len(new)
