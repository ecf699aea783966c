"""The sets of rules, by the names under which games are stored."""

from importlib import import_module

from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.rules import Rules

CLASSIC = "classic"


def rules_named(name: str) -> Rules[Game]:
    """Each is imported only by a game that plays it."""
    rules: Rules[Game] = import_module(f"sixrooms.rogue.{name}.rules").RULES
    return rules
