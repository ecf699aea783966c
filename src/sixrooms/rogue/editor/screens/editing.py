"""The editor's own screen, the map. It sees every key, and keeps the unsaved work after each."""

from functools import partial, reduce

from sixrooms.app import keys
from sixrooms.app.context import Context, Words
from sixrooms.app.frame import Frame, Hint
from sixrooms.app.keys import Key
from sixrooms.app.screen import DONE, LEAVE, STAY, Activity, Answer, Screen, push
from sixrooms.app.widgets.menu import SearchedMenu
from sixrooms.app.widgets.prompt import Prompt
from sixrooms.errors import Refusal
from sixrooms.rogue.editor.controls import MOVES
from sixrooms.rogue.editor.level_view import LevelView
from sixrooms.rogue.editor.screens import menus, pages, saving, words
from sixrooms.rogue.editor.screens.asking import Step
from sixrooms.rogue.editor.screens.dragging import Drag
from sixrooms.rogue.editor.screens.drawing import Drawing, draw
from sixrooms.rogue.editor.screens.jumping import jump
from sixrooms.rogue.editor.screens.palette import Palette
from sixrooms.rogue.editor.screens.texts import story
from sixrooms.rogue.editor.screens.texts.commenting import comment_list
from sixrooms.rogue.editor.screens.trying.solving import Solving
from sixrooms.rogue.editor.screens.trying.trial import trial
from sixrooms.rogue.editor.state import EditorState
from sixrooms.rogue.editor.text.pictures import with_form, with_pasted
from sixrooms.rogue.editor.unsaved import UnsavedCopies
from sixrooms.rogue.roomfile.writer import Form

_TRIED_AGAIN = (Prompt, Drag, Drawing)  # They stay open after a refusal.
_LAST_HINTS = [("S", "save"), ("?", "help"), ("q", "quit")]


