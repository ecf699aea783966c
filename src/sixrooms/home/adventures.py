"""The list of our adventures."""

from functools import partial

from sixrooms.app.context import Context
from sixrooms.app.screen import Answer, Screen, replace
from sixrooms.app.widgets.menu import Entry, Menu
from sixrooms.errors import Refusal
from sixrooms.rogue.controls import bindings_from
from sixrooms.rogue.saves.scores import titles_won
from sixrooms.rogue.starting.adventures import adventure, file_names
from sixrooms.rogue.starting.recipes import Recipe
from sixrooms.rogue.starting.resuming import resume_or_begin


def adventure_list(context: Context) -> Screen:
    """The cursor is on the first that has yet to be finished."""

    def play(recipe: Recipe) -> Answer:
        return replace(resume_or_begin(context, recipe))

    try:
        won = titles_won(context.store)
    except Refusal:  # They can be played without the store.
        won = set()
    names = file_names()
    entries = [
        Entry(
            str(number),
            it.title + " (finished)" * (name in won),
            partial(play, it.recipe),
            it.about,
        )
        for number, (name, it) in enumerate(zip(names, map(adventure, names), strict=True), 1)
    ]
    cursor = next((index for index, name in enumerate(names) if name not in won), 0)
    return Menu("Adventures", entries, bindings_from(context.settings), cursor=cursor)
