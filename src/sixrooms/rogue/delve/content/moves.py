"""The heroes' moves, in whatever forms they have taken. Each says whether it could be made."""

from collections.abc import Iterable

from sixrooms.rogue.delve.able import way_of_arrow, way_of_shove, way_of_vault
from sixrooms.rogue.delve.aiming import first_in_line, flanks, ray, unwalled
from sixrooms.rogue.delve.blows import cut
from sixrooms.rogue.delve.catalogue import boons_of
from sixrooms.rogue.delve.fights.wisps import catch_on
from sixrooms.rogue.delve.monsters.foes import WINDED_TURNS
from sixrooms.rogue.delve.shoving import dash, push
from sixrooms.rogue.delve.state import Delve, Foe, Poise
from sixrooms.rogue.delve.states import TURNS, chill, ignite, is_burning
from sixrooms.rogue.delve.wounds import raise_ward, recharge, stun, wound
from sixrooms.rogue.engine.events import EventKind
from sixrooms.rogue.engine.terrain.elements import kindle
from sixrooms.rogue.engine.terrain.moving import move_hero
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell, Direction


def _has(game: Delve, form: str) -> bool:
    return form in game.hero.boons


def _touch(game: Delve, foe: Foe, damage: int, deed: str) -> None:
    cut(game, foe, damage, deed)
    for boon in boons_of(game):
        if boon.on_touch and game.lives(foe):
            boon.on_touch(game, foe)


def _dash(game: Delve, path: list[Cell]) -> None:
    catch_on(game, dash(game, path))


def _ready_again(game: Delve, form: str) -> None:
    if _has(game, form):
        recharge(game, game.hero.blows_to_go, form)


def shove(game: Delve, direction: Direction) -> bool:
    if not (path := way_of_shove(game, direction)):
        return False
    shoved = [game.stage.monsters[path[-1]]]
    _dash(game, path[:-1])
    here = game.hero.cell
    others = [way for way in DIRECTIONS if way is not direction and _has(game, "the whirlwind")]
    for way in (direction, *others):
        if beside := game.stage.monsters.get(here.step(way)):
            shoved.append(beside)
            _shove_one(game, beside, way)
    if _has(game, "the pursuit"):
        _dash(game, first_in_line(game, direction, 3)[0])
    if _has(game, "the rampart"):
        raise_ward(game, 1, "the rampart")
    if not all(map(game.lives, shoved)):
        _ready_again(game, "the encore")
    return True


def _shove_one(game: Delve, foe: Foe, way: Direction) -> None:
    is_a_giant = _has(game, "giant-killing") and foe.hit_points >= 5
    next_one = push(game, foe, way, 3)
    could_wind = _has(game, "giant-killing") and foe.is_boss and foe.marks
    if could_wind and game.hero.spends("fight giant-killing"):
        foe.marks, foe.phase, foe.stunned = (), foe.phase + 1, WINDED_TURNS
        game.tell_of(foe, "You wind {monster} (giant-killing).")
    elif foe.is_boss:
        game.tell_of(foe, "{monster} is too great to move.")
    _touch(game, foe, 2 + is_a_giant, "bruise")
    stun(game, foe)
    if _has(game, "ninepins") and next_one:
        push(game, next_one, way, 3, "ninepins")
        _touch(game, next_one, 2, "bruise")
        stun(game, next_one)
    for other in game.stage.monsters_in(foe.cell.around()) if _has(game, "the quake") else ():
        if other is not foe:
            stun(game, other, 1, "the quake")
            _touch(game, other, 0, "shake")


def vault(game: Delve, direction: Direction) -> bool:
    start, monsters = game.hero.cell, game.stage.monsters
    if not (path := way_of_vault(game, direction)):
        return False
    (*leapt, landing), was_marked = path, start in game.marked_cells
    game.show(EventKind.SLID, [start, *leapt, landing])
    game.tell("You vault.", routine=True)
    move_hero(game, landing)
    vaulted = [monsters[cell] for cell in leapt if cell in monsters]
    for foe in vaulted:
        stun(game, foe, 2)
        _touch(game, foe, 2, "cut")
    _after_a_vault(game, start, direction, vaulted)
    if was_marked and game.hero.poise is not Poise.MOVED:
        _ready_again(game, "the escape")
    catch_on(game, leapt)
    return True


