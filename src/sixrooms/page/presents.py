"""Starting in an adventure that came with the page, or in a link."""

from contextlib import suppress

from sixrooms.app.context import Context
from sixrooms.app.screen import Screen
from sixrooms.errors import Refusal
from sixrooms.rogue.roomfile.reader import RoomFile
from sixrooms.rogue.saves.games import list_games
from sixrooms.rogue.saves.origins import Origin, is_origin_of
from sixrooms.rogue.starting.kept_game import begin
from sixrooms.rogue.starting.recipes import of_files
from sixrooms.rogue.starting.resuming import resume


def where_it_was_left(file: RoomFile, context: Context) -> Screen:
    """A game is known by its levels, since two adventures may have one name."""
    recipe, begun = of_files([file]), []
    with suppress(Refusal):  # It can be played without the store.
        namesakes = [it.id for it in list_games(context.store) if it.title == recipe.title]
        with context.store.reading() as connection:
            origin = Origin(tuple(recipe.levels))
            begun = [game for game in namesakes if is_origin_of(connection, game, origin)]
    return resume(context, begun[0]) if begun else begin(context, recipe)
