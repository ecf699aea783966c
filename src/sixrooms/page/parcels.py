"""A room file packed into a few safe characters, for a link's fragment or a copy of the page."""

import html
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import NamedTuple

from sixrooms.app.text import printable
from sixrooms.errors import Refusal
from sixrooms.files import MAX_BYTES, decode, too_large
from sixrooms.rogue.level.room import Story
from sixrooms.rogue.roomfile.reader import RoomFile
from sixrooms.rogue.rulebooks.reading import read_file

PREFIX = "rooms="

_LONGEST_NAME = 100
_HEAD = r'<title>.*?</title>(\s*<script type="text/plain" id="gift">).*?(?=</script>)'


class Parcel(NamedTuple):
    name: str
    data: bytes

    def read(self) -> RoomFile:
        if len(self.data) > MAX_BYTES:
            raise too_large(self.name)
        return read_file(decode(self.data, self.name), self.name)

    def packed(self) -> str:
        data = zlib.compress(self.name.encode() + b"\n" + self.data, 9)
        return PREFIX + urlsafe_b64encode(data).decode().rstrip("=")


def plain_name(name: str) -> str:
    """One that stays in its folder, and is not hidden there."""
    name = "".join(char if char.isprintable() and char not in "/\\" else "-" for char in name)
    return name[-_LONGEST_NAME:].lstrip(". ").strip() or "rooms.txt"


def unpacked(packed: str) -> Parcel:
    """However much it would swell to, only enough is unpacked to see that it is too large."""
    inflater = zlib.decompressobj()
    try:
        data = urlsafe_b64decode(packed.removeprefix(PREFIX) + "==")
        data = inflater.decompress(data, 2 * MAX_BYTES)
    except (ValueError, zlib.error):
        data = b""
    if not inflater.eof and len(data) <= MAX_BYTES:
        raise Refusal("This link is damaged, or was cut short. Ask for it again, or for the file.")
    name, _, data = data.partition(b"\n")
    parcel = Parcel(plain_name(name.decode(errors="replace")), data)
    if not inflater.eof:
        raise too_large(parcel.name)
    return parcel


def title_of(file: RoomFile) -> str:
    return printable((file.levels[0].story or Story()).title or file.name)


def gift_of(parcel: Parcel, page: str) -> tuple[str, str]:
    """The name and the HTML of a copy of the page that starts in this file."""
    title = f"<title>{html.escape(title_of(parcel.read()))}</title>"
    copy = re.sub(_HEAD, lambda head: title + head[1] + parcel.packed(), page, count=1)
    return (parcel.name.rpartition(".")[0] or parcel.name) + ".html", copy
