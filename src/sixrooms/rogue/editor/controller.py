"""From a key to what it does."""

from collections.abc import Callable
from functools import partial, reduce

from sixrooms.app import keys
from sixrooms.app.frame import Frame, Hint
from sixrooms.app.keys import Key
from sixrooms.errors import Refusal
from sixrooms.rogue.editor.desk import Desk
from sixrooms.rogue.editor.screens import menus, pages, saving, words
from sixrooms.rogue.editor.screens.board import Board
from sixrooms.rogue.editor.screens.modes import STEPS, Chooser, Deed, Mode
from sixrooms.rogue.editor.screens.palette import Palette
from sixrooms.rogue.editor.screens.solving import Solving
from sixrooms.rogue.editor.specimens import things_by_glyph
from sixrooms.rogue.editor.text.pictures import with_picture
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.rulebooks import practice_game, rules_for

_LAST_HINTS = [("S", "save"), ("?", "help"), ("q", "quit")]


class Editor:
    def __init__(self, desk: Desk, play: Callable[[Game], None]) -> None:
        self.desk = desk
        self.board = board = Board(desk)
        self.mode: Mode | None = None
        self._play = play
        self._palette = Palette(board)
        self._commands: dict[Key, Deed] = {
            keys.ENTER: self._everything,
            keys.SPACE: lambda: (self._palette.again or self._everything)(),
            "e": partial(words.edit, board),
            "m": partial(words.move, board),
            **dict.fromkeys(("x", keys.BACKSPACE), partial(words.remove, board)),
            "u": desk.undo,
            "U": desk.redo,
            "r": lambda: Chooser(f"Room {desk.spot.room + 1}", menus.room_options(board)),
            "l": lambda: Chooser(f"Level {desk.spot.level + 1}", menus.level_options(board)),
            "t": lambda: Chooser("Text and rules", menus.story_options(board)),
            **dict.fromkeys(("<", keys.PAGE_UP), partial(self._turn_level, -1)),
            **dict.fromkeys((">", keys.PAGE_DOWN), partial(self._turn_level, 1)),
            keys.TAB: partial(desk.go_to_next_warning, 1),
            keys.SHIFT_TAB: partial(desk.go_to_next_warning, -1),
            "o": lambda: pages.links_page(desk.scene),
            "p": self._play_from_the_cursor,
            "v": partial(Solving, board),
            "S": partial(saving.save, board),
            "?": pages.help_page,
            **dict.fromkeys(keys.QUIT_KEYS, partial(saving.leave, board)),
            keys.ESCAPE: lambda: desk.go_to(desk.spot),
        }

    def press(self, key: Key) -> None:
        if key.startswith(keys.ALT):  # More likely Esc, and a key close behind.
            self.press(keys.ESCAPE)
            key = key.removeprefix(keys.ALT)
        self.desk.say("")
        before = self.desk.survey.draft.source
        self._try(partial(self.mode.press if self.mode else self._press_on_the_map, key))
        after = self.desk.survey.draft.source
        if before.guess and not after.guess and not after.text.isascii():
            self.desk.say(f"{before.guess} cannot hold that text, so the file is now UTF-8.")

    def tick(self) -> None:
        if self.mode and self.mode.patience is not None:
            self._try(self.mode.tick)

    def frame(self, rows: int, cols: int) -> Frame:
        if self.mode:
            return self.mode.frame(rows, cols)
        return self.board.frame(rows, cols, [*self._hints(), *_LAST_HINTS])

    def _try(self, deed: Deed) -> None:
        try:
            self.mode = deed()
        except Refusal as refusal:
            self.desk.say(str(refusal), is_trouble=True)
            self.mode = self.mode if self.mode and self.mode.outlasts_refusals else None

    def _press_on_the_map(self, key: Key) -> Mode | None:
        desk = self.desk
        if key in self._commands:
            return self._commands[key]()
        if key in STEPS:
            desk.go_to(reduce(desk.scene.beside, STEPS[key], desk.spot))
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
        if self.desk.word:
            changes = [("e", "edit"), *[("m", "move")] * bool(self.desk.piece), ("x", "remove")]
            return [("Enter", "add"), *changes, ("u", "undo"), ("p", "play")]
        adding = [("Enter", "add"), *[("Space", "again")] * bool(self._palette.again)]
        return [*adding, ("r", "room"), ("l", "level"), ("t", "text"), ("p", "play")]

    def _everything(self) -> Mode:
        board, palette = self.board, self._palette
        whole = (
            *menus.room_options(board),
            *menus.level_options(board),
            *menus.story_options(board),
        )
        return Chooser("Add", [*palette.common(), *whole, *palette.by_name()])

    def _turn_level(self, step: int) -> None:
        desk, level = self.desk, self.desk.spot.level + step
        if not 0 <= level < len(desk.survey.levels):
            raise Refusal(f"There is no level {'below' if step > 0 else 'above'}. l adds a level.")
        desk.go_to(desk.survey.start_of(level))

    def _play_from_the_cursor(self) -> None:
        desk = self.desk
        start = desk.scene.floor_near(desk.spot)
        if not start:
            raise Refusal("The hero has nowhere to stand in this room.")
        levels = desk.survey.file.levels[:]
        rooms = tuple(
            room._replace(hero=start.cell if number == start.room else None)
            for number, room in enumerate(levels[start.level].rooms)
        )
        levels[start.level] = levels[start.level]._replace(rooms=rooms)
        self._play(
            practice_game(rules_for(levels, Options()), 0, levels, Options(), start.level + 1)
        )
        desk.say("Back in the editor. v lets the solver try.")
