"""Reading and replacing the files that people write, and finding the ones that we ship."""

import os
import re
import stat
import sys
from codecs import BOM_UTF8
from contextlib import suppress
from typing import NamedTuple

from sixrooms.errors import Refusal

MAX_BYTES = 2**20
WATCH_SECONDS = 0.2  # Between two looks at a `WatchedFile`.

_GUESSES = {
    "sloppy-windows-1252": "Windows-1252",
    "macroman": "MacRoman",
    "utf-8-variants": "CESU-8",
}
_DRAFT_NAME = r"\.sixrooms-[0-9a-f]{8}\.new"
_MOST_RETRIES = 10


class Decoded(NamedTuple):
    text: str
    codec: str = "utf-8"

    @property
    def guess(self) -> str:
        """The name of the encoding, if it had to be assumed."""
        return _GUESSES.get(self.codec, "")

    @property
    def caveat(self) -> str:
        """What to warn of, if anything."""
        return self.guess and f"is not UTF-8, so the file is read as {self.guess}"

    def warnings(self, name: str) -> list[str]:
        if not self.guess:
            return []
        lines = enumerate(split_lines(self.text), 1)
        first = next((number for number, line in lines if not line.isascii()), 1)
        return [f"{name}:{first}: warning: this line {self.caveat}"]


class WatchedFile:
    """Read by its name and compared by its bytes, since editors save in many ways."""

    def __init__(self, path: str) -> None:
        self.path = path
        self._seen: bytes | str | None = None  # What it held, or why it could not be read.

    def news(self) -> Decoded | None:
        """Its text or a Refusal, at the first look and after each change. Otherwise None."""
        before = self._seen
        try:
            self._seen = data = read_bytes(self.path)
        except Refusal as refusal:
            self._seen = str(refusal)
            if self._seen == before:
                return None
            raise
        return None if data == before else decode(data, self.path)


def read_text(path: str, dash_is_stdin: bool = False) -> Decoded:
    return decode(read_bytes(path, dash_is_stdin), path)


def decode(data: bytes, name: str) -> Decoded:
    data = data.removeprefix(BOM_UTF8)
    if data.isascii():
        return Decoded(data.decode())
    import ftfy  # Slow to import, and most files are ASCII.

    try:
        text, codec = ftfy.guess_bytes(data)
    except UnicodeError as error:
        raise Refusal(f"{name}: starts as UTF-16, but is cut short or damaged") from error
    # ftfy also names sound UTF-8 a variant if it has the byte ED, as Korean does.
    return Decoded(text) if text.encode() == data else Decoded(text, codec)


def read_bytes(path: str, dash_is_stdin: bool = False) -> bytes:
    """What a file holds, or a refusal that names it."""
    is_stdin = dash_is_stdin and means_stdin(path)
    try:
        with open(0 if is_stdin else path, "rb", closefd=not is_stdin) as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Refusal(f"{path}: cannot be read: {error.strerror}") from error
    if len(data) > MAX_BYTES:
        raise too_large(path)
    return data


def too_large(name: str) -> Refusal:
    return Refusal(f"{name}: is over the limit of 1 MB")


def means_stdin(path: str) -> bool:
    return path == "-" and not os.path.exists(path)


def split_lines(text: str) -> list[str]:
    """Lines as an editor counts them; `str.splitlines` also breaks at form feeds and more."""
    return re.split(r"\r\n?|\n", text)


def asset_path(*names: str) -> str:
    """A file of assets/. A checkout has a link to that folder where the wheel has a copy."""
    from importlib.resources import files  # Slow to import, and most first frames show no asset.

    return str(files("sixrooms").joinpath("assets", *names))


def save_file(path: str, data: bytes) -> None:
    """Replaces the file, or the one that it links to, or refuses and leaves it as it is."""
    if os.path.exists(path) and not os.access(path, os.W_OK):
        raise Refusal(f"{path}: is read-only")
    try:
        replace_file(os.path.realpath(path), data)
    except OSError as error:
        raise Refusal(f"{path}: cannot be written: {error.strerror}") from error


def replace_file(path: str, data: bytes) -> None:
    """Whole or not at all, and with the permissions that it had."""
    clear_drafts_beside(path)
    for _ in range(_MOST_RETRIES):
        with suppress(FileNotFoundError):  # Another program cleared this draft away.
            return _replace_by_draft(path, data)
    return _replace_by_draft(path, data)


def clear_drafts_beside(path: str) -> None:
    """Those that a kill left. A save that is under way just writes its draft again."""
    folder = os.path.dirname(path) or "."
    with suppress(OSError):
        for name in os.listdir(folder):
            if re.fullmatch(_DRAFT_NAME, name):
                with suppress(OSError):
                    os.remove(os.path.join(folder, name))


def _replace_by_draft(path: str, data: bytes) -> None:
    draft = os.path.join(os.path.dirname(path), f".sixrooms-{os.urandom(4).hex()}.new")
    try:
        with open(draft, "xb") as file:
            with suppress(FileNotFoundError):
                _copy_access(path, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    finally:
        with suppress(OSError):
            os.remove(draft)


def _copy_access(original: str, copy: str) -> None:
    was = os.stat(original)
    if sys.platform != "win32":
        for owner in (-1, was.st_uid):  # Anyone may keep the group, but only root the owner.
            with suppress(PermissionError):
                os.chown(copy, owner, was.st_gid)
    os.chmod(copy, stat.S_IMODE(was.st_mode))
