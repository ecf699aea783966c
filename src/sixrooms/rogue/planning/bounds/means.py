"""What the rules would let the hero do, beyond walking, pushing and striking.

To say that there is no way, all of it must be allowed for. Where that is hard, too much is allowed.
"""

from math import inf
from typing import NamedTuple

from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.cues import Cue, Verb
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import FLOOR, LAVA, STAIRS, SWITCH
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import CLEARED
from sixrooms.rogue.planning.plot import Plot, asked_for
from sixrooms.rogue.rulebooks.by_name import DELVE, is_rogue

TRAPDOOR = "trapdoor"

_ANYTHING = "anything"  # As a monster may leave behind.
_SUMMONS = "create monster"
_SURPRISES = frozenset({_ANYTHING, _SUMMONS, "polymorph"})
_COOLERS = _SURPRISES | {"cold", "flood"}
_MONSTER_MOVERS = _SURPRISES | {"striking"}  # What it knocks down a chasm lands on the next level.
_OTHER_MOVES = _COOLERS | {"fire", "teleportation"}
_OFFERS = (Kind.BOON, Kind.WARE)
_BY_CHANCE = (Kind.POTION, Kind.SCROLL, Kind.WAND, Kind.RING, Kind.WEAPON, Kind.ARMOR, Kind.FOOD)


class Means(NamedTuple):
    """All that the hero could have come by, on this level and those above."""

    names: frozenset[str] = frozenset()
    monsters: float = 0  # The most that there could be at once.

    def with_level(self, game: Game) -> "Means":
        stage = game.stage
        lying = [item for items in stage.items.values() for item in items]
        items = [*lying, *game.hero.belongings]
        made = [deed.thing for _, cue in stage.cues for deed in cue.deeds if deed.thing]
        made += [monster.drops for monster in stage.monsters.values() if monster.drops]
        names = {item.name for item in items if item.kind is not Kind.KEY}
        names.update(thing.name or "" for thing in made if thing.kind is not Kind.KEY)
        is_open_ended = any(it.kind in _BY_CHANCE and not it.name for it in made)
        monsters: float = len(stage.monsters)
        if any(it.kind is Kind.MONSTER or it.name == _SUMMONS for it in made):
            is_open_ended, monsters = True, inf
        elif is_rogue(game):
            is_open_ended |= any(it.type.carries for it in game.stage.monsters.values())
            monsters += sum(it.count for it in items if it.name == _SUMMONS)
        else:  # The Delve's monsters flood and breed, and what is dealt depends on the hero.
            kinds = {item.kind for item in lying}.union(thing.kind for thing in made)
            is_open_ended |= bool(monsters or kinds & {*_BY_CHANCE, *_OFFERS} - {Kind.WEAPON})
            monsters = inf if monsters else 0
        return Means(self.names.union(names, [_ANYTHING] * is_open_ended), self.monsters + monsters)

    @property
    def cools_lava(self) -> bool:
        return not self.names.isdisjoint(_COOLERS)

    @property
    def has_surprises(self) -> bool:
        """Whether anything that the rules know of could turn up."""
        return not self.names.isdisjoint(_SURPRISES)

    @property
    def strays(self) -> float:
        """How many monsters could turn up in a room that is not their own."""
        return 0 if self.names.isdisjoint(_MONSTER_MOVERS) else self.monsters


def breaks_boulders(game: Game) -> bool:
    """Those that cannot move."""
    return game.rules.name == DELVE


def has_other_moves(game: Game, means: Means, plot: Plot) -> bool:
    """Whether there may be a way that a `Search` does not try. Gas that lava lights melts ice."""
    stage, cues = game.stage, [cue for _, cue in plot.cues_of(game)]
    ground = "".join(stage.ground)
    has_lava = LAVA.code in ground or any(
        deed.patch and deed.patch.ground == LAVA.name for cue in cues for deed in cue.deeds
    )
    # It matters where and when a monster falls, and it can be led to keep a gate from shutting.
    is_lively = (
        bool(cues) or SWITCH.code in ground or any(it.drops for it in stage.monsters.values())
    )
    return (
        game.rules.name == DELVE  # Its heroes vault, freeze floors and melt ice.
        or not means.names.isdisjoint(_OTHER_MOVES)
        or means.strays > 0
        or "teleport trap" in stage.traps.values()
        or ("sleeping gas trap" in stage.traps.values() and has_lava)
        or not all(_is_plain(stage, room) for room in {*map(stage.room_at, stage.monsters)})
        or (is_lively and bool(stage.monsters))
        or any(map(_escapes_the_search, cues))
    )


def trapdoors(stage: Stage[Monster]) -> list[Cell]:
    """Those that lead down."""
    return [cell for cell, name in stage.traps.items() if name == TRAPDOOR and not stage.terms.last]


def _escapes_the_search(cue: Cue) -> bool:
    """Things can be dropped and taken again, or made without end. `cleared` opens at each turn."""
    return bool(asked_for(cue)) or any(
        (deed.thing and (deed.thing.kind is Kind.TRAP or not cue.happens_once))
        or (deed.verb is Verb.CLOSE and deed.text == CLEARED)
        or (deed.patch and deed.patch.lock == CLEARED)
        for deed in cue.deeds
    )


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
