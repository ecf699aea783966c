"""The work in hand: the draft and its history, the cursor, and what was last said."""

from sixrooms.errors import Refusal
from sixrooms.files import MAX_BYTES
from sixrooms.rogue.editor.disk import DiskFile
from sixrooms.rogue.editor.preview import LevelPreview
from sixrooms.rogue.editor.text.draft import Draft
from sixrooms.rogue.editor.text.layout import Layout, Piece, Site, Spot
from sixrooms.rogue.editor.text.outline import NEW_LEVEL
from sixrooms.rogue.roomfile.faults.warnings import LevelWarning
from sixrooms.rogue.roomfile.tokens import Token
from sixrooms.store.copies import Unsaved

_NEW_FILE = "\n".join([*NEW_LEVEL, ""]).encode()


class EditorState:
    def __init__(self, file: DiskFile) -> None:
        self.file = file
        self.layout = Layout(Draft(self._saved, file.path), file.path)
        self.spot = self.layout.start_of(0)
        self.preview = LevelPreview(self.layout, 0)
        self.warning: LevelWarning | None = None  # The one that the cursor was sent to.
        self.message = ""
        self.is_trouble = False  # Of the message.
        self.is_closed = False
        self._past: list[tuple[bytes, Spot]] = []
        self._future: list[tuple[bytes, Spot]] = []
        self._rescued: Unsaved | None = None  # An earlier editor's work, until it is saved.
        self._is_rescue_undone = False

    @property
    def unsaved(self) -> Unsaved | None:
        data = self.layout.draft.data
        return None if data == self._saved or self.is_closed else Unsaved(self.file.base, data)

    @property
    def to_keep(self) -> list[Unsaved]:
        """Undoing rescued work is a look at the file, and no decision to lose the work."""
        return [*filter(None, [self._rescued if self._is_rescue_undone else None, self.unsaved])]

    @property
    def site(self) -> Site:
        return self.layout.site(self.spot)

    @property
    def piece(self) -> Piece | None:
        if self.warning:
            return self.site.piece_of(self.warning.token)
        return next(iter(self.site.pieces_at(self.spot.cell)), None)

    @property
    def word(self) -> Token | None:
        """A warning can be about a word that is not on the map."""
        chosen = self.warning or self.piece
        return chosen.token if chosen else None

    def say(self, message: str, is_trouble: bool = False) -> None:
        self.message, self.is_trouble = message, is_trouble

    def go_to(self, spot: Spot) -> None:
        self.spot, self.warning = self.layout.nearest_spot(spot), None
        if self.preview.layout is not self.layout or self.preview.level != self.spot.level:
            self.preview = LevelPreview(self.layout, self.spot.level)

    def go_to_next_warning(self, step: int) -> None:
        if not (warnings := self.layout.file.warnings):
            self.say("There are no warnings.")
            return
        last = next((n for n, each in enumerate(warnings) if each is self.warning), -(step > 0))
        warning = warnings[(last + step) % len(warnings)]
        self.go_to(self.layout.spot_of(warning.token) or self.spot)
        self.warning = warning

    def laid_out(self, draft: Draft) -> Layout:
        """Refuses a draft that could not be opened again."""
        if len(draft.data) > MAX_BYTES:
            raise Refusal("That would take the file over its limit of 1 MB.")
        return Layout(draft, self.file.path)

    def change(
        self,
        draft: Draft,
        spot: Spot | None = None,
        since: Layout | None = None,
        keeps_rooms: bool = False,
    ) -> None:
        """All the changes that are made `since` one layout are undone together."""
        if draft.data != (before := self.layout).draft.data:
            layout = self.laid_out(draft)
            if keeps_rooms and layout.room_sizes != before.room_sizes:
                raise Refusal("That would be read as part of a room's picture.")
            self.layout = layout
            if since in (None, before):
                self._past.append((before.draft.data, self.spot))
            self._future.clear()
        self.go_to(spot or self.spot)

    def take_up(self, work: Unsaved) -> None:
        self.change(Draft(work.data, self.file.path))
        self.file.base, self._rescued = work.base, work

    def save_to(self, file: DiskFile) -> None:
        file.save(self.layout.draft.data)
        self.file = file
        if not self._is_rescue_undone:
            self._rescued = None

    def undo(self) -> None:
        self.say("Undone. U redoes it." if self._past else "There is nothing to undo.")
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self.say("Redone." if self._future else "There is nothing to redo.")
        self._travel(self._future, self._past)

    def _travel(self, source: list[tuple[bytes, Spot]], other: list[tuple[bytes, Spot]]) -> None:
        if source:
            data, spot = source.pop()
            other.append((self.layout.draft.data, spot))
            self.layout = self.laid_out(Draft(data))
            self.go_to(spot)
            if self._rescued and data == self._rescued.data:
                self._is_rescue_undone = False
            elif not self._past:
                self._is_rescue_undone = True

    @property
    def _saved(self) -> bytes:
        return _NEW_FILE if self.file.data is None else self.file.data
