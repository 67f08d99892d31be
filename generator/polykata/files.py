"""Reading files as people save them, and writing files so that nothing is half written."""

import codecs
import os
import stat
from pathlib import Path

from polykata.model.errors import Unusable

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def shown(path: Path) -> str:
    """The path for a message: relative when it lies below the current folder."""
    try:
        here = os.getcwd()
    except OSError:
        return str(path)
    return "." if str(path) == here else str(path).removeprefix(os.path.join(here, ""))


def size_text(size: int) -> str:
    return f"{size / 2**20:g} MB" if size >= 2**20 else f"{size / 2**10:g} kB"


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        # A named pipe would block for ever.
        if not stat.S_ISREG((status := path.stat()).st_mode):
            raise Unusable(shown(path), "this is not an ordinary file", "name a file")
        with path.open("rb") as file:
            # Asking for the whole limit would have that much allocated, for every file.
            data = file.read(min(status.st_size, limit) + 1)
            if len(data) > status.st_size:
                data += file.read(limit + 1 - len(data))
    except OSError as error:
        problem = f"cannot be read ({error.strerror})"
        raise Unusable(shown(path), problem, "check its name and permissions") from None
    if len(data) > limit:
        raise Unusable(shown(path), f"is over the limit of {size_text(limit)}", "make it smaller")
    return data


def read_text(path: Path, limit: int) -> str:
    return decode_text(read_bytes(path, limit), shown(path))


def decode_text(data: bytes, name: str, legacy: str = "cp1252") -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a BOM, or else `legacy`. Lines end in LF."""
    try:
        text = data.decode(_wide_encoding(data) or "utf-8")
    except UnicodeDecodeError:
        try:
            text = data.decode(legacy)
        except (UnicodeError, LookupError):
            text = data.decode("latin-1")
    if "\0" in text:
        raise Unusable(name, "this is not a text file", "save it as plain text, in UTF-8")
    # Old DOS tools end a file with Ctrl-Z.
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _wide_encoding(data: bytes) -> str | None:
    for bom, encoding in _BOMS:
        if data.startswith(bom):
            return encoding
    head = data[:400]
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) * 4 > len(head):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def write_atomically(path: Path, content: str | bytes) -> None:
    """A reader sees the old file or the new one, whatever happens. Raises OSError."""
    data = content.encode() if isinstance(content, str) else content
    target = os.path.realpath(path) if os.path.islink(path) else os.fspath(path)
    folder = os.path.dirname(target) or os.curdir
    if not os.path.isdir(folder):
        path.parent.mkdir(parents=True, exist_ok=True)
    draft = os.path.join(folder, f".polykata-{os.urandom(6).hex()}.tmp")
    try:
        with open(draft, "wb") as file:
            file.write(data)
        if os.path.exists(target):
            os.chmod(draft, stat.S_IMODE(os.stat(target).st_mode))
        os.replace(draft, target)
    except BaseException as error:
        Path(draft).unlink(missing_ok=True)
        if isinstance(error, OSError):
            error.filename = str(path)
        raise


def cache_folder() -> Path:
    """Where polykata keeps what it can make again. It may be missing or read-only."""
    if chosen := os.environ.get("POLYKATA_CACHE"):
        return Path(chosen).absolute()
    base = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    return Path(base, "polykata").absolute()
