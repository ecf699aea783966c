"""Picking a room file. The game or the editor is imported only once one is picked."""

import os
from collections.abc import Callable, Sequence
from functools import partial

from sixrooms.app.context import Context
from sixrooms.app.frame import Colour, Style
from sixrooms.app.screen import Answer, Screen, replace
from sixrooms.app.text import printable
from sixrooms.app.widgets.menu import Entry, SearchedMenu
from sixrooms.app.widgets.prompt import Prompt
from sixrooms.errors import Refusal
from sixrooms.files import asset_path

_FOLDER = Style(Colour.CYAN)
_USUAL_ENDING = ".txt"


def file_to_play(context: Context) -> Screen:
    def play(path: str) -> Answer:
        from sixrooms.rogue.starting import kept_game, loading, recipes

        return replace(kept_game.begin(context, recipes.of_files([loading.load(path)])))

    ours = Entry("", "Our first game", partial(play, asset_path("room.txt")), "six calm rooms")
    return _picker("Play", os.curdir, play, lambda _: [ours])


def file_to_edit(context: Context) -> Screen:
    def edit(path: str) -> Answer:
        from sixrooms.rogue.editor.opening import first_screen

        if not os.path.isdir(folder := os.path.dirname(path) or os.curdir):
            raise Refusal(f"there is no folder {folder}")
        return replace(first_screen(context, path))

    def ask_for_a_name(folder: str) -> Answer:
        def named(name: str) -> Answer:
            path = os.path.expanduser(with_an_ending(name))
            return edit(os.path.normpath(os.path.join(folder, path)))

        usual = unused_name(folder)
        question = f"What is the new file called? It goes in {printable(os.path.abspath(folder))}"
        return replace(Prompt(question, "", named, usual))

    def new_file(folder: str) -> list[Entry]:
        return [Entry("+", "A new file", partial(ask_for_a_name, folder), "in this folder")]

    return _picker("Edit", os.curdir, edit, new_file)


def _picker(
    verb: str,
    folder: str,
    chosen: Callable[[str], Answer],
    extras: Callable[[str], Sequence[Entry]],
) -> Screen:
    """Text files come first, then folders, and then the rest: a room file may have any name."""

    def go_to(path: str) -> Answer:
        return replace(_picker(verb, path, chosen, extras))

    def entries(names: list[str], then: Callable[[str], Answer], end: str = "") -> list[Entry]:
        paths = (os.path.normpath(os.path.join(folder, name)) for name in names)
        return [
            Entry("", printable(name) + end, partial(then, path), style=_FOLDER if end else Style())
            for name, path in zip(names, paths, strict=True)
        ]

    folders, files = _contents(folder)
    texts = [name for name in files if name.lower().endswith(_USUAL_ENDING)]
    others = [name for name in files if not name.lower().endswith(_USUAL_ENDING)]
    listed = [
        *extras(folder),
        *entries(texts, chosen),
        *entries([os.pardir, *folders], go_to, os.sep),
        *entries(others, chosen),
    ]
    place = os.path.basename(os.path.abspath(folder)) + os.sep
    return SearchedMenu(f"{verb} a file in {printable(place)}", listed)


def _contents(folder: str) -> tuple[list[str], list[str]]:
    """Its folders and its plain files, but for hidden ones."""
    try:
        names = sorted((it for it in os.listdir(folder) if not it.startswith(".")), key=str.lower)
        os.getcwd()  # A working folder that was deleted lists as empty, and has no name.
    except OSError as error:
        raise Refusal(f"{folder}: cannot be read: {error.strerror}") from error
    paths = {name: os.path.join(folder, name) for name in names}
    folders = [name for name in names if os.path.isdir(paths[name])]
    return folders, [name for name in names if os.path.isfile(paths[name])]


def with_an_ending(name: str) -> str:
    return name + _USUAL_ENDING * ("." not in os.path.basename(name))


def unused_name(folder: str) -> str:
    number = 1
    while os.path.lexists(os.path.join(folder, name := f"level-{number}{_USUAL_ENDING}")):
        number += 1
    return name
