"""The largest documents that are read. All are far above real use."""

MAX_FILE_BYTES = 100_000_000
MAX_UNPACKED_BYTES = 200_000_000
MAX_PAGES = 2_000
MAX_BLOCKS = 50_000
MAX_BLOCK_CHARACTERS = 100_000
