"""Reading and replacing the files that people write, and finding the ones that we ship."""

import os
import re
import stat
import sys
from contextlib import suppress

from sixrooms.errors import Refusal

MAX_BYTES = 2**20


def read_text(path: str, dash_is_stdin: bool = False) -> str:
    return read_bytes(path, dash_is_stdin).decode(errors="replace").removeprefix("\ufeff")


def read_bytes(path: str, dash_is_stdin: bool = False) -> bytes:
    """What a file holds, or a refusal that names it."""
    is_stdin = dash_is_stdin and means_stdin(path)
    try:
        with open(0 if is_stdin else path, "rb", closefd=not is_stdin) as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Refusal(f"{path}: cannot be read: {error.strerror}") from error
    if len(data) > MAX_BYTES:
        raise Refusal(f"{path}: is over the limit of 1 MB")
    return data


def means_stdin(path: str) -> bool:
    return path == "-" and not os.path.exists(path)


def split_lines(text: str) -> list[str]:
    """Lines as an editor counts them; `str.splitlines` also breaks at form feeds and more."""
    return re.split(r"\r\n?|\n", text)


def asset_path(*names: str) -> str:
    """A file of assets/, which is inside the package once installed and beside src/ before."""
    package = os.path.dirname(os.path.realpath(__file__))
    installed = os.path.join(package, "assets")
    checkout = os.path.normpath(os.path.join(package, "..", "..", "assets"))
    return os.path.join(installed if os.path.isdir(installed) else checkout, *names)


def replace_file(path: str, data: bytes) -> None:
    """Whole or not at all, and with the permissions that it had."""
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
