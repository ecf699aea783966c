"""Saving, leaving, and taking up work that was left unsaved."""

import os

from sixrooms.app import keys
from sixrooms.app.screen import Screen
from sixrooms.errors import Refusal
from sixrooms.rogue.editor.disk import DiskFile
from sixrooms.rogue.editor.level_view import LevelView
from sixrooms.rogue.editor.screens.asking import Question, ask
from sixrooms.rogue.editor.unsaved import UnsavedCopies
from sixrooms.store.copies import Unsaved


def save(view: LevelView, and_leave: bool = False) -> Screen | None:
    """Where the file cannot be replaced, the work goes to a new one, so both versions live."""
    state = view.state

    def save_to(file: DiskFile) -> None:
        state.save_to(file)
        state.is_closed = and_leave
        state.say(f"Saved {file.path}.")

    def save_as(typed: str) -> None:
        if not typed or os.path.lexists(path := os.path.expanduser(typed)):
            raise Refusal("That name is taken. Give the name of a new file.")
        save_to(DiskFile(path))

    try:
        save_to(state.file)
    except Refusal as refusal:
        cause = str(refusal).removeprefix(f"{state.file.path}: ")
        question = f"Not saved: the file {cause}. Save your version under another name?"
        return ask(view, question, state.file.spare_path(), save_as)
    return None


def leave(view: LevelView) -> Screen | None:
    def close() -> None:
        view.state.is_closed = True

    if not view.state.unsaved:
        close()
        return None
    return Question(
        view,
        "Save your changes before leaving?",
        {
            "y": ("save and leave", lambda: save(view, and_leave=True)),
            "n": ("throw them away", close),
            keys.ESCAPE: ("stay", lambda: None),
        },
    )


def offer(view: LevelView, copies: UnsavedCopies, works: list[Unsaved]) -> Screen:
    state, (work, *older) = view.state, works

    def take_up() -> None:
        state.take_up(work)
        copies.take_over(state.file.path, work)
        copies.put_back()
        more = " Older unsaved work is offered next time." * bool(older)
        state.say(f"Your unsaved work is back. u goes to the file as it is on disk.{more}")

    def throw_away() -> Screen | None:
        copies.throw_away(work)
        return offer(view, copies, older) if older else None

    since = " The file has changed since." * (work.base != state.file.base)
    count = f" This is the latest of {len(works)} copies." * bool(older)
    return Question(
        view,
        f"An earlier editor left unsaved work on this file.{since}{count} Take it up?",
        {
            "y": ("take it up", take_up),
            "n": ("throw it away", throw_away),
            keys.ESCAPE: ("ask me next time", copies.put_back),
            "q": ("quit", lambda: leave(view)),
        },
    )
