"""Fire, frost, lightning and gas, and what they do to the ground and to those on it."""

import re
from collections.abc import Collection

from sixrooms.grid.cells import Grid, showing
from sixrooms.rogue.engine.events import EventKind
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.sight import look
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.cells import joined_cells, runs
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import FIRE, FLOOR, GATE, GROUND, Hazard, codes_where

_AGEING = {ord(code): ground.later.code for code, ground in GROUND.items() if ground.later}
_CHANGING = re.compile(f"[{re.escape(''.join(map(chr, _AGEING)))}]")
_HEATING = {ord(code): ground.heated.code for code, ground in GROUND.items() if ground.heated}
_FLAMING = codes_where(lambda ground: ground.hazard is Hazard.FIRE)
_HEATABLE = codes_where(lambda ground: ground.heated)


def heat(game: Game, cell: Cell) -> None:
    """A flame touches this cell."""
    if heated := game.stage.ground_at(cell).heated:
        game.stage.set_ground(cell, heated)
    if cell in game.stage.gas:
        _light_gas(game, cell)


def kindle(game: Game, cell: Cell) -> None:
    """A flame that needs no fuel, so that even bare floor burns."""
    if game.stage.ground_at(cell) is FLOOR:
        game.stage.set_ground(cell, FIRE)
    heat(game, cell)


def chill(stage: Stage[Monster], cell: Cell) -> None:
    if chilled := stage.ground_at(cell).chilled:
        stage.set_ground(cell, chilled)


def pool_at(stage: Stage[Monster], cell: Cell) -> set[Cell]:
    return joined_cells(cell, lambda each: stage.ground_at(each).conducts)


def shock(game: Game, pool: Collection[Cell]) -> None:
    for monster in tuple(game.stage.monsters.values()):
        is_there = game.stage.monsters.get(monster.cell) is monster and monster.cell in pool
        if is_there and not monster.flies:
            game.rules.harm(game, monster, Hazard.LIGHTNING)
    if game.hero.cell in pool:
        game.rules.harm(game, None, Hazard.LIGHTNING)


def release_gas(stage: Stage[Monster], cell: Cell, turns: int) -> None:
    stage.gas = stage.gas | {cell: turns}
    stage.repaint(cell)


def let_the_elements_act(game: Game) -> None:
    """Those in fire or gas are hurt first, so that nothing hurts before it has been seen."""
    stage = game.stage
    if not (stage.gas or _CHANGING.search("".join(stage.ground))):
        return
    for monster in tuple(stage.monsters.values()):
        if stage.monsters.get(monster.cell) is monster and not stage.is_sealed_off(monster.cell):
            _expose(game, monster, monster.cell)
    _expose(game, None, game.hero.cell)
    for cell in tuple(stage.gas):
        if cell in stage.gas and any(
            stage.ground_at(each).hot for each in (cell, *cell.neighbours())
        ):
            _light_gas(game, cell)
    ground, had_gas = _after_burning(stage.ground), bool(stage.gas)
    stage.gas = _after_drifting(stage)
    if had_gas or ground != stage.ground:
        stage.ground = ground
        stage.repaint_all()
        look(game)


def _expose(game: Game, monster: Monster | None, cell: Cell) -> None:
    if game.stage.ground_at(cell).hazard is Hazard.FIRE:
        game.rules.harm(game, monster, Hazard.FIRE)
    elif cell in game.stage.gas:
        game.rules.harm(game, monster, Hazard.GAS)


def _after_burning(rows: list[str]) -> list[str]:
    """Flames light the grass and melt the ice beside them, and die down."""
    if not _CHANGING.search("".join(rows)):
        return rows
    grid, after = Grid(len(rows[0])), []
    everything = grid.laid_out(rows)
    heated = grid.beside(showing(_FLAMING, everything)) & showing(_HEATABLE, everything)
    for number, row in enumerate(rows):
        aged = row.translate(_AGEING)
        for start, end in runs(grid.in_row(heated, number)):
            aged = aged[:start] + row[start:end].translate(_HEATING) + aged[end:]
        after.append(aged)
    return after


def _after_drifting(stage: Stage[Monster]) -> dict[Cell, int]:
    gas = {cell: turns - 1 for cell, turns in stage.gas.items() if turns > 1}
    for cell, turns in stage.gas.items():
        for beside in cell.neighbours():
            ground = stage.ground_at(beside)
            if (
                turns - 2 > gas.get(beside, 0)
                and (ground is GATE or not ground.stops_missiles)
                and not stage.is_sealed_off(beside)
            ):
                gas[beside] = turns - 2
    return gas


def _light_gas(game: Game, cell: Cell) -> None:
    stage = game.stage
    cloud = joined_cells(cell, stage.gas.__contains__)
    stage.gas = {each: turns for each, turns in stage.gas.items() if each not in cloud}
    game.report(EventKind.GAS_LIT)
    for each in sorted(cloud):
        kindle(game, each)
        stage.repaint(each)
