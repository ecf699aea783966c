"""The shapes that attacks mark, and the ways in which they land."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from sixrooms.rogue.delve.aiming import LEAVINGS, flanks, may_enter, ray, unwalled, way_to
from sixrooms.rogue.delve.catalogue import boons_of
from sixrooms.rogue.delve.monsters.bestiary import Attack, Effect, Shape
from sixrooms.rogue.delve.shoving import can_land, throw_hero
from sixrooms.rogue.delve.state import Delve, Foe
from sixrooms.rogue.delve.wounds import hurt, slay, wound
from sixrooms.rogue.engine.events import EventKind
from sixrooms.rogue.engine.terrain.elements import pool_at
from sixrooms.rogue.engine.terrain.moving import move_hero
from sixrooms.rogue.engine.terrain.pushing import alight
from sixrooms.rogue.level.designs import Takes, Usage
from sixrooms.rogue.level.geometry import Cell, Direction
from sixrooms.rogue.level.kinds import Kind

_CRASH, _THROW = 2, 2
_FAR = range(1, 31)


class Aim(NamedTuple):
    note: str
    cells: Callable[[Delve, Foe, Attack], Sequence[Cell]]  # None, if there is no chance for it now.
    usual_reach: int | None


class Landing(NamedTuple):
    note: str
    land: Callable[[Delve, Foe], object]
    shapes: tuple[Shape, ...] = ()  # It needs one of these.


def aim(game: Delve, foe: Foe) -> Sequence[Cell]:
    attack = foe.attack
    return AIMS[attack.shape].cells(game, foe, attack) if foe.would_make(attack) else ()


def strike(game: Delve, foe: Foe) -> None:
    """What it has marked."""
    attack, marks = foe.attack, foe.marks
    LANDINGS[attack.effect].land(game, foe)
    for cell in marks if attack.leaves else ():
        LEAVINGS[attack.leaves](game, cell)
    if attack.effect is Effect.EXPLODE and game.lives(foe):
        slay(game, foe, "{monster} blows up.")


def _line(game: Delve, foe: Foe, attack: Attack) -> list[Cell]:
    here = game.hero.cell
    way = way_to(foe.cell, here)
    if not (way and attack.nearest <= foe.cell.steps_to(here) <= attack.reach):
        return []
    if here not in (cells := ray(game, foe.cell, way, attack.reach)):
        return []
    foe.facing = way
    if attack.past:
        run = ray(game, foe.cell, way, foe.cell.steps_to(here) + attack.past)
        cells = [*takewhile(partial(may_enter, game, foe), run)]
    return cells if here in cells else []


def _tee(game: Delve, foe: Foe, attack: Attack) -> list[Cell]:
    cells = _line(game, foe, attack)
    return cells and cells + unwalled(game, flanks(cells[0], foe.facing))


def _round(game: Delve, foe: Foe, _: Attack) -> list[Cell]:
    area = foe.cell.around()
    cells = area.cells() if area.holds(game.hero.cell) else []
    return unwalled(game, (cell for cell in cells if cell != foe.cell))


def _pool(game: Delve, foe: Foe, attack: Attack) -> list[Cell]:
    cells = pool_at(game.stage, foe.cell) - {foe.cell}
    return sorted(cells) if game.hero.cell in cells else _splash(game, foe, attack)


def _lob(
    shape: Callable[[Cell], Iterable[Cell]], game: Delve, foe: Foe, attack: Attack
) -> list[Cell]:
    here = game.hero.cell
    cells = shape(here) if attack.nearest <= foe.cell.steps_to(here) <= attack.reach else ()
    return unwalled(game, (cell for cell in cells if cell != foe.cell))


def _splash(game: Delve, foe: Foe, attack: Attack) -> list[Cell]:
    """It lies each way by turns, so that the dodge is not always the same."""
    way = Direction.EAST if foe.phase % 2 else Direction.NORTH
    return _lob(lambda cell: [cell, *flanks(cell, way)], game, foe, attack)


def _row_of(cell: Cell) -> list[Cell]:
    return [Cell(cell.row, cell.col + aside) for aside in range(-3, 4)]


def _column_of(cell: Cell) -> list[Cell]:
    return [Cell(cell.row + aside, cell.col) for aside in range(-2, 3)]


def baiting(game: Delve) -> int:
    """What the hero's boons add to an attack that hits another monster."""
    return sum(boon.baits for boon in boons_of(game))


