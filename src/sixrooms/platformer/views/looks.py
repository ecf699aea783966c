"""How each thing on the board is drawn, in a cell of one, two or three columns.

All that is high is filled in and all that is low is not, so height shows without colour. A key,
its switch and its platforms share a letter as well as a colour.
"""

from collections.abc import Collection
from typing import NamedTuple

from sixrooms.app.frame import BOLD, DIM, PLAIN, Colour, Style
from sixrooms.platformer.level import EAST, GROUPS, NORTH, SOUTH, WEST, Direction, Group

Cell = tuple[str, Style]

WIDEST_CELL = 3

_HUES = Colour.YELLOW, Colour.BLUE, Colour.MAGENTA, Colour.GREEN, Colour.RED, Colour.CYAN
# Two serve twice: eight groups outnumber the colours that every terminal can show.
_COLOURS = dict(zip(GROUPS, (*_HUES, Colour.YELLOW, Colour.MAGENTA), strict=True))
_ARROWS = {NORTH: "^▲", SOUTH: "v▼", WEST: "<◄", EAST: ">►"}
_WALL_LINES = "■╵╷│╴┘┐┤╶└┌├─┴┬┼"  # Indexed by a bit for each of these arms:
_WALL_ARMS = {NORTH: 1, SOUTH: 2, WEST: 4, EAST: 8}


class Looks(NamedTuple):
    width: int
    unicode: bool

    def low_ground(self) -> Cell:
        return self._centred("·" if self.unicode else "."), DIM

    def high_ground(self) -> Cell:
        return self._shade * self.width, DIM

    def ramp(self, uphill: Direction) -> Cell:
        return self._centred(_ARROWS[uphill][self.unicode], "░" if self.unicode else " "), PLAIN

    def wall(self, arms: Collection[Direction]) -> Cell:
        if not self.unicode:
            return "#" * self.width, DIM
        joint = _WALL_LINES[sum(_WALL_ARMS[arm] for arm in arms)]
        west, east = ("─" if arm in arms else " " for arm in (WEST, EAST))
        return self._fitted(joint, joint + east, west + joint + east), PLAIN

    def platform(self, group: Group, raised: bool) -> Cell:
        return self._centred(group.upper()), Style(_COLOURS[group], reverse=raised)

    def switch(self, group: Group) -> Cell:
        return self._fitted(group, f"{group})", f"({group})"), Style(_COLOURS[group], bold=True)

    def key(self, group: Group) -> Cell:
        number = str(GROUPS.index(group) + 1)  # One column has no room for both $ and a letter.
        return self._fitted(number, f"${group}", f" ${group}"), Style(_COLOURS[group], bold=True)

    def held_key(self, group: Group) -> Cell:
        text, style = self.key(group)
        return text if self.width > 1 else group, style

    def exit(self) -> Cell:
        return self._fitted("X", "X ", "[X]"), BOLD

    def player(self, switch: Group | None = None) -> Cell:
        if switch:
            return self._fitted("@", "@)", "(@)"), Style(_COLOURS[switch], bold=True)
        return self._centred("@"), BOLD

    def trail(self, high: bool) -> Cell:
        return self._centred(self._crumb, self._shade if high else " "), PLAIN

    def with_trail(self, cell: Cell) -> Cell:
        """The trail beside a mark that it should not hide."""
        text, style = cell
        return text[:-1] + self._crumb, style._replace(bold=True)

    def pointed_at(self, cell: Cell) -> Cell:
        text, style = cell
        mark = text.strip(f" ()[]$░{self._shade}")[:1] or " "
        pointed = self._fitted("+", f">{mark}", f">{mark}<")
        return pointed, style._replace(bold=True, dim=False, underline=True)

    @property
    def _shade(self) -> str:
        return "▒" if self.unicode else ":"

    @property
    def _crumb(self) -> str:
        return "•" if self.unicode else "*"

    def _centred(self, mark: str, fill: str = " ") -> str:
        return self._fitted(mark, mark + fill, fill + mark + fill)

    def _fitted(self, *by_width: str) -> str:
        return by_width[self.width - 1]


def on_high_ground(cell: Cell) -> Cell:
    text, style = cell
    return text, style._replace(reverse=True)
