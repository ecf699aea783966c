"""What the rules would let the hero do, beyond walking, pushing and striking.

To say that there is no way, all of it must be allowed for. Where that is hard, too much is allowed.
"""

from math import inf
from typing import NamedTuple

from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import FLOOR, LAVA, STAIRS
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.rulebooks import DELVE, is_rogue

TRAPDOOR = "trapdoor"

_ANYTHING = "anything"  # As a monster may leave behind.
_SUMMONS = "create monster"
_SURPRISES = frozenset({_ANYTHING, _SUMMONS, "polymorph"})
_COOLERS = _SURPRISES | {"cold", "flood"}
_MONSTER_MOVERS = _SURPRISES | {"striking"}  # What it knocks down a chasm lands on the next level.
_OTHER_MOVES = _COOLERS | {"fire", "teleportation"}


class Means(NamedTuple):
    """All that the hero could have come by, on this level and those above."""

    names: frozenset[str] = frozenset()
    monsters: float = 0  # The most that there could be at once.

    def with_level(self, game: Game) -> "Means":
        stage = game.stage
        lying = [item for items in stage.items.values() for item in items]
        items = [*lying, *game.hero.belongings]
        names = self.names.union(item.name for item in items if item.kind is not Kind.KEY)
        monsters: float
        if game.rules.name != DELVE:
            is_open_ended = is_rogue(game) and any(
                it.type.carries for it in game.stage.monsters.values()
            )
            monsters = len(stage.monsters) + sum(it.count for it in items if it.name == _SUMMONS)
        else:  # The Delve's monsters flood and breed, and what is dealt depends on the hero.
            is_open_ended = bool(stage.monsters) or any(
                item.kind not in (Kind.GOLD, Kind.KEY, Kind.AMULET, Kind.WEAPON) for item in lying
            )
            monsters = inf if stage.monsters else 0
        return Means(names | {_ANYTHING} if is_open_ended else names, self.monsters + monsters)

    @property
    def cools_lava(self) -> bool:
        return not self.names.isdisjoint(_COOLERS)

    @property
    def strays(self) -> float:
        """How many monsters could turn up in a room that is not their own."""
        return 0 if self.names.isdisjoint(_MONSTER_MOVERS) else self.monsters


def breaks_boulders(game: Game) -> bool:
    """Those that cannot move."""
    return game.rules.name == DELVE


def has_other_moves(game: Game, means: Means) -> bool:
    """Whether there may be a way that a `Search` does not try. Gas that lava lights melts ice."""
    stage = game.stage
    return (
        game.rules.name == DELVE  # Its heroes vault, freeze floors and melt ice.
        or not means.names.isdisjoint(_OTHER_MOVES)
        or means.strays > 0
        or "teleport trap" in stage.traps.values()
        or ("sleeping gas trap" in stage.traps.values() and LAVA.code in "".join(stage.ground))
        or not all(_is_plain(stage, room) for room in {*map(stage.room_at, stage.monsters)})
    )


def trapdoors(stage: Stage[Monster]) -> list[Cell]:
    """Those that lead down."""
    return [cell for cell, name in stage.traps.items() if name == TRAPDOOR and not stage.terms.last]


def _is_plain(stage: Stage[Monster], room: int | None) -> bool:
    """Elsewhere a monster could be led to stop a slide or shift a landing, or be shot from afar."""
    if room is None or stage.terms.hallways:
        return False
    top, left, bottom, right = floor = stage.chambers[room].walls.inside
    codes = set("".join(row[left : right + 1] for row in stage.ground[top : bottom + 1]))
    has_stairs_in_the_way = STAIRS.code in codes and len(stage.chambers) > 1
    return codes <= {FLOOR.code, STAIRS.code} and not (
        has_stairs_in_the_way or any(map(floor.holds, (*stage.boulders, *stage.traps)))
    )
