"""`maze site`: the site's files, written to a folder."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

from maze.cli.bundle import site_files
from maze.text import MazeError


def run(arguments: Namespace) -> None:
    folder = Path(arguments.dir)
    if folder.exists() and any(folder.iterdir()):
        raise MazeError("{folder} is not empty.", folder=folder)
    for name, data in site_files().items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    print(f"Wrote the site to {folder}")
