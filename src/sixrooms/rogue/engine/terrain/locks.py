"""A name opens all the doors and gates that bear it: by keys, levers, plates or events."""

from collections.abc import Iterable
from functools import cache

from sixrooms.rogue.engine.events import EventKind
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.sight import look
from sixrooms.rogue.engine.stage import Stage, free_floor
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.cues import When
from sixrooms.rogue.level.faces import UNSEEN
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import (
    DOOR,
    FLOOR,
    GATE,
    LEVER,
    LOCKED_DOOR,
    PERSON,
    PULLED_LEVER,
    SIGN,
    SWITCH,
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
    if ground is SWITCH:
        game.report(EventKind.THREW_SWITCH, name=label, routine=True)
        (close_name if label in stage.opened else open_name)(game, label)
        return True
    if ground is PERSON:
        if stage.cues:
            stage.signal(When.TALK, cell)
        else:
            game.report(EventKind.SILENT, name=label)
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


def name_in(name: str, room: int | None) -> str:
    """Each room has a `cleared` of its own."""
    return f"{name} {room}" if name == CLEARED and room is not None else name


def open_name(game: Game, name: str, room: int | None = None) -> None:
    stage, own_name = game.stage, name_in(name, room)
    cells = [*_of_that_room(stage, name, room, bearing(stage, name, *_OPENED))]
    if cells or own_name not in stage.opened:
        stage.opened |= {own_name}
        game.open_names |= {name} - {CLEARED}
        stage.signal(When.OPEN, own_name)
    if not cells:
        return
    game.report(EventKind.OPENED, name=_lock_at(stage, cells[0], name), cells=cells)
    for cell in cells:
        _swing(stage, cell, _OPENED[stage.ground_at(cell)])
    opened = dict.fromkeys(cells, name)
    stage.labels = {cell: label for cell, label in stage.labels.items() if cell not in opened}
    stage.open_locks = stage.open_locks | opened
    look(game)


def close_name(game: Game, name: str, room: int | None = None) -> None:
    stage, own_name = game.stage, name_in(name, room)
    if name in game.open_names or own_name in stage.opened:
        stage.opened -= {own_name}
        game.open_names -= {name}
        stage.signal(When.CLOSE, own_name)
    locks = (it for it, its_name in stage.open_locks.items() if its_name == name)
    if cells := [it for it in _of_that_room(stage, name, room, locks) if not is_occupied(game, it)]:
        shut(game, cells, name)
        game.report(EventKind.SHUT, name=_lock_at(stage, cells[0], name), cells=cells)
        look(game)


def shut(game: Game, cells: list[Cell], name: str) -> None:
    stage, labels = game.stage, dict.fromkeys(cells, name)
    for cell in cells:
        _swing(stage, cell, LOCKED_DOOR if stage.ground_at(cell) is DOOR else GATE)
    stage.labels = stage.labels | labels
    stage.open_locks = {cell: it for cell, it in stage.open_locks.items() if cell not in labels}
    clear_away(stage, cells)


def is_occupied(game: Game, cell: Cell) -> bool:
    return cell == game.hero.cell or cell in game.stage.monsters or cell in game.stage.boulders


def clear_away(stage: Stage[Monster], cells: Iterable[Cell]) -> None:
    """What lay where nobody can now stand goes to the nearest floor, so that nothing is lost."""

    def is_free(cell: Cell) -> bool:
        return stage.is_open(cell) and stage.ground_at(cell) is not DOOR

    floor_of = cache(lambda room: free_floor(stage, room, is_free))
    for cell in sorted(it for it in cells if it in stage.items and not stage.is_open(it)):
        place = floor_of(stage.room_at(cell) or 0).nearest(cell) or cell
        for item in stage.take_items(cell):
            stage.put_item(place, item)


def open_cleared_rooms(game: Game) -> None:
    stage = game.stage
    if stage.cues or CLEARED in stage.labels.values():
        guarded = {stage.room_at(monster.post) for monster in stage.monsters.values()}
        for room in range(len(stage.chambers)):
            if room not in guarded:
                open_name(game, CLEARED, room)
            elif name_in(CLEARED, room) in stage.opened:
                stage.opened -= {name_in(CLEARED, room)}


def _of_that_room(
    stage: Stage[Monster], name: str, room: int | None, cells: Iterable[Cell]
) -> Iterable[Cell]:
    return (
        cells if name_in(name, room) == name else (it for it in cells if stage.room_at(it) == room)
    )


def _lock_at(stage: Stage[Monster], cell: Cell, name: str) -> str:
    what = "gate" if stage.ground_at(cell) is GATE else "door"
    return what if name == CLEARED else f"{name} {what}"


def _swing(stage: Stage[Monster], cell: Cell, ground: Ground) -> None:
    stage.set_ground(cell, ground)
    if stage.memory_of(cell) is not UNSEEN:  # It is heard.
        stage.sense(cell, ground)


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
