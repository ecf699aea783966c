"""The ways in which the hero could strike, or make their own move, told without doing it."""

from collections.abc import Callable

from sixrooms.rogue.delve.aiming import first_in_line, ray, way_to
from sixrooms.rogue.delve.blows import target_of
from sixrooms.rogue.delve.catalogue import hero_type_of
from sixrooms.rogue.delve.shoving import can_land
from sixrooms.rogue.delve.state import Delve
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell, Direction

REACH_OF_ARROW = 12


def ways_to_strike(game: Delve) -> list[Direction]:
    return [way for way in ways_to_targets(game) if target_of(game, way)]


def ways_of_own_move(game: Delve) -> list[Direction]:
    if game.hero.blows_to_go:
        return []
    can_be_made, needs_a_target = _MOVES[hero_type_of(game).move]
    ways = ways_to_targets(game) if needs_a_target else DIRECTIONS
    return [way for way in ways if can_be_made(game, way)]


def ways_to_targets(game: Delve) -> list[Direction]:
    """Those in which a monster or the wisp lies, whatever is between."""
    row, col = here = game.hero.cell
    targets = [*game.stage.monsters, *([game.wisp.cell] if game.wisp else ())]
    ways = {way_to(here, cell) for cell in targets if cell[0] == row or cell[1] == col}
    return [way for way in DIRECTIONS if way in ways]


def way_of_shove(game: Delve, way: Direction) -> list[Cell]:
    """Up to the monster, if the hero can get beside it."""
    path, foe = first_in_line(game, way, 4 if "the bull rush" in game.hero.boons else 1)
    return path if foe and (len(path) == 1 or _can_land_at_the_end(game, path[:-1])) else []


def way_of_vault(game: Delve, way: Direction) -> list[Cell]:
    """Up to where it lands. A long jump clears the furthest monster that it can."""
    is_long = "the long jump" in game.hero.boons
    path = ray(game, game.hero.cell, way, 5 if is_long else 3)
    ends = [*range(2, len(path) + 1)]
    if is_long:
        taken = [at for at, cell in enumerate(path[:-1], 1) if cell in game.stage.monsters]
        ends.sort(key=lambda end: end <= max(taken, default=0))
    return next((path[:end] for end in ends if _can_land_at_the_end(game, path[:end])), [])


def way_of_arrow(game: Delve, way: Direction) -> list[Cell]:
    """Up to where it stops, if it meets a monster or the wisp."""
    path, foe = first_in_line(game, way, REACH_OF_ARROW)
    if not (foe or (game.wisp and game.wisp.cell in path)):
        return []
    return ray(game, game.hero.cell, way, REACH_OF_ARROW) if "piercing" in game.hero.boons else path


def _can_land_at_the_end(game: Delve, path: list[Cell]) -> bool:
    """A way round is searched for only where the straight way has a gap."""
    if all(game.stage.ground_at(cell).underfoot for cell in path):
        return game.stage.is_clear(path[-1])
    return can_land(game, path[-1])


_MOVES: dict[str, tuple[Callable[[Delve, Direction], object], bool]] = {
    "shove": (way_of_shove, True),
    "vault": (way_of_vault, False),
    "shoot": (way_of_arrow, True),
    "kindle": (lambda game, way: ray(game, game.hero.cell, way, 1), False),
}
