"""The sets of rules, by the names under which games are stored."""

from collections.abc import Sequence
from importlib import import_module

from sixrooms.files import split_lines
from sixrooms.rogue.engine.game import Game, Options
from sixrooms.rogue.engine.rules import Rules
from sixrooms.rogue.engine.turn import new_game
from sixrooms.rogue.level.room import Plan
from sixrooms.rogue.roomfile.headers import declared_rules
from sixrooms.rogue.roomfile.reader import RoomFile, read_rooms

CLASSIC = "classic"
DELVE = "delve"


def rules_named(name: str) -> Rules[Game]:
    """Each is imported only by a game that plays it."""
    rules: Rules[Game] = import_module(f"sixrooms.rogue.{name}.rules").RULES
    return rules


def read_file(text: str, name: str, m_is_monster: bool = False, hallways: bool = False) -> RoomFile:
    """With the names of monsters and items that its own rules have."""
    rules = rules_named(DELVE if DELVE in declared_rules(split_lines(text)) else CLASSIC)
    return read_rooms(text, name, rules.names, m_is_monster, hallways)


def game_of(levels: Sequence[Plan], seed: int, options: Options, depth: int = 1) -> Game:
    """A new game, by the rules that these levels ask for."""
    asked = {DELVE in plan.story.rules for plan in levels if plan.story}
    return new_game(rules_named(DELVE if any(asked) else CLASSIC), seed, levels, options, depth)
