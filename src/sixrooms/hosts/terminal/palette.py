"""The colours that this terminal draws a style in, and the numbered pairs that hold them."""

from collections.abc import Callable
from typing import NamedTuple

from sixrooms.app.frame import Colour, Style, rgb

_OWN = -1  # The terminal's own ink or paper.
_GREY = 8  # Bright black.
_INDEXED = 256
_DIRECT = 1 << 24  # With so many, a colour's number is its red, green and blue.
_MOST_PAIRS = 255  # An attribute has eight bits for its pair, and pair 0 is the terminal's own.
_RICH = {
    Colour.RED: 160,
    Colour.GREEN: 34,
    Colour.YELLOW: 172,
    Colour.BLUE: 33,
    Colour.MAGENTA: 164,
    Colour.CYAN: 37,
}


class Abilities(NamedTuple):
    colours: int
    pairs: int
    has_dim: bool
    basic: dict[Colour, int]  # PDCurses numbers them in its own order.
    bold_brightens: bool = False  # By setting a bit of the ink, which spoils all but the basic.


class Palette:
    """Pairs are defined as they are first asked for. When none is left, `start_afresh`."""

    def __init__(
        self, can: Abilities, wants_colour: bool, define: Callable[[int, int, int], None]
    ) -> None:
        self._can, self._define = can, define
        self._is_coloured = wants_colour and can.colours > 0
        self._is_rich = wants_colour and can.colours >= _INDEXED
        self._pairs = {(_OWN, _OWN): 0}
        self.ran_out = False

    def start_afresh(self) -> None:
        """Whatever was drawn must be drawn again, since its pairs will be given other colours."""
        self._pairs, self.ran_out = {(_OWN, _OWN): 0}, False

    def look(self, style: Style) -> tuple[int, Style]:
        """The pair, and a style whose bold, dim, reverse and underline go with it."""
        fixed = self._fixed(style.ink), self._fixed(style.paper)
        if self._is_rich and (pair := self._pair(*fixed)):
            bold = style.bold and not self._can.bold_brightens
            return pair, style._replace(bold=bold, dim=False, reverse=False)
        return self._pair(self._plain_ink(style), _OWN), style

    def _plain_ink(self, style: Style) -> int:
        # Even with NO_COLOR: grey is no hue, and remembered ground has no other mark.
        if style.dim and not self._can.has_dim and _GREY < self._can.colours < _DIRECT:
            return _GREY
        if not (style.colour and self._is_coloured):
            return _OWN
        if self._is_rich and not self._can.bold_brightens:
            return self._fixed(_RICH[style.colour])
        return self._can.basic[style.colour]

    def _fixed(self, index: int) -> int:
        if not index:
            return _OWN
        if self._can.colours < _DIRECT:
            return index
        red, green, blue = rgb(index)
        return max(red, 1) << 16 | green << 8 | blue  # The lowest numbers are still indices.

    def _pair(self, ink: int, paper: int) -> int:
        if (ink, paper) not in self._pairs:
            number = len(self._pairs)
            if number > min(self._can.pairs - 1, _MOST_PAIRS):
                self.ran_out = True
                return 0
            self._define(number, ink, paper)
            self._pairs[ink, paper] = number
        return self._pairs[ink, paper]