def can_be_moved(game: Delve) -> bool:
    return not (game.outcome or any(boon.stands_firm for boon in boons_of(game)))


def _hit(game: Delve, foe: Foe, cells: Iterable[Cell], run_up: Sequence[Cell] = ()) -> None:
    """Whoever stands there. A rally counts from where it sets out, as its marks showed."""
    attack, rallier = foe.attack, game.rallier_of(foe)
    if run_up:
        game.show(EventKind.KNOCKED, [foe.cell, *run_up], foe, by=foe)
        game.stage.move_monster(foe, run_up[-1])
    for cell in cells:
        if cell == game.hero.cell:
            sentence = f"{{monster}} {attack.verb} you for {{amount}}."
            hurt(game, attack.damage, sentence, foe, rallier)
        elif (victim := game.stage.monsters.get(cell)) and victim is not foe:
            sentence = f"{{by}} {attack.verb} {{monster}} for {{amount}}."
            wound(game, victim, attack.damage + baiting(game), sentence, foe)


def _is_taken(game: Delve, cell: Cell) -> bool:
    return cell == game.hero.cell or cell in game.stage.monsters


def _hit_all(game: Delve, foe: Foe) -> None:
    game.show(EventKind.FLEW, foe.marks, by=foe)
    _hit(game, foe, foe.marks)


def _hit_first(game: Delve, foe: Foe) -> list[Cell]:
    """Gives the cells that it flew over."""
    path = []
    for cell in foe.marks:
        path.append(cell)
        if _is_taken(game, cell):
            break
    game.show(EventKind.FLEW, path, by=foe)
    _hit(game, foe, path[-1:])
    return path


def _charge(game: Delve, foe: Foe) -> None:
    """It runs until it meets someone, a wall or a gap. A boss stops at the brink."""
    stage, way, path, met = game.stage, foe.facing, [], []
    for cell in ray(game, foe.cell, way, len(foe.marks)):
        is_gap = stage.ground_at(cell).is_gap and not foe.flies
        if _is_taken(game, cell) or (is_gap and foe.is_boss):
            met = [cell]
            break
        path.append(cell)
        stage.tread(cell)
        if is_gap:
            break
    _hit(game, foe, met, run_up=path)
    if met:
        return
    if not foe.flies:
        alight(game, foe)
    has_room = ray(game, foe.cell, way, 1) and may_enter(game, foe, foe.cell.step(way))
    if game.lives(foe) and not has_room:
        foe.stunned = 2
        state = "winded" if foe.is_boss else "stunned"
        wound(game, foe, _CRASH, f"{{monster}} crashes for {{amount}}, and is {state}.", foe)
    elif game.lives(foe):
        game.tell_of(foe, "{monster} runs past.")


def _pull(game: Delve, foe: Foe) -> None:
    path = _hit_first(game, foe)
    if path[-1] == game.hero.cell != path[0] and can_be_moved(game) and can_land(game, path[0]):
        game.tell("{monster} drags you in.", foe)
        game.show(EventKind.SLID, path[::-1], by=foe)
        move_hero(game, path[0])


def _throw(game: Delve, foe: Foe) -> None:
    was_hit = game.hero.cell in foe.marks
    _hit_all(game, foe)
    if was_hit and can_be_moved(game):
        throw_hero(game, foe, foe.facing, _THROW)