class Editing(Activity):
    def __init__(self, state: EditorState, context: Context) -> None:
        self._state, self._report = state, context.report
        self._view = view = LevelView(state)
        self._copies = UnsavedCopies(context.store)
        self._first_path = state.file.path
        self._has_begun = False
        self._palette = Palette(view)
        self._commands: dict[Key, Step] = {
            keys.ENTER: self._everything,
            keys.SPACE: lambda: (self._palette.again or self._everything)(),
            "e": partial(words.edit, view),
            "m": partial(words.move, view),
            **dict.fromkeys(("x", keys.BACKSPACE, keys.DELETE), partial(words.remove, view)),
            "X": partial(words.remove, view, whole=True),
            "u": state.undo,
            "U": state.redo,
            "r": lambda: SearchedMenu(f"Room {state.spot.room + 1}", menus.room_options(view)),
            "l": lambda: SearchedMenu(f"Level {state.spot.level + 1}", menus.level_options(view)),
            "t": lambda: SearchedMenu("Text and rules", menus.story_options(view)),
            **dict.fromkeys(("<", keys.PAGE_UP), partial(self._turn_level, -1)),
            **dict.fromkeys((">", keys.PAGE_DOWN), partial(self._turn_level, 1)),
            keys.TAB: partial(state.go_to_next_warning, 1),
            keys.SHIFT_TAB: partial(state.go_to_next_warning, -1),
            "i": partial(draw, view),
            "E": partial(story.events, view),
            "M": partial(story.monsters, view),
            "g": partial(jump, state),
            "#": partial(comment_list, state),
            "o": lambda: pages.links_page(state.preview),
            "p": partial(trial, state, context),
            "v": partial(Solving, view),
            "S": partial(saving.save, view),
            "?": pages.help_page,
            **dict.fromkeys(keys.QUIT_KEYS, partial(saving.leave, view)),
            keys.ESCAPE: lambda: state.go_to(state.spot),
        }

    def enter(self) -> Answer:
        if self._has_begun:
            return STAY
        state, copies, self._has_begun = self._state, self._copies, True
        if works := copies.left_behind(state.file.path, state.file.data):
            return push(saving.offer(self._view, copies, works))
        state.say(_welcome(state, copies))
        return STAY

    def route(self, key: Key, top: Screen, is_held: bool) -> Answer:
        state, before = self._state, self._state.layout.draft.source
        state.say("")
        try:
            answer = top.press(key)
        except Refusal as refusal:
            state.say(str(refusal), is_trouble=True)
            answer = STAY if isinstance(top, _TRIED_AGAIN) or top is self else DONE
        after = state.layout.draft.source
        if before.guess and not after.guess and not after.text.isascii():
            state.say(f"{before.guess} cannot hold that text, so the file is now UTF-8.")
        self._copy_unsaved_work()
        return LEAVE if state.is_closed else answer

    def press(self, key: Key) -> Answer:
        if key.startswith(keys.ALT):  # More likely Esc, and a key close behind.
            self._obey(keys.ESCAPE)
            key = key.removeprefix(keys.ALT)
        return push(self._obey(key))

    def frame(self, rows: int, cols: int) -> Frame:
        return self._view.frame(rows, cols, self.buttons())

    def buttons(self) -> list[Hint]:
        return [*self._hints(), *_LAST_HINTS]

    def keep(self) -> bool:
        """Typing is kept at a pause, when no key comes."""
        self._copy_unsaved_work()
        return False

    def close(self, after_a_bug: bool) -> None:
        """A draft is always whole, so it is kept even after a bug."""
        state, copies, path = self._state, self._copies, self._state.file.path
        copies.close(path, state.to_keep)
        news = []
        if copies.trouble:
            news.append(f"Your latest unsaved work could not be kept. {copies.trouble}")
        elif state.to_keep:
            news.append(f"Your unsaved work is kept; editing {path} again offers it.")
        if path != self._first_path:
            news.append(f"Your version is in {path}.")
        self._report.add((Editing, self._first_path))
        self._report.add((Editing, path), *map(Words, news))

    def _copy_unsaved_work(self) -> None:
        """Also after each key: an edit that has been seen, or is being played, outlives a kill."""
        state, copies, had_trouble = self._state, self._copies, self._copies.trouble
        copies.keep(state.file.path, state.to_keep)
        if copies.trouble and not had_trouble:
            state.say(f"Save often: a kill would lose your work. {copies.trouble}", is_trouble=True)

    def _obey(self, key: Key) -> Screen | None:
        state = self._state
        if key in self._commands:
            return self._commands[key]()
        if key in MOVES:
            state.go_to(reduce(state.preview.beside, MOVES[key], state.spot))
        elif isinstance(key, keys.Paste):
            self._paste(key.text)
        else:
            state.say("That key does nothing here. Enter adds things, and ? lists the keys.")
        return None

    def _paste(self, text: str) -> None:
        state, layout = self._state, self._state.layout
        if not state.site.source.picture:
            layout = state.laid_out(with_form(layout, state.spot, Form.PICTURES))
        draft = with_pasted(layout, state.spot, text, state.preview.room_picture(state.spot.room))
        if draft.data == layout.draft.data:
            state.say("The room is as in the picture already.")
            return
        state.change(draft)
        state.say(f"Room {state.spot.room + 1} is now that picture. u undoes it.")

    def _hints(self) -> list[Hint]:
        if self._state.word:
            changes = [("e", "edit"), *[("m", "move")] * bool(self._state.piece), ("x", "remove")]
            return [("Enter", "add"), *changes, ("u", "undo"), ("p", "play")]
        adding = [("Enter", "add"), *[("Space", "again")] * bool(self._palette.again)]
        parts = [("i", "draw"), ("E", "events"), ("r", "room"), ("p", "play"), ("l", "level")]
        return [*adding, *parts, ("t", "text"), ("g", "go to")]

    def _everything(self) -> Screen:
        view, palette = self._view, self._palette
        whole = (
            *menus.room_options(view),
            *menus.level_options(view),
            *menus.story_options(view),
        )
        return SearchedMenu(
            "Add", [*palette.common(), *palette.own_monsters(), *whole, *palette.rules_own()]
        )

    def _turn_level(self, step: int) -> None:
        state, level = self._state, self._state.spot.level + step
        if not 0 <= level < len(state.layout.levels):
            raise Refusal(f"There is no level {'below' if step > 0 else 'above'}. l adds a level.")
        state.go_to(state.layout.start_of(level))


def _welcome(state: EditorState, copies: UnsavedCopies) -> str:
    guess = state.layout.draft.source.guess
    news = (
        "This is a new file. " * (state.file.data is None),
        "Another editor has unsaved work on this file. " * copies.is_open_elsewhere,
        guess and f"The file is not UTF-8, so it is read and saved as {guess}. ",
    )
    return "".join(news) + "The arrows move the cursor, and Enter adds something there."
