"""Going on with a stored game."""

from contextlib import suppress

from sixrooms.app.context import Context, Words
from sixrooms.app.screen import Screen, replace
from sixrooms.app.widgets.menu import Entry, Menu
from sixrooms.errors import Refusal
from sixrooms.rogue.controls import bindings_from
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.saves.games import list_games
from sixrooms.rogue.saves.slot import Slot
from sixrooms.rogue.screens.greetings import welcome_back
from sixrooms.rogue.session.autosave import Autosave
from sixrooms.rogue.session.session import Session
from sixrooms.rogue.starting.kept_game import KeptGame, begin
from sixrooms.rogue.starting.recipes import Recipe, plain_title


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
    session.prefer(context.settings.view)
    day = stored.recap.day if stored.recap else ""
    recipe = _recipe_of(slot, stored.game, day)
    kept = KeptGame(context, session, greeting, recipe, Autosave(slot, session, stored))
    # Before format 3, only its title tells whether a game had files.
    seems_as_dealt = day or _has_a_plain_title(slot, stored.game)
    is_as_dealt = recipe.is_the_delve_as_dealt if recipe else seems_as_dealt
    if is_as_dealt:
        kept.open_the_book()
    return kept


def resume_or_begin(context: Context, recipe: Recipe) -> Screen:
    """Asks which, if a game of that title is unfinished."""
    waiting = []
    with suppress(Refusal):  # It can be played without the store.
        waiting = [game for game in list_games(context.store) if game.title == recipe.title]
    if not waiting:
        return begin(context, recipe)
    game_id, where = waiting[0].id, f"on level {waiting[0].depth}"
    entries = [
        Entry("c", "Continue", lambda: replace(resume(context, game_id)), where),
        Entry("n", "Start again", lambda: replace(begin(context, recipe)), "the other is kept"),
    ]
    return Menu("You have begun this before", entries, bindings_from(context.settings))


def _recipe_of(slot: Slot, game: Game, day: str) -> Recipe | None:
    if slot.origin is None:
        return None
    title = "" if _has_a_plain_title(slot, game) else slot.title
    return Recipe(options=game.options, title=title, day=day, **slot.origin._asdict())


def _has_a_plain_title(slot: Slot, game: Game) -> bool:
    return slot.title == plain_title(game.options.hero, game.seed)
