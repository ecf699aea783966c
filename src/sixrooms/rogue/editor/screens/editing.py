"""The editor's own screen, the map. It sees every key, and keeps the unsaved work after each."""

from functools import partial, reduce

from sixrooms.app import keys
from sixrooms.app.context import Context, Words
from sixrooms.app.frame import Frame, Hint
from sixrooms.app.keys import Key
from sixrooms.app.menu import SearchedMenu
from sixrooms.app.prompt import Prompt
from sixrooms.app.screen import DONE, LEAVE, STAY, Activity, Answer, Screen, push
from sixrooms.errors import Refusal
from sixrooms.rogue.editor.desk import Desk
from sixrooms.rogue.editor.screens import menus, pages, saving, words
from sixrooms.rogue.editor.screens.asking import Step
from sixrooms.rogue.editor.screens.board import Board
from sixrooms.rogue.editor.screens.dragging import MOVES, Drag
from sixrooms.rogue.editor.screens.palette import Palette
from sixrooms.rogue.editor.screens.solving import Solving
from sixrooms.rogue.editor.screens.trial import trial
from sixrooms.rogue.editor.specimens import things_by_glyph
from sixrooms.rogue.editor.text.pictures import with_picture
from sixrooms.rogue.editor.unsaved import UnsavedCopies

_LAST_HINTS = [("S", "save"), ("?", "help"), ("q", "quit")]


class Editing(Activity):
    def __init__(self, desk: Desk, context: Context) -> None:
        self._desk, self._report = desk, context.report
        self._board = board = Board(desk)
        self._copies = UnsavedCopies(context.store)
        self._first_path = desk.file.path
        self._has_begun = False
        self._palette = Palette(board)
        self._commands: dict[Key, Step] = {
            keys.ENTER: self._everything,
            keys.SPACE: lambda: (self._palette.again or self._everything)(),
            "e": partial(words.edit, board),
            "m": partial(words.move, board),
            **dict.fromkeys(("x", keys.BACKSPACE), partial(words.remove, board)),
            "u": desk.undo,
            "U": desk.redo,
            "r": lambda: SearchedMenu(f"Room {desk.spot.room + 1}", menus.room_options(board)),
            "l": lambda: SearchedMenu(f"Level {desk.spot.level + 1}", menus.level_options(board)),
            "t": lambda: SearchedMenu("Text and rules", menus.story_options(board)),
            **dict.fromkeys(("<", keys.PAGE_UP), partial(self._turn_level, -1)),
            **dict.fromkeys((">", keys.PAGE_DOWN), partial(self._turn_level, 1)),
            keys.TAB: partial(desk.go_to_next_warning, 1),
            keys.SHIFT_TAB: partial(desk.go_to_next_warning, -1),
            "o": lambda: pages.links_page(desk.scene),
            "p": partial(trial, desk, context),
            "v": partial(Solving, board),
            "S": partial(saving.save, board),
            "?": pages.help_page,
            **dict.fromkeys(keys.QUIT_KEYS, partial(saving.leave, board)),
            keys.ESCAPE: lambda: desk.go_to(desk.spot),
        }

    def enter(self) -> Answer:
        if self._has_begun:
            return STAY
        desk, copies, self._has_begun = self._desk, self._copies, True
        if works := copies.left_behind(desk.file.path, desk.file.data):
            return push(saving.offer(self._board, copies, works))
        desk.say(_welcome(desk, copies))
        return STAY

    def route(self, key: Key, top: Screen, is_held: bool) -> Answer:
        desk, before = self._desk, self._desk.survey.draft.source
        desk.say("")
        try:
            answer = top.press(key)
        except Refusal as refusal:
            desk.say(str(refusal), is_trouble=True)
            answer = STAY if isinstance(top, Editing | Prompt | Drag) else DONE  # To try again.
        after = desk.survey.draft.source
        if before.guess and not after.guess and not after.text.isascii():
            desk.say(f"{before.guess} cannot hold that text, so the file is now UTF-8.")
        self._copy_unsaved_work()
        return LEAVE if desk.is_closed else answer

    def press(self, key: Key) -> Answer:
        if key.startswith(keys.ALT):  # More likely Esc, and a key close behind.
            self._obey(keys.ESCAPE)
            key = key.removeprefix(keys.ALT)
        return push(self._obey(key))

    def frame(self, rows: int, cols: int) -> Frame:
        return self._board.frame(rows, cols, [*self._hints(), *_LAST_HINTS])

    def close(self, after_a_bug: bool) -> None:
        """A draft is always whole, so it is kept even after a bug."""
        desk, copies, path = self._desk, self._copies, self._desk.file.path
        copies.close(path, desk.to_keep)
        news = []
        if copies.trouble:
            news.append(f"Your latest unsaved work could not be kept. {copies.trouble}")
        elif desk.to_keep:
            news.append(f"Your unsaved work is kept; editing {path} again offers it.")
        if path != self._first_path:
            news.append(f"Your version is in {path}.")
        self._report.add((Editing, self._first_path))
        self._report.add((Editing, path), *map(Words, news))

    def _copy_unsaved_work(self) -> None:
        """Not left for `keep`: an edit that has been seen, or is being played, outlives a kill."""
        desk, copies, had_trouble = self._desk, self._copies, self._copies.trouble
        copies.keep(desk.file.path, desk.to_keep)
        if copies.trouble and not had_trouble:
            desk.say(f"Save often: a kill would lose your work. {copies.trouble}", is_trouble=True)

    def _obey(self, key: Key) -> Screen | None:
        desk = self._desk
        if key in self._commands:
            return self._commands[key]()
        if key in MOVES:
            desk.go_to(reduce(desk.scene.beside, MOVES[key], desk.spot))
        elif isinstance(key, keys.Paste):
            shown, things = (
                desk.scene.room_picture(desk.spot.room),
                things_by_glyph(desk.survey.story),
            )
            desk.change(with_picture(desk.survey, desk.spot, key.text, shown, things))
            desk.say(f"Room {desk.spot.room + 1} is now as in the picture. u undoes it.")
        else:
            desk.say("That key does nothing here. Enter adds things, and ? lists the keys.")
        return None

    def _hints(self) -> list[Hint]:
        if self._desk.word:
            changes = [("e", "edit"), *[("m", "move")] * bool(self._desk.piece), ("x", "remove")]
            return [("Enter", "add"), *changes, ("u", "undo"), ("p", "play")]
        adding = [("Enter", "add"), *[("Space", "again")] * bool(self._palette.again)]
        return [*adding, ("r", "room"), ("l", "level"), ("t", "text"), ("p", "play")]

    def _everything(self) -> Screen:
        board, palette = self._board, self._palette
        whole = (
            *menus.room_options(board),
            *menus.level_options(board),
            *menus.story_options(board),
        )
        return SearchedMenu("Add", [*palette.common(), *whole, *palette.by_name()])

    def _turn_level(self, step: int) -> None:
        desk, level = self._desk, self._desk.spot.level + step
        if not 0 <= level < len(desk.survey.levels):
            raise Refusal(f"There is no level {'below' if step > 0 else 'above'}. l adds a level.")
        desk.go_to(desk.survey.start_of(level))


def _welcome(desk: Desk, copies: UnsavedCopies) -> str:
    guess = desk.survey.draft.source.guess
    news = (
        "This is a new file. " * (desk.file.data is None),
        "Another editor has unsaved work on this file. " * copies.is_open_elsewhere,
        guess and f"The file is not UTF-8, so it is read and saved as {guess}. ",
    )
    return "".join(news) + "The arrows move the cursor, and Enter adds something there."
