"""The named tasks. Each writes a room file that can be won, at random, in the usual words."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from sixrooms.chance import Chance
from sixrooms.grid.search import search
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell, Direction, Rect, between
from sixrooms.rogue.level.room import neighbour
from sixrooms.rogue.roomfile.room_line import written_area, written_cell

_SMALL_ROOM = 5
_FOES = "boar", "archer", "viper", "frog", "knight", "wolf"


class Task(NamedTuple):
    write: Callable[[Chance, int], str]  # From a size.
    step_limits: dict[int, int]  # By size.
    planes: tuple[str, ...]  # All that tells one of its states from another, for `OneHot`.
    is_a_fight: bool = False  # Then only the solver can tell whether it can be won.
    size_in_name: str = "{0}x{0}"


def key_gate(chance: Chance, size: int) -> str:
    near, _, words = _divided_room(chance, size, least_width=1)
    hero, key = _some(chance, near, 2)
    return f"{words} {_placed('h', hero)} {_placed('key', key)}"


def levers(chance: Chance, size: int) -> str:
    while True:
        near, doorstep, words = _divided_room(chance, size, least_width=2)
        hero, *posts = _some(chance, near, 1 + size // 4)
        reached = search([hero], Cell.neighbours, ({*near} - {*posts}).__contains__).keys()
        if doorstep in reached and all(reached & {*post.neighbours()} for post in posts):
            return f"{words} {_placed('h', hero)} {_placed('lever', *posts)}"


def boulders(chance: Chance, size: int) -> str:
    """They are pulled off their plates, so they can be pushed back."""
    count = size // 6
    while True:
        floor = _floor(size).cells()
        (hero, *plates), walls = _some(chance, floor, 1 + count), _some(chance, floor, size - 5)
        free, rocks = {*floor} - {*plates} - {*walls}, [*plates]
        if not {hero, *plates}.isdisjoint(walls):
            continue
        for number in [*range(count)] * (size // 2):
            rock, way = rocks[number], chance.pick(DIRECTIONS)
            reached = search([hero], Cell.neighbours, free.__contains__)
            if (ahead := rock.step(way)) in reached and ahead.step(way) in free:
                hero, rocks[number], free = ahead.step(way), ahead, free - {ahead} | {rock}
        hero = chance.pick([*search([hero], Cell.neighbours, free.__contains__)])
        if {*plates}.isdisjoint([hero, *rocks]):
            things = _placed("wall", *walls), _placed("plate", *plates), _placed("boulder", *rocks)
            return f"{size}X{size} {_placed('h', hero)} {' '.join(things)}\non open iron: win"


def ice(chance: Chance, size: int) -> str:
    """The stairs are on a cell that takes several slides to pass over."""
    while True:
        floor = _floor(size).cells()
        hero, *walls = _some(chance, floor, 1 + len(floor) // 6)
        slides = _slides_to(hero, {*floor} - {*walls})
        if far := [cell for cell, count in slides.items() if count >= size // 2 - 1]:
            words = _placed("wall", *walls), _placed("h", hero), _placed("s", chance.pick(far))
            return f"{size}X{size} ice{written_area(_floor(size))} {' '.join(words)}"


def rooms(chance: Chance, count: int) -> str:
    """They are joined as a tree. The last to be joined has the stairs, behind a locked door."""
    floor, first = _floor(_SMALL_ROOM).cells(), chance.below(count)
    words = {first: [f"{_SMALL_ROOM}X{_SMALL_ROOM}"]}
    while len(words) < count:
        room, side = chance.pick([*words]), chance.pick(DIRECTIONS)
        if (other := neighbour(room, side, count)) is not None and other not in words:
            offset, lock = chance.between(1, _SMALL_ROOM - 2), ":iron" * (len(words) == count - 1)
            words[room].append(f"d{side}{offset}{lock}")
            words[other] = [words[first][0], f"d{side.opposite}{offset}"]
    *open_rooms, last = words
    homes = first, chance.pick(open_rooms), last
    for word, room, cell in zip(("h", "key", "s"), homes, _some(chance, floor, 3), strict=True):
        words[room].append(_placed(word, cell))
    return "\n".join(" ".join(words[room]) for room in range(count))


def fight(chance: Chance, size: int) -> str:
    floor = _floor(size).cells()
    hero, *walls = _some(chance, floor, size - 4)
    away = [cell for cell in floor if cell.steps_to(hero) > 1 and cell not in walls]
    foes = (f"{_placed('M', it)}:{chance.pick(_FOES)}" for it in _some(chance, away, 3 + size // 4))
    room = f"{size}X{size} sealed {_placed('h', hero)} {_placed('wall', *walls)} {' '.join(foes)}"
    return f"rules: delve\n{room}\non open cleared: win"


def _divided_room(chance: Chance, size: int, least_width: int) -> tuple[list[Cell], Cell, str]:
    """A wall with a gate and stairs beyond it: the near floor, its cell at the gate, the words."""
    way, last = chance.pick(DIRECTIONS), size - 2

    def at(ahead: int, aside: int) -> Cell:
        ahead = last + 1 - ahead if way in (Direction.NORTH, Direction.WEST) else ahead
        return Cell(ahead, aside) if way.is_vertical else Cell(aside, ahead)

    wall, gate = chance.between(1 + least_width, last - 1), chance.between(1, last)
    stairs = at(chance.between(wall + 1, last), chance.between(1, last))
    words = f"{size}X{size} wall{written_area(between(at(wall, 1), at(wall, last)))}"
    words += f" {_placed('gate', at(wall, gate))} {_placed('s', stairs)}"
    return between(at(1, 1), at(wall - 1, last)).cells(), at(wall - 1, gate), words


def _slides_to(start: Cell, rink: set[Cell]) -> dict[Cell, int]:
    """The fewest that pass over each cell."""
    passed, to_stop = {start: 0}, {start: 0}

    def stops(cell: Cell) -> Iterator[Cell]:
        for way in DIRECTIONS:
            end = cell
            while end.step(way) in rink:
                passed.setdefault(end := end.step(way), to_stop[cell] + 1)
            to_stop.setdefault(end, to_stop[cell] + 1)
            yield end

    search([start], stops)
    return passed


def _floor(size: int) -> Rect:
    return Rect(1, 1, size - 2, size - 2)


def _some(chance: Chance, cells: list[Cell], count: int) -> list[Cell]:
    left = [*cells]
    return [left.pop(chance.below(len(left))) for _ in range(count)]


def _placed(word: str, *cells: Cell) -> str:
    return " ".join(word + written_cell(cell) for cell in cells)


def _by_area(steps_a_cell: int) -> dict[int, int]:
    return {size: steps_a_cell * size * size for size in (6, 8, 12)}


_FIGHT = (
    *("wall", "coming help", *"bavfkwr", "mark", "harm 3", "stunned"),
    *("north", "east", "south", "west"),
    *(f"health {least}" for least in (1, 2, 3, 4, 6, 8, 12)),
)
_WAY_OUT = "wall", "floor", "stairs"
TASKS = {
    "KeyGate": Task(key_gate, _by_area(10), (*_WAY_OUT, "gate", "key")),  # As MiniGrid's DoorKey.
    "Levers": Task(levers, _by_area(10), (*_WAY_OUT, "gate", "lever", "pulled lever")),
    "Boulders": Task(boulders, _by_area(2), ("wall", "floor", "plate", "boulder")),
    "Ice": Task(ice, _by_area(2), ("wall", "ice", "stairs")),
    "Rooms": Task(
        rooms,
        {count: 150 * count for count in (2, 4, 6)},
        (*_WAY_OUT, "door", "locked door", "key"),
        size_in_name="{0}",
    ),
    "Fight": Task(fight, _by_area(2), _FIGHT, is_a_fight=True),
}
