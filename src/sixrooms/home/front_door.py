"""The home screen. What it leads to is imported when it is chosen, so that it comes up at once."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from sixrooms.app import art, keys
from sixrooms.app.context import Context
from sixrooms.app.frame import BOLD, Colour, Frame, Hint, Style
from sixrooms.app.keys import Key
from sixrooms.app.screen import DONE, LEAVE, STAY, Activity, Answer, Screen, push
from sixrooms.app.text import shortened
from sixrooms.app.widgets.menu import Entry, Menu
from sixrooms.app.widgets.pager import TOP
from sixrooms.errors import Refusal
from sixrooms.home import banner
from sixrooms.home.lists import game_name, notice
from sixrooms.home.ways_in import WAYS_IN, WayIn, go_on
from sixrooms.rogue.controls import DEFAULT_BINDINGS, Command, bindings_from

_TITLE = "Six Rooms"
_NOTE_COLS = 56
_MARGIN = 2
_KEY_STYLE = Style(Colour.YELLOW, bold=True)


class Home(Menu, Activity):
    def __init__(self, context: Context, ways_in: Sequence[WayIn] = WAYS_IN) -> None:
        super().__init__(_TITLE, [], back=STAY)
        self._context, self._ways_in = context, ways_in
        self._waiting: list[Entry] = []  # The game to go on with, if there is one.
        self._bindings = DEFAULT_BINDINGS
        self._is_stale = True
        self._list_entries()

    def enter(self) -> Answer:
        """The settings may have changed, and so may the games that wait."""
        self._is_stale = True
        return STAY

    def route(self, key: Key, top: Screen, is_held: bool) -> Answer:
        quits = key != keys.ENTER and bindings_from(self._context.settings).quits(key)
        if quits and not top.takes_text:
            return LEAVE if top is self else DONE
        try:
            return top.press(key)
        except Refusal as refusal:
            return push(notice(refusal))

    def keep(self) -> bool:
        if not self._is_stale:
            return False
        from sixrooms.rogue.saves.games import list_games

        self.keymap = self._bindings = bindings_from(self._context.settings)
        was_waiting, self._waiting, self._is_stale = self._waiting, [], False
        with suppress(Refusal):  # The records say what is wrong with the store.
            for game in list_games(self._context.store)[:1]:
                where = f", on level {game.depth} at turn {game.turns}"
                note = shortened(game_name(game.title), _NOTE_COLS - len(where)) + where
                self._waiting = [self._entry("c", "Continue", partial(go_on, game.id), note)]
        self._list_entries()
        if [it.note for it in self._waiting] != [it.note for it in was_waiting]:
            self.cursor = 0 if self._waiting else max(self.cursor - 1, 0)
        return True

    def frame(self, rows: int, cols: int) -> Frame:
        needed = max(banner.ROWS + len(self.entries) + 1, art.PAGE_ROWS)
        if rows < needed or cols < art.PAGE_COLS:
            frame = Frame(rows, cols)
            frame.put(0, 0, _TITLE, _KEY_STYLE)
            self.put_list(frame, TOP, rows - 1)
            frame.put_hints(self.hints())
            return frame
        page = Frame(min(rows, needed + 1), art.PAGE_COLS)
        listing = Frame(page.rows, page.cols - _MARGIN)
        top = page.rows - len(self.entries) - 2  # The others stay put when Continue comes.
        self.put_list(listing, top, page.rows - 1)
        listing.put_hints(self.hints())
        picture = banner.lines()[page.rows == needed :]  # Its top row can be spared.
        page.lines[: len(picture)] = picture
        art.put_lines(page, 0, _MARGIN, listing.lines)
        page.adopt_targets(listing, 0, _MARGIN)
        page.cursor = (row := top + self.cursor), _MARGIN + 1
        page.put(row, _MARGIN - 1, "►", _KEY_STYLE)
        return art.centred(page, rows, cols)

    def hints(self) -> list[Hint]:
        return [*super().hints()[:-1], self._bindings.hint(Command.QUIT)]

    def _list_entries(self) -> None:
        self.entries = [*self._waiting, *(self._entry(*way) for way in self._ways_in)]

    def _entry(self, key: Key, text: str, open_: Callable[[Context], Screen], note: str) -> Entry:
        """A letter that browses or quits chooses nothing."""
        is_taken = self._bindings.quits(key) or self._bindings.arrow(key) in (keys.UP, keys.DOWN)
        return Entry(
            "" if is_taken else key,
            text,
            lambda: push(open_(self._context)),
            note,
            style=BOLD,
            key_style=_KEY_STYLE,
        )
