"""The largest files that are read. All are far above real use."""

from pathlib import Path
from zipfile import ZipFile

from clausule.errors import ClausuleError

MAX_FILE_BYTES = 100_000_000
MAX_UNPACKED_BYTES = 200_000_000
MAX_PAGES = 2_000
MAX_BLOCKS = 50_000
MAX_BLOCK_CHARACTERS = 100_000
MAX_TABLE_BYTES = 2_000_000_000
MAX_UNPACKED_SHEET_BYTES = 500_000_000
MAX_SHEET_CELLS = 20_000_000
MAX_CELL_CHARACTERS = 10_000_000


def check_size(path: Path, limit: int) -> None:
    if (size := path.stat().st_size) > limit:
        raise ClausuleError(
            f"{path} is too large: {size:,} bytes, and the limit is {limit:,}. Split it, or save it without pictures."
        )


def check_unpacked_size(path: Path, archive: ZipFile, limit: int) -> None:
    if sum(entry.file_size for entry in archive.infolist()) > limit:
        raise ClausuleError(
            f"{path} unpacks to more than the limit of {limit:,} bytes. Split it, or save it without pictures."
        )
