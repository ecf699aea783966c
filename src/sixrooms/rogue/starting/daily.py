"""The same Delve for everybody, on each day in UTC."""

from contextlib import suppress
from datetime import date
from hashlib import sha256

from sixrooms.app.context import Context
from sixrooms.app.screen import Screen
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.rulebooks.delve import delve_heroes
from sixrooms.rogue.saves.days import tries_at
from sixrooms.rogue.starting.kept_game import begin
from sixrooms.rogue.starting.recipes import Recipe
from sixrooms.rogue.starting.resuming import resume
from sixrooms.store.connection import StorageError

_FIRST_DAY = date(1970, 1, 1)


def todays_game(context: Context) -> Screen:
    """A try that is unfinished goes on. Piped keys get a new game, which is never stored."""
    today, tries = context.today(), []
    if context.is_watched:
        with suppress(StorageError):  # It is played unstored, and the screen will say why.
            tries = tries_at(context.store, today)
    if unfinished := [each.id for each in tries if each.goes_on]:
        return resume(context, unfinished[0])
    is_practice = bool(tries) or not context.is_watched
    return begin(context, _recipe_of(today)._replace(is_practice=is_practice))


def _recipe_of(day: str) -> Recipe:
    """The heroes take turns. The seed is too long to be one that somebody drew at random."""
    heroes = [*delve_heroes()]
    seed = 10**8 + int.from_bytes(sha256(day.encode()).digest()) % (9 * 10**8)
    hero = heroes[(date.fromisoformat(day) - _FIRST_DAY).days % len(heroes)]
    return Recipe((), Options(hero=hero), seed, f"daily {day}", day=day)
