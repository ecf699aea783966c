"""The page's copies of the room files that were opened or saved in it. It is the working folder."""

import os

from sixrooms.files import read_bytes, save_file
from sixrooms.page.parcels import Parcel


class Shelf:
    def __init__(self, folder: str) -> None:
        os.makedirs(folder, exist_ok=True)
        os.chdir(folder)
        self._seen: dict[str, int] = {}

    def names(self) -> list[str]:
        return sorted(os.listdir(), key=str.lower)

    def get(self, name: str) -> Parcel:
        return Parcel(name, read_bytes(name))

    def put(self, parcel: Parcel) -> None:
        save_file(parcel.name, parcel.data)
        self.newly_saved()

    def remove(self, name: str) -> None:
        if name in self.names():
            os.remove(name)

    def newly_saved(self) -> list[str]:
        """Since it was last asked. Each save makes a new file, even of the same bytes."""
        before, self._seen = self._seen, {name: os.stat(name).st_ino for name in self.names()}
        return [name for name, identity in self._seen.items() if before.get(name) != identity]
