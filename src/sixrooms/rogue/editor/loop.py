"""Feeding the editor its keys, with its unsaved work kept after each."""

from functools import partial

from sixrooms.app.app import App
from sixrooms.app.context import Context
from sixrooms.app.settings import Settings
from sixrooms.hosts.terminal.loop import _Loop
from sixrooms.hosts.terminal.terminal import Terminal
from sixrooms.rogue.editor.controller import Editor
from sixrooms.rogue.editor.desk import Desk
from sixrooms.rogue.editor.screens import saving
from sixrooms.rogue.editor.unsaved import UnsavedCopies
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.screens.playing import Playing
from sixrooms.rogue.session.bindings import bindings_from
from sixrooms.rogue.session.session import Session
from sixrooms.store.store import Store

_WELCOME = "The arrows move the cursor, and Enter adds something there."


def edit_on_screen(desk: Desk, copies: UnsavedCopies, screen: Terminal, settings: Settings) -> None:
    editor = Editor(desk, partial(_play, screen, settings))
    screen.show_cursor = settings.cursor
    if works := copies.left_behind(desk.file.path, desk.file.data):
        editor.mode = saving.offer(editor.board, copies, works)
    else:
        desk.say(_welcome(desk, copies))
    while not desk.is_closed:
        screen.draw(editor.frame)
        if key := screen.read_key(editor.mode.patience if editor.mode else None):
            editor.press(key)
        else:
            editor.tick()
        had_trouble = copies.trouble
        copies.keep(desk.file.path, desk.to_keep)
        if copies.trouble and not had_trouble:
            desk.say(f"Save often: a kill would lose your work. {copies.trouble}", is_trouble=True)


def _welcome(desk: Desk, copies: UnsavedCopies) -> str:
    guess = desk.survey.draft.source.guess
    news = (
        "This is a new file. " * (desk.file.data is None),
        "Another editor has unsaved work on this file. " * copies.is_open_elsewhere,
        guess and f"The file is not UTF-8, so it is read and saved as {guess}. ",
    )
    return "".join(news) + _WELCOME


def _play(screen: Terminal, settings: Settings, game: Game) -> None:
    greeting = "This is a trial, and nothing is stored. q goes back to the editor."
    app = App(Playing(Session(game, bindings_from(settings), is_watched=True), greeting))
    _Loop(app, Context(Store(), settings), screen).run()
