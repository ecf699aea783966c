"""The sets of rules, by the names under which games are stored."""

from functools import cache
from typing import TYPE_CHECKING, Any, TypeGuard

from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.rules import Rules
from sixrooms.rogue.rulebooks.delve import delve_rules

if TYPE_CHECKING:
    from sixrooms.rogue.classic.state import Rogue
    from sixrooms.rogue.delve.state import Delve

CLASSIC = "classic"
DELVE = "delve"


@cache
def rules_named(name: str) -> Rules[Any]:
    """Each is imported only by a game that plays it."""
    if name == DELVE:
        return delve_rules()
    from sixrooms.rogue.classic.rules import RULES

    return RULES


def is_rogue(game: Game) -> TypeGuard["Rogue"]:
    return game.rules.name == CLASSIC


def is_delve(game: Game) -> TypeGuard["Delve"]:
    """Unlike `isinstance`, this needs no import of the Delve."""
    return game.rules.name == DELVE


def rank_in(game: Game) -> int | None:
    """None where no rank was chosen and none can be won: in Rogue, and on a file's levels."""
    return game.options.rank or (0 if is_delve(game) and game.is_dealt else None)
