"""Going on with a stored game."""

from sixrooms.app.context import Context, Words
from sixrooms.app.screen import Screen
from sixrooms.errors import Refusal
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.saves.games import list_games
from sixrooms.rogue.saves.slot import Slot
from sixrooms.rogue.screens.greetings import welcome_back
from sixrooms.rogue.session.autosave import Autosave
from sixrooms.rogue.session.bindings import bindings_from
from sixrooms.rogue.session.session import Session
from sixrooms.rogue.starting import adventures
from sixrooms.rogue.starting.kept_game import KeptGame
from sixrooms.rogue.starting.recipes import Recipe, plain_title, tutorial


def resume(context: Context, game_id: int | None) -> Screen:
    """That game, or else the latest."""
    bindings, slot = bindings_from(context.settings), Slot(context.store)
    try:
        stored = slot.resume(game_id)
        others = [] if game_id else [it for it in list_games(context.store) if it.id != slot.id]
    except Refusal:
        slot.close()
        raise
    greeting = welcome_back(slot.id, slot.title, [(it.id, it.title) for it in others])
    if not (context.is_watched or game_id):
        context.report.add(resume, Words(greeting))
    session = Session(stored.game, bindings, context.is_watched)
    recipe = _recipe_of(stored.game, slot.title, stored.recap.day if stored.recap else "")
    return KeptGame(context, session, greeting, recipe, Autosave(slot, session, stored))


def _recipe_of(game: Game, title: str, day: str) -> Recipe | None:
    """None for a game of a player's own file, since the levels that it has left are not stored."""
    if game.options.tutorial:
        return tutorial()
    if day:
        return Recipe(game.rules, (), game.options, title=title, day=day)
    if title == plain_title(game.options.hero, game.seed):
        return Recipe(game.rules, (), game.options)
    return adventures.adventure(title).recipe if title in adventures.file_names() else None
