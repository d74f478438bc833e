"""Looks at packed files before anything unpacks them."""

import gzip
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ..reading import ExplosiveError, UnreadableError

MB = 1024 * 1024
MAX_UNPACKED = 1024 * MB
MAX_UNPACKED_TEXT = 100 * MB
MAX_ENTRIES = 20_000
# Workbooks pack 5 to 30 times. Below the harmless size, any ratio will do.
MAX_RATIO = 100
HARMLESS_SIZE = 32 * MB

DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError)


def list_zip(file: Path) -> set[str]:
    """Judges it by its directory alone. A damaged one lists nothing."""
    try:
        with zipfile.ZipFile(file) as archive:
            entries = archive.infolist()
    except DAMAGE:
        return set()
    if len(entries) > MAX_ENTRIES:
        raise ExplosiveError(f"The archive holds {len(entries)} files. The most is {MAX_ENTRIES}.")
    _check(file.stat().st_size, sum(entry.file_size for entry in entries), MAX_UNPACKED)
    for entry in entries:
        _check(entry.compress_size, entry.file_size, MAX_UNPACKED)
    return {entry.filename for entry in entries}


def verify_zip(file: Path) -> None:
    """A directory can understate sizes. This stops at the stated ones, and checksums then fail."""
    try:
        with zipfile.ZipFile(file) as archive:
            if any(entry.flag_bits & 1 for entry in archive.infolist()):
                raise UnreadableError("It is encrypted with a password. Save a copy without one.")
            if archive.testzip() is None:
                return
    except DAMAGE:
        pass
    raise UnreadableError("It is damaged: its content does not match its own sizes and checksums.")


def measure_gzip(file: Path) -> None:
    with suppress(*DAMAGE):
        for _ in _pieces(file, MAX_UNPACKED):
            pass


def unpack_gzip(file: Path, target: Path) -> None:
    with target.open("wb") as unpacked:
        try:
            unpacked.writelines(_pieces(file, MAX_UNPACKED_TEXT))
        except DAMAGE:
            raise UnreadableError("The gzip archive is damaged or cut short.") from None


def _pieces(file: Path, limit: int) -> Iterator[bytes]:
    size = file.stat().st_size
    with gzip.open(file) as packed:
        while piece := packed.read(MB):
            _check(size, packed.tell(), limit)
            yield piece


def _check(packed: int, unpacked: int, limit: int) -> None:
    if unpacked > limit:
        raise ExplosiveError(f"The archive is too large: it unpacks to over {limit // MB} MB.")
    if unpacked > max(HARMLESS_SIZE, packed * MAX_RATIO):
        raise ExplosiveError(
            f"The archive is too large: it unpacks to {unpacked // MB} MB or more, "
            f"over {MAX_RATIO} times its size."
        )
