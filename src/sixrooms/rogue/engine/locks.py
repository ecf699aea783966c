"""A name opens all the doors and gates that bear it: by its keys, its levers or its plates."""

from sixrooms.rogue.engine.events import EventKind
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.sight import look
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.faces import UNSEEN
from sixrooms.rogue.level.geometry import Cell, Rect
from sixrooms.rogue.level.ground import (
    DOOR,
    FLOOR,
    GATE,
    LEVER,
    LOCKED_DOOR,
    PULLED_LEVER,
    SIGN,
    Ground,
)
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import CLEARED

_OPENED = {GATE: FLOOR, LOCKED_DOOR: DOOR}


def touch(game: Game, cell: Cell) -> bool:
    """Walking into ground that is not underfoot. Whether it took a turn."""
    stage = game.stage
    ground, label = stage.ground_at(cell), stage.labels.get(cell, "")
    if ground in _OPENED:
        return _try_lock(game, label)
    if ground is LEVER:
        stage.set_ground(cell, PULLED_LEVER)
        game.report(EventKind.PULLED, name=label, routine=True)
        if left := len(bearing(stage, label, LEVER)):
            game.report(EventKind.LEVERS_MISSING, amount=left, name=label)
        else:
            open_name(game, label)
        return True
    if ground is SIGN:
        game.report(EventKind.READ_SIGN, name=label, routine=True)
    elif ground.note:
        game.report(EventKind.BARRED, name=f"{ground.name}. {ground.note}", routine=True)
    return False


def bearing(stage: Stage[Monster], name: str, *grounds: Ground) -> list[Cell]:
    return [
        cell
        for cell, label in stage.labels.items()
        if label == name and stage.ground_at(cell) in grounds
    ]


def keys_carried(game: Game, name: str) -> int:
    return sum(item.count for item in game.hero.pack if item.kind is Kind.KEY and item.name == name)


def keys_missing(game: Game, name: str) -> int:
    """A key from a level above serves for a lone key, but not for one of several."""
    stage, wanted = game.stage, game.stage.key_counts.get(name, 1)
    lying = stage.cells_holding(lambda item: item.kind is Kind.KEY and item.name == name)
    return max(wanted - keys_carried(game, name), len(lying) * (wanted > 1), 0)


def weigh_plates(game: Game, name: str) -> None:
    if bare := _bare_plates(game.stage, name):
        game.report(EventKind.PLATES_MISSING, amount=bare, name=name, routine=True)
    else:
        open_name(game, name)


def open_name(game: Game, name: str, within: Rect | None = None) -> None:
    stage = game.stage
    cells = [cell for cell in bearing(stage, name, *_OPENED) if not within or within.holds(cell)]
    if not cells:
        return
    what = "gate" if stage.ground_at(cells[0]) is GATE else "door"
    for cell in cells:
        stage.set_ground(cell, _OPENED[stage.ground_at(cell)])
        if stage.memory_of(cell) is not UNSEEN:  # It is heard to open.
            stage.sense(cell, stage.ground_at(cell))
    opened = set(cells)
    stage.labels = {cell: label for cell, label in stage.labels.items() if cell not in opened}
    game.report(EventKind.OPENED, name=what if name == CLEARED else f"{name} {what}", cells=cells)
    look(game)


def open_cleared_rooms(game: Game) -> None:
    stage = game.stage
    if CLEARED in stage.labels.values():
        for walls, *_ in stage.chambers:
            if not any(walls.holds(monster.post) for monster in stage.monsters.values()):
                open_name(game, CLEARED, within=walls)


def _try_lock(game: Game, name: str) -> bool:
    stage = game.stage
    if not (missing := keys_missing(game, name)):
        game.report(EventKind.UNLOCKED, name=name, routine=True)
        open_name(game, name)
        return True
    if name == CLEARED:
        game.report(EventKind.GUARDED, routine=True)
        return False
    game.report(EventKind.LOCKED, name=name, routine=True)
    for kind, amount in (
        (EventKind.KEYS_MISSING, missing * (name in stage.key_counts)),
        (EventKind.LEVERS_MISSING, len(bearing(stage, name, LEVER))),
        (EventKind.PLATES_MISSING, _bare_plates(stage, name)),
    ):
        if amount:
            game.report(kind, amount=amount, name=name, routine=True)
    return False


def _bare_plates(stage: Stage[Monster], name: str) -> int:
    return sum(label == name and cell not in stage.boulders for cell, label in stage.plates.items())
