"""Feeding the editor its keys, with its unsaved work kept after each."""

from functools import partial

from sixrooms.rogue.editor.controller import Editor
from sixrooms.rogue.editor.desk import Desk
from sixrooms.rogue.editor.disk import Rescue
from sixrooms.rogue.editor.screens import saving
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.ui.loop import play_on_screen
from sixrooms.rogue.ui.session import Session
from sixrooms.settings import Settings
from sixrooms.terminal.screen import Screen

_WELCOME = "The arrows move the cursor, and Enter adds something there."


def edit_on_screen(desk: Desk, rescue: Rescue, screen: Screen, settings: Settings) -> None:
    editor = Editor(desk, partial(_play, screen, settings))
    screen.show_cursor = settings.cursor
    if work := rescue.left_behind(desk.file.data):
        editor.mode = saving.offer(editor.board, rescue, work)
    else:
        desk.say("This is a new file. " * (desk.file.data is None) + _WELCOME)
    while not desk.is_closed:
        screen.draw(editor.frame)
        if key := screen.read_key(editor.mode.patience if editor.mode else None):
            editor.press(key)
        else:
            editor.tick()
        had_trouble = rescue.trouble
        rescue.keep(desk.file.path, desk.unsaved)
        if rescue.trouble and not had_trouble:
            desk.say(f"Save often: a kill would lose your work. {rescue.trouble}", is_trouble=True)


def _play(screen: Screen, settings: Settings, game: Game) -> None:
    greeting = "This is a trial, and nothing is stored. q goes back to the editor."
    play_on_screen(Session(game), lambda: False, screen, settings, greeting)
