"""The shapes that attacks mark, and the usual ways in which they land."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import takewhile

from sixrooms.rogue.delve.catalogue import OnFoe, Straight, attack_of
from sixrooms.rogue.delve.shoving import can_land, throw_hero
from sixrooms.rogue.delve.state import Delve, Foe
from sixrooms.rogue.delve.wounds import hurt, wound
from sixrooms.rogue.engine.elements import pool_at
from sixrooms.rogue.engine.events import EventKind
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.pushing import alight
from sixrooms.rogue.engine.walking import move_hero
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell, Direction
from sixrooms.rogue.level.ground import FLOOR, GRASS, LAVA, RIME, WATER, Hazard


def way_to(start: Cell, target: Cell) -> Direction | None:
    """If they are in one row or column."""
    if start.row == target.row and start != target:
        return Direction.WEST if target.col < start.col else Direction.EAST
    if start.col == target.col and start != target:
        return Direction.NORTH if target.row < start.row else Direction.SOUTH
    return None


def ray(game: Game, start: Cell, direction: Direction, length: int) -> list[Cell]:
    """Up to a wall or a boulder, through any creature."""
    stage, cells, cell = game.stage, list[Cell](), start.step(direction)
    while len(cells) < length and not (
        stage.ground_at(cell).stops_missiles or cell in stage.boulders
    ):
        cells.append(cell)
        cell = cell.step(direction)
    return cells


def first_in_line(game: Delve, direction: Direction, length: int) -> tuple[list[Cell], Foe | None]:
    """From the hero: the cells up to the first monster, and that monster."""
    path = ray(game, game.hero.cell, direction, length)
    for count, cell in enumerate(path, 1):
        if foe := game.stage.monsters.get(cell):
            return path[:count], foe
    return path, None


def flanks(cell: Cell, direction: Direction) -> list[Cell]:
    return [cell.step(side) for side in DIRECTIONS if side.is_vertical != direction.is_vertical]


def unwalled(game: Game, cells: Iterable[Cell]) -> list[Cell]:
    return [cell for cell in cells if not game.stage.ground_at(cell).stops_missiles]


class Line(Straight):
    """Marks along its row or column, when the hero is within `length`.

    With `past`, the marks end that far beyond the hero, so that what runs down them stays near.
    """

    def __init__(self, length: int, nearest: int = 1, wide: bool = False, past: int = 0) -> None:
        self.length, self.nearest, self.wide, self.past = length, nearest, wide, past

    def __call__(self, game: Delve, foe: Foe) -> list[Cell]:
        here = game.hero.cell
        way = way_to(foe.cell, here)
        if not (way and self.nearest <= foe.cell.steps_to(here) <= self.length):
            return []
        if here not in (cells := ray(game, foe.cell, way, self.length)):
            return []
        foe.facing = way
        if self.past:
            run = ray(game, foe.cell, way, foe.cell.steps_to(here) + self.past)
            cells = [*takewhile(partial(may_enter, game, foe), run)]
            return cells if here in cells else []
        return cells + unwalled(game, flanks(cells[0], way)) if self.wide else cells


def lob(shape: Callable[[Cell], Iterable[Cell]], reach: int) -> Callable[[Delve, Foe], list[Cell]]:
    """Marks round the hero, from anywhere within reach."""

    def aim(game: Delve, foe: Foe) -> list[Cell]:
        here = game.hero.cell
        cells = shape(here) if foe.cell.steps_to(here) <= reach else ()
        return unwalled(game, (cell for cell in cells if cell != foe.cell))

    return aim


def all_round(game: Delve, foe: Foe) -> list[Cell]:
    area = foe.cell.around()
    return (
        unwalled(game, (it for it in area.cells() if it != foe.cell))
        if area.holds(game.hero.cell)
        else []
    )


def pool(game: Delve, foe: Foe) -> list[Cell]:
    cells = pool_at(game.stage, foe.cell) - {foe.cell}
    return sorted(cells) if game.hero.cell in cells else []


def may_enter(game: Delve, foe: Foe, cell: Cell) -> bool:
    """A boss keeps to its arena, since a hallway would leave the hero no room to dodge."""
    room = game.stage.room_at(foe.post) if foe.breed.is_boss else None
    if room is None:
        return True
    arena = game.stage.chambers[room].walls.inside
    return arena.holds(cell) or not arena.holds(foe.cell)  # A stored game may have one outside.


def power(game: Delve, foe: Foe, damage: int) -> int:
    return damage + bool(game.rallier_of(foe))


def hit(game: Delve, foe: Foe, cells: Iterable[Cell], run_up: Sequence[Cell] = ()) -> None:
    """Whoever stands there. A rally counts from where it sets out, as its marks showed."""
    attack, rallier = attack_of(foe), game.rallier_of(foe)
    if run_up:
        game.show(EventKind.KNOCKED, [foe.cell, *run_up], foe, by=foe)
        game.stage.move_monster(foe, run_up[-1])
    for cell in cells:
        if cell == game.hero.cell:
            sentence = f"{{monster}} {attack.verb} you for {{amount}}."
            hurt(game, attack.damage, sentence, foe, rallier)
        elif (victim := game.stage.monsters.get(cell)) and victim is not foe:
            sentence = f"{{by}} {attack.verb} {{monster}} for {{amount}}."
            wound(game, victim, attack.damage, sentence, foe)


def is_taken(game: Delve, cell: Cell) -> bool:
    return cell == game.hero.cell or cell in game.stage.monsters


def hit_all(game: Delve, foe: Foe) -> None:
    game.show(EventKind.FLEW, foe.marks, by=foe)
    hit(game, foe, foe.marks)


def hit_first(game: Delve, foe: Foe) -> list[Cell]:
    """Gives the cells that it flew over."""
    path = []
    for cell in foe.marks:
        path.append(cell)
        if is_taken(game, cell):
            break
    game.show(EventKind.FLEW, path, by=foe)
    hit(game, foe, path[-1:])
    return path


def leaving(change: Callable[[Delve, Cell], object]) -> OnFoe:
    """Hits all that it marked, and changes the ground there."""

    def land(game: Delve, foe: Foe) -> None:
        marks = foe.marks
        hit_all(game, foe)
        for cell in marks:
            change(game, cell)

    return land


def charge(game: Delve, foe: Foe) -> None:
    """It runs until it meets someone, a wall or a gap. A boss stops at the brink."""
    stage, way, path, met = game.stage, foe.facing, [], []
    for cell in ray(game, foe.cell, way, len(foe.marks)):
        is_gap = stage.ground_at(cell).is_gap
        if is_taken(game, cell) or (is_gap and foe.is_boss):
            met = [cell]
            break
        path.append(cell)
        stage.tread(cell)
        if is_gap:
            break
    hit(game, foe, met, run_up=path)
    if met:
        return
    alight(game, foe)
    has_room = ray(game, foe.cell, way, 1) and may_enter(game, foe, foe.cell.step(way))
    if game.lives(foe) and not has_room:
        foe.stunned = 2
        wound(game, foe, 2, "{monster} crashes for {amount}, and is stunned.", foe)


def pull(game: Delve, foe: Foe) -> None:
    path = hit_first(game, foe)
    if path[-1] == game.hero.cell != path[0] and not game.outcome and can_land(game, path[0]):
        game.tell("{monster} drags you in.", foe)
        game.show(EventKind.SLID, path[::-1], by=foe)
        move_hero(game, path[0])


def swat(game: Delve, foe: Foe) -> None:
    was_hit = game.hero.cell in foe.marks
    hit_all(game, foe)
    if was_hit and not game.outcome:
        throw_hero(game, foe, foe.facing, 2)


def flood(game: Game, cell: Cell) -> None:
    ground = game.stage.ground_at(cell)
    if ground is LAVA:
        game.stage.set_ground(cell, FLOOR)
    elif ground in (FLOOR, GRASS) or ground.hazard is Hazard.FIRE:
        game.stage.set_ground(cell, WATER)


def frost(game: Game, cell: Cell) -> None:
    ground = game.stage.ground_at(cell)
    if ground is FLOOR or ground.hazard is Hazard.FIRE:
        game.stage.set_ground(cell, RIME)


def sprout(game: Game, cell: Cell) -> None:
    if game.stage.ground_at(cell) is FLOOR and cell != game.hero.cell:
        game.stage.set_ground(cell, GRASS)
