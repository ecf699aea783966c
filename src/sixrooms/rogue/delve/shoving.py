"""Pushing monsters, and being pushed."""

from math import dist

from sixrooms.grammar import aside
from sixrooms.rogue.delve.catalogue import (
    WEAPONS,
    School,
    boons_of,
    has_a_source_of,
    has_stepped,
)
from sixrooms.rogue.delve.state import Delve, Foe
from sixrooms.rogue.delve.wounds import can_be_hurt, hurt, wound
from sixrooms.rogue.engine.events import EventKind
from sixrooms.rogue.engine.terrain.moving import move_hero
from sixrooms.rogue.engine.terrain.pushing import knock
from sixrooms.rogue.engine.things import Mood
from sixrooms.rogue.level.cells import joined_cells
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell, Direction

_SLAM = 2


def push(game: Delve, foe: Foe, direction: Direction, cells: int, boon: str = "") -> Foe | None:
    """By the hero. It loses its aim, and is hurt if something stops it.

    A boss does not budge, but feels the boons that work on a push.
    Gives the monster that it ran into.
    """
    if not can_be_hurt(game, foe):
        return None
    other = None if foe.is_boss else _send_flying(game, foe, direction, cells, boon)
    for each in boons_of(game):
        if each.on_push and game.lives(foe):
            each.on_push(game, foe)
    has_stepped(game, foe, foe.cell)
    return other


def push_away(game: Delve, foe: Foe, cells: int) -> None:
    """The way in which it is further from the hero."""
    here = game.hero.cell
    push(game, foe, min(DIRECTIONS, key=lambda way: dist(here.step(way), foe.cell)), cells)


def _send_flying(game: Delve, foe: Foe, direction: Direction, cells: int, boon: str) -> Foe | None:
    foe.marks, foe.mood = (), Mood.HUNTING
    game.tell_of(foe, f"You push {{monster}} {direction.name.lower()}{aside([boon])}.")
    went_all_the_way, other = knock(game, foe, direction, cells), None
    if not went_all_the_way and game.lives(foe):
        if other := game.stage.monsters.get(foe.cell.step(direction)):
            wound(game, other, 1, "{by} slams into {monster} for {amount}.", foe)
        slam(game, foe, _SLAM)
    return other


def slam(game: Delve, foe: Foe, damage: int, cause: str = "") -> None:
    wound(game, foe, damage, f"{{monster}} is slammed for {{amount}}{aside([cause])}.")
    for boon in boons_of(game):
        if boon.on_slam and game.lives(foe):
            boon.on_slam(game, foe)


def can_push(game: Delve) -> bool:
    weapon = game.hero.weapon
    return (
        has_a_source_of(game, School.FORCE)
        or any(boon.pushes for boon in boons_of(game))
        or (weapon is not None and WEAPONS[weapon.name].pushes)
    )


def throw_hero(game: Delve, foe: Foe, direction: Direction, cells: int) -> None:
    """The hero stops at the brink of a gap, and is hurt by whatever is in the way."""
    stage, path, is_stopped = game.stage, [game.hero.cell], False
    while len(path) <= cells or stage.ground_at(path[-1]).slides:
        if is_stopped := not stage.is_clear(cell := path[-1].step(direction)):
            break
        path.append(cell)
    if len(path) > 1:
        game.tell("{monster} throws you back.", foe)
        game.show(EventKind.SLID, path, by=foe)
        move_hero(game, path[-1])
    if is_stopped:
        hurt(game, 1, "You are slammed to a stop for {amount}.", foe)


def dash(game: Delve, path: list[Cell]) -> list[Cell]:
    """As far along it as the hero could have walked. Gives the cells passed, if any."""
    if not (landing := next((cell for cell in reversed(path) if can_land(game, cell)), None)):
        return []
    game.show(EventKind.SLID, passed := [game.hero.cell, *path[: path.index(landing) + 1]])
    move_hero(game, landing)
    return passed


def can_land(game: Delve, cell: Cell) -> bool:
    """Only where the hero could have walked, so that no leap or pull strands anyone."""
    stage, here = game.stage, game.hero.cell
    near = here.around(12)
    return (
        stage.is_clear(cell)
        and not stage.is_sealed_off(cell)
        and cell
        in joined_cells(here, lambda each: near.holds(each) and stage.ground_at(each).underfoot)
    )