def _swoop(game: Delve, foe: Foe) -> None:
    hero, stage, line = game.hero, game.stage, foe.marks
    perches = [cell for cell in line if cell != hero.cell and stage.is_clear(cell)]
    _hit(game, foe, line, run_up=line[: line.index(perches[-1]) + 1] if perches else ())
    wanted = [item for item in hero.pack if item.kind is not Kind.KEY]
    if hero.cell in line and wanted and game.lives(foe) and not (foe.loot or game.outcome):
        hero.pack.remove(loot := wanted[-1])
        foe.loot, loot.passed_over, loot.handled = loot, False, True
        game.tell("{monster} snatches {item}!", foe, loot)


def _burrow(game: Delve, foe: Foe) -> None:
    (cell,) = foe.marks
    if cell != game.hero.cell and game.stage.is_clear(cell):
        _hit(game, foe, (), run_up=[cell])
    else:
        _hit_all(game, foe)


AIMS = {
    Shape.LINE: Aim("a line of up to {reach} cells", _line, 6),
    Shape.TEE: Aim("a T, {reach} deep and 3 wide", _tee, 3),
    Shape.ROUND: Aim("all round itself", _round, None),
    Shape.POOL: Aim("all its pool", _pool, 0),
    Shape.SPOT: Aim("your cell", partial(_lob, lambda cell: [cell]), 8),
    Shape.SPLASH: Aim("your cell and two beside it", _splash, 8),
    Shape.RING: Aim("the four cells round you, but not yours", partial(_lob, Cell.neighbours), 8),
    Shape.ROW: Aim("seven cells of your row", partial(_lob, _row_of), 14),
    Shape.COLUMN: Aim("five cells of your column", partial(_lob, _column_of), 14),
}
_LINE = (Shape.LINE,)
LANDINGS = {
    Effect.BLAST: Landing("", _hit_all),
    Effect.MISSILE: Landing("It hits only the first in line.", _hit_first, _LINE),
    Effect.CHARGE: Landing(f"A wall stuns it and does {_CRASH}.", _charge, _LINE),
    Effect.PULL: Landing("That drags you in, even over a gap.", _pull, _LINE),
    Effect.THROW: Landing(
        f"That throws you {_THROW} cells, for 1 more if you are stopped.",
        _throw,
        (*_LINE, Shape.TEE),
    ),
    Effect.SWOOP: Landing("It snatches a thing, which it keeps till it dies.", _swoop, _LINE),
    Effect.BURROW: Landing("It comes up there if you have left.", _burrow, (Shape.SPOT,)),
    Effect.EXPLODE: Landing("That is the end of it.", _hit_all),
}


def _usage_of(aim: Aim) -> Usage:
    usage = Usage(group="shape", note=f"It marks {aim.note.format(reach='{0}')}.")
    if (reach := aim.usual_reach) is None:
        return usage
    return usage._replace(takes=(range(min(reach, 1), _FAR.stop),), usual=(str(reach),))


USAGES: dict[str, Usage] = {
    **{str(shape): _usage_of(it) for shape, it in AIMS.items()},
    **{
        str(effect): Usage(group="effect", needs=it.shapes, note=it.note or "It hits all it marks.")
        for effect, it in LANDINGS.items()
    },
    "for": Usage((range(1, 100),), note="It hits for {0}."),
    "from": Usage(
        (_FAR,),
        needs=tuple(it for it in Shape if it not in (Shape.ROUND, Shape.POOL)),
        note="It aims only from {0} steps away, or more.",
    ),
    "past": Usage((range(1, 10),), needs=_LINE, note="The line runs {0} cells past you."),
    "leaves": Usage((tuple(LEAVINGS),), note="It leaves {0} on what it marked."),
    "pause": Usage((range(10),), note="It rests for {0} turns afterwards."),
    "winds": Usage(note="It leaves the monster winded, and helpless for a while."),
    "calm": Usage(group="temper", note="It is made only at over half the monster's Hp."),
    "raging": Usage(group="temper", note="It is made only at half the monster's Hp or less."),
    "verb": Usage((Takes.WORDS,), note="Its hit in messages, such as gores."),
    "deed": Usage((Takes.WORDS,), note="The attack in messages, such as charges."),
}
