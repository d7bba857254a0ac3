"""Movements as text, in and out. A module for each format; `table.py` lists them."""

# What `exports` writes beside a movement's PDFs.
FILE_NAMES = {
    "json": "movement.json",
    "csv": "movement.csv",
    "ebuscore": "ebuscore.txt",
    "asc": "movement.asc",
    "bridgemate": "bridgemate.csv",
    "magic": "magic.txt",
}
FORMATS = ("text", *FILE_NAMES)
