"""The copies of unsaved work that outlive a kill."""

from sixrooms.errors import Refusal
from sixrooms.store.copies import Copy, Unsaved, copies_of, new_copy
from sixrooms.store.store import Store


class UnsavedCopies:
    """One editor's. Each copy is locked while its editor lives, and no other touches it."""

    def __init__(self, store: Store) -> None:
        self.trouble = ""
        self.is_open_elsewhere = False  # Known after `left_behind`.
        self._store = store
        self._own: dict[tuple[str, Unsaved], Copy] = {}
        self._found: dict[Unsaved, Copy] = {}

    def left_behind(self, path: str, on_disk: bytes | None) -> list[Unsaved]:
        """What dead editors did not save, latest first. It is held until `put_back`."""
        for copy in copies_of(self._store, path):
            if not copy.claim():
                self.is_open_elsewhere = True
                continue
            work = copy.read()
            if work and work.data != on_disk and work not in self._found:
                self._found[work] = copy
            else:
                copy.remove()
        return [*self._found]

    def take_over(self, path: str, work: Unsaved) -> None:
        self._own[path, work] = self._found.pop(work)

    def throw_away(self, work: Unsaved) -> None:
        self._found.pop(work).remove()

    def put_back(self) -> None:
        while self._found:
            self._found.popitem()[1].release()

    def keep(self, path: str, works: list[Unsaved]) -> None:
        """These become all of this editor's copies. The old go only once the new are written."""
        wanted = [(path, work) for work in works]
        self.trouble = ""
        for key in (key for key in wanted if key not in self._own):
            copy = new_copy(self._store, path)
            copy.claim()
            try:
                copy.write(key[1])
            except Refusal as error:
                self.trouble = str(error)
                copy.remove()
                return
            self._own[key] = copy
        for key in self._own.keys() - wanted:
            self._own.pop(key).remove()

    def close(self, path: str, works: list[Unsaved]) -> None:
        """Leaves these for the next editor, written again if they went missing meanwhile."""
        for key, copy in [*self._own.items()]:
            if copy.read() != key[1]:
                self._own.pop(key).remove()
        self.keep(path, works)
        self.put_back()
        while self._own:
            self._own.popitem()[1].release()
