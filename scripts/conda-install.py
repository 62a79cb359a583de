"""Installs conda-forge packages without conda. Usage: python conda-install.py PREFIX SPEC..."""

import asyncio
import sys
import tempfile
from pathlib import Path

import rattler


async def install(prefix: Path, specs: list[str]) -> None:
    records = await rattler.solve(["conda-forge"], specs, virtual_packages=rattler.VirtualPackage.detect())
    # rattler links files from a package cache, by default in the home folder, which other users may be
    # unable to read. With a cache that is deleted afterwards, the prefix has to work on its own.
    with tempfile.TemporaryDirectory(dir=prefix.parent) as cache:
        await rattler.install(records, prefix, cache_dir=Path(cache), show_progress=False)


asyncio.run(install(Path(sys.argv[1]), sys.argv[2:]))