def _after_a_vault(game: Delve, start: Cell, direction: Direction, vaulted: list[Foe]) -> None:
    for foe in game.foes_within(game.hero.cell, 1) if _has(game, "the pounce") else ():
        if foe not in vaulted:
            _touch(game, foe, 2, "pounce on")
    for foe in game.foes_within(start, 1) if _has(game, "the decoy") else ():
        stun(game, foe, 2, "the decoy")
    for foe in vaulted:
        if _has(game, "the trip"):
            push(game, foe, direction.opposite, 3, "the trip")
        if _has(game, "the hamstring"):
            chill(game, foe, "the hamstring")
            foe.chilled = 2 * TURNS
    if vaulted and _has(game, "the tumbler"):
        recharge(game, 1, "the tumbler")


def shoot(game: Delve, direction: Direction) -> bool:
    if not way_of_arrow(game, direction):
        return False
    others = [way for way in DIRECTIONS if way is not direction and _has(game, "the volley")]
    for way in (direction, *others):
        _shoot_along(game, way)
    if _has(game, "the backstep"):
        _dash(game, ray(game, game.hero.cell, direction.opposite, 2))
    return True


def _shoot_along(game: Delve, way: Direction) -> None:
    here, monsters = game.hero.cell, game.stage.monsters
    if path := way_of_arrow(game, way):
        game.show(EventKind.FLEW, path)
    struck = [monsters[cell] for cell in path if cell in monsters]
    for foe in reversed(struck):
        near = [it for it in game.foes_within(foe.cell, 3) if it not in struck]
        is_far = _has(game, "the long shot") and foe.cell.steps_to(here) >= 3
        _touch(game, foe, 3 + 2 * is_far, "shoot")
        if _has(game, "the net"):
            stun(game, foe, 2, "the net")
        if _has(game, "the broadhead"):
            push(game, foe, way, 2, "the broadhead")
        if _has(game, "the ricochet") and near:
            _touch(game, min(near, key=lambda it: it.cell.steps_to(foe.cell)), 1, "graze")
        is_a_trophy = _has(game, "the trophy") and not game.lives(foe)
        if is_a_trophy and game.hero.spends(f"fight the trophy {foe.kind}"):
            _ready_again(game, "the trophy")
    catch_on(game, path)


def kindle_a_line(game: Delve, direction: Direction) -> bool:
    here, is_long = game.hero.cell, _has(game, "the long flame")
    path = ray(game, here, direction, 6) if is_long else first_in_line(game, direction, 4)[0]
    if not path:
        return False
    cells = [*path]
    cells += [it for cell in path for it in flanks(cell, direction)] * _has(game, "the fan")
    cells += [it for it in here.around().cells() if it != here] * _has(game, "the circle")
    cells += [here] * _has(game, "the hearth")
    alight = [it for it in game.foes_within(here, 5) if is_burning(game, it)]
    for foe in alight if _has(game, "the flashover") else ():
        wound(game, foe, 3, "{monster} flares up for {amount} (the flashover).")
    _set_alight(game, unwalled(game, dict.fromkeys(cells)), direction)
    if _has(game, "the flicker"):
        _dash(game, path)
    return True


def _set_alight(game: Delve, cells: Iterable[Cell], direction: Direction) -> None:
    game.show(EventKind.FLEW, cells := [*cells])
    for cell in cells:
        kindle(game, cell)
    for foe in [game.stage.monsters[cell] for cell in cells if cell in game.stage.monsters]:
        _touch(game, foe, 1, "scorch")
        ignite(game, foe)
        if _has(game, "the flashover") and foe.burning:  # Or it would be out before the next flame.
            foe.burning = 2 * TURNS
        if _has(game, "the backdraft"):
            push(game, foe, direction, 2, "the backdraft")
        if _has(game, "the hex") and game.lives(foe) and not foe.is_boss:
            foe.marks, foe.pause = (), 3
    catch_on(game, cells)
