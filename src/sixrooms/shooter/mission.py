"""Mission files: text in, and either a `Mission` or a refusal that names the line."""

import math
import os
import re
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from sixrooms.app.text import printable, shortened
from sixrooms.errors import Refusal
from sixrooms.files import asset_path, read_text, split_lines

# The screen, in world pixels.
WIDTH = 320
HEIGHT = 200

_HEADERS = (["M", "1.0"], ["M", "1.0+"])
_GRID_VALUES = ("length", "density", "waves")
_ENEMY_VALUES = ("type", "x", "y", "direction x", "direction y", "speed", "zone", "sector")
_LARGEST_COUNT = 10**9  # Keeps every position finite.
_NUMBER = re.compile(r"[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?", re.ASCII)


class EnemyType(IntEnum):
    DRONE = 0
    LEADER = 1
    WEAVER = 2
    DIVER = 3
    GUNNER = 4
    BOSS = 9


_KNOWN_TYPES = frozenset(EnemyType)


class Placement(NamedTuple):
    """An `E` line, with its position worked out. Up is negative."""

    type: int
    sector: int
    zone: int
    x: float
    y: float
    direction: tuple[float, float]
    speed: float

    @property
    def flies_as(self) -> EnemyType:
        return EnemyType(self.type) if self.type in _KNOWN_TYPES else EnemyType.DRONE


class Grid(NamedTuple):
    """The `LDN` line."""

    sector_height: float
    zones: int
    sectors: int


class Mission(NamedTuple):
    name: str  # Its file's, fit to be shown.
    grid: Grid
    enemies: tuple[Placement, ...]
    warnings: tuple[str, ...]

    @property
    def lacks_boss(self) -> bool:
        """Then the game adds one."""
        last = (enemy for enemy in self.enemies if enemy.sector == self.grid.sectors)
        return all(enemy.type != EnemyType.BOSS for enemy in last)


class _Line(NamedTuple):
    place: str
    words: list[str]

    @property
    def keyword(self) -> str:
        return self.words[0].upper()

    def refusal(self, cause: str) -> Refusal:
        return Refusal(f"{self.place}: {cause}")

    def numbers(self, names: tuple[str, ...]) -> list[float]:
        values = self.words[1:]
        if len(values) != len(names):
            wanted = f"{len(names)} values ({', '.join(names)})"
            raise self.refusal(f"{self.keyword} takes {wanted}, not {len(values)}")
        for name, word in zip(names, values, strict=True):
            if not (_NUMBER.fullmatch(word) and math.isfinite(float(word))):
                raise self.refusal(f"{name} must be a finite number, not {_quoted(word)}")
        return [float(word) for word in values]

    def whole(self, name: str, value: float, low: int, high: int) -> int:
        if not (value.is_integer() and low <= value <= high):
            wanted = f"a whole number from {low:,} to {high:,}"
            raise self.refusal(f"{name} must be {wanted}, not {value:.15g}")
        return int(value)


def own_mission() -> Mission:
    return read_mission(asset_path("long-way-home.m"))


def read_mission(path: str) -> Mission:
    source = read_text(path)
    mission = parse_mission(source.text, path)
    return mission._replace(warnings=(*source.warnings(path), *mission.warnings))


def parse_mission(text: str, name: str) -> Mission:
    """The mission in `text`. Refusals and warnings call the file `name`."""
    header, *body = list(_lines(text, name)) or [_Line(f"{name}:1", [])]
    if header.words not in _HEADERS:
        found = _quoted(" ".join(header.words)) if header.words else "nothing"
        raise header.refusal(f"a mission starts with 'M 1.0', and this file starts with {found}")
    if not text.lstrip().startswith("M"):
        raise Refusal(f"{name}:1: a mission starts with 'M 1.0'; move the comment below that line")
    for line in body:
        if line.keyword not in ("LDN", "E"):
            raise line.refusal(f"a line starts with LDN, E or #, not {_quoted(line.words[0])}")
    grid_lines = [line for line in body if line.keyword == "LDN"]
    if not grid_lines:
        raise header.refusal("there is no LDN line; add one such as 'LDN 24 10 5'")
    if len(grid_lines) > 1:
        raise grid_lines[1].refusal("a second LDN line; a mission has only one")
    grid = _grid(grid_lines[0])
    enemies = [(line, _placement(line, grid)) for line in body if line.keyword == "E"]
    shown_name = printable(os.path.basename(name))
    return Mission(shown_name, grid, tuple(enemy for _, enemy in enemies), _warnings(enemies))


def _lines(text: str, name: str) -> Iterator[_Line]:
    for number, line in enumerate(split_lines(text), 1):
        if words := line.partition("#")[0].split():
            yield _Line(f"{name}:{number}", words)


def _grid(line: _Line) -> Grid:
    length, density, waves = line.numbers(_GRID_VALUES)
    if not 1 <= length <= _LARGEST_COUNT:
        raise line.refusal(f"length must be from 1 to {_LARGEST_COUNT:,}, not {length:.15g}")
    return Grid(
        sector_height=length * HEIGHT,
        zones=line.whole("density", density, 1, WIDTH),
        sectors=line.whole("waves", waves, 1, _LARGEST_COUNT),
    )


def _placement(line: _Line, grid: Grid) -> Placement:
    number, x, y, direction_x, direction_y, speed, zone, sector = line.numbers(_ENEMY_VALUES)
    if speed < 0:
        raise line.refusal(f"speed must be 0 or more, not {speed:.15g}")
    return Placement(
        type=line.whole("type", number, -_LARGEST_COUNT, _LARGEST_COUNT),
        zone=line.whole("zone", zone, 0, grid.zones - 1),
        sector=line.whole("sector", sector, 1, grid.sectors),
        x=int(zone) * (WIDTH // grid.zones) + x,
        y=-sector * grid.sector_height + y,
        direction=(direction_x, direction_y),
        speed=speed,
    )


def _warnings(enemies: list[tuple[_Line, Placement]]) -> tuple[str, ...]:
    """One for each unknown type, at its first use."""
    places: dict[int, str] = {}
    for line, enemy in enemies:
        if enemy.type not in _KNOWN_TYPES:
            places.setdefault(enemy.type, line.place)
    return tuple(
        f"{place}: warning: there is no type {number}, so it flies as type 0"
        for number, place in places.items()
    )


def _quoted(word: str) -> str:
    return f"'{shortened(word, 24)}'"
