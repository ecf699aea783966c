"""Where the hero could get if every doubt went the hero's way. What is beyond that is hopeless."""

from collections import Counter, deque
from collections.abc import Collection, Iterable

from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.locks import bearing, keys_missing
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.doors import destination
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell
from sixrooms.rogue.level.ground import GATE, LEVER, LOCKED_DOOR
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import CLEARED


def hoped_for(game: Game) -> set[Cell]:
    """Each boulder is taken alone, the hero stops anywhere on ice, and monsters give way."""
    stage = game.stage
    ranges = {boulder: _range_of(stage, boulder) for boulder in stage.boulders}
    opened = {CLEARED}
    while True:
        reached = _reached(game, ranges, opened)
        touched = {beside for cell in reached for beside in (cell, *cell.neighbours())}
        names = {name for name in stage.labels.values() if _could_open(game, name, touched, ranges)}
        if names <= opened:
            return reached
        opened |= names


def obstacle(stage: Stage[Monster], reached: Collection[Cell]) -> tuple[str, Cell] | None:
    """The lock, or else the gap, that most plainly stands in the way."""
    edge = sorted(
        {beside for cell in reached for beside in cell.neighbours() if beside not in reached}
    )
    for cell in edge:
        if (ground := stage.ground_at(cell)) in (GATE, LOCKED_DOOR):
            return f"{stage.labels[cell]} {'gate' if ground is GATE else 'door'}", cell
    gaps = [cell for cell in edge if stage.ground_at(cell).is_gap]
    if gaps:
        cell = max(
            gaps,
            key=lambda gap: sum(
                stage.is_open(each) and each not in reached for each in gap.neighbours()
            ),
        )
        return stage.ground_at(cell).name, cell
    for cell in edge:
        if cell in stage.boulders or stage.ground_at(cell).slides:
            return "boulder" if cell in stage.boulders else "ice", cell
    return None


def _range_of(stage: Stage[Monster], boulder: Cell) -> set[Cell]:
    def could_take(cell: Cell) -> bool:
        return stage.ground_at(cell).takes_boulders or stage.ground_at(cell) is GATE

    reached, frontier = {boulder}, [boulder]
    for cell in frontier:
        for direction in DIRECTIONS:
            ahead, behind = cell.step(direction), cell.step(direction.opposite)
            could_stand = (
                could_take(behind)
                or stage.ground_at(behind).underfoot
                or (stage.terms.hallways and behind in (*stage.labels, *stage.secret_doors))
            )
            if ahead not in reached and could_take(ahead) and could_stand:
                reached.add(ahead)
                frontier.append(ahead)
    return reached


def _reached(game: Game, ranges: dict[Cell, set[Cell]], opened: set[str]) -> set[Cell]:
    """Each room's gaps may be crossed at as many cells as it has boulders that can get to one."""
    stage = game.stage
    gaps = {
        each: {cell for cell in cells if stage.ground_at(cell).is_gap}
        for each, cells in ranges.items()
    }
    fillers = Counter(stage.room_at(boulder) for boulder in gaps if gaps[boulder])
    fillable = set().union(*gaps.values())
    fills = {game.hero.cell: 0}
    frontier = deque(fills)
    while frontier:
        cell = frontier.popleft()
        for ahead in _onward(stage, cell):
            ground, is_inside = stage.ground_at(ahead), stage.room_at(ahead) == stage.room_at(cell)
            cost = fills[cell] * is_inside + ground.is_gap
            if ground.is_gap:
                is_passable = ahead in fillable and cost <= fillers[stage.room_at(ahead)]
            elif ground in (GATE, LOCKED_DOOR):
                is_passable = stage.labels[ahead] in opened
            else:
                is_passable = (ground.underfoot or ahead in stage.secret_doors) and ranges.get(
                    ahead
                ) != {ahead}
            if is_passable and cost < fills.get(ahead, cost + 1):
                fills[ahead] = cost
                frontier.append(ahead)
    return set(fills)


def _onward(stage: Stage[Monster], cell: Cell) -> Iterable[Cell]:
    room = stage.room_at(cell)
    if stage.terms.hallways or room is None or stage.chambers[room].walls.inside.holds(cell):
        return cell.neighbours()
    doors = stage.chambers[room].doors
    beyond = destination(stage.chambers, room, doors[stage.chambers[room].door_cells().index(cell)])
    if not beyond:
        return cell.neighbours()
    floor = stage.chambers[beyond.room].walls.inside
    # The landing is on the nearest cell that is clear at the time.
    sure = (each for each in floor.cells() if stage.is_clear(each))
    farthest = min(map(beyond.near.steps_to, sure), default=0) + any(
        map(floor.holds, stage.boulders)
    )
    return [each for each in floor.cells() if each.steps_to(beyond.near) <= farthest]


def _could_open(game: Game, name: str, touched: set[Cell], ranges: dict[Cell, set[Cell]]) -> bool:
    stage = game.stage
    keys = stage.cells_holding(lambda item: item.kind is Kind.KEY and item.name == name)
    levers = bearing(stage, name, LEVER)
    plates = {cell for cell, label in stage.plates.items() if label == name}
    weights = [
        cells
        for boulder, cells in ranges.items()
        if cells & plates and (boulder in touched or boulder in plates)
    ]
    return (
        keys_missing(game, name) <= len(touched.intersection(keys))
        or bool(levers and touched.issuperset(levers))
        or bool(plates and len(weights) >= len(plates) and plates <= set().union(*weights))
    )
