"""The page that explains the board and the keys."""

from sixrooms.app.frame import BOLD, PLAIN, Line
from sixrooms.app.text import wrapped
from sixrooms.app.widgets.pager import Pager
from sixrooms.platformer.controls import Controls
from sixrooms.platformer.level import EAST
from sixrooms.platformer.views.looks import WIDEST_CELL, Cell, Looks

_TEXT_COL = 11

_KEYS = (
    ("arrows", "move; so do {move} and the number pad. With Shift, run"),
    ("{go}", "go to a key or switch by its letter, or to a cell that you point at"),
    ("{switch}", "throw the switch that you stand on"),
    ("{undo}, {restart}", "undo; restart the level"),
    ("{hint}", "hint: mark the next part of a shortest win"),
    ("Esc", "go back to the list of levels, if you came from it"),
    ("{quit}", "quit; the level is kept as it stands"),
)


def help_pager(controls: Controls, unicode: bool) -> Pager:
    return Pager("How to play", lambda cols: _help_lines(controls, unicode, cols), controls)


def _help_lines(controls: Controls, unicode: bool, cols: int) -> list[Line]:
    looks = Looks(WIDEST_CELL, unicode)
    legend = (
        (looks.player(), "you"),
        (looks.exit(), "the exit"),
        (looks.low_ground(), "low ground"),
        (looks.high_ground(), "high ground; you can neither climb up to it nor drop from it"),
        (looks.ramp(EAST), "a ramp, pointing uphill; its sides lead only to ramps like it"),
        (looks.platform("a", raised=True), "a raised platform, which is high ground"),
        (looks.platform("a", raised=False), "a lowered platform, which is low ground"),
        (looks.switch("a"), "the switch that raises and lowers every A"),
        (looks.key("a"), "its key, kept for good; on a tight board, keys a to h are 1 to 8"),
    )
    lines = [line for sample, text in legend for line in _explained(sample, text, cols)]
    lines.append(())
    for key, text in _KEYS:
        label = controls.labels("switch") if key == "{switch}" else controls.fill(key)
        lines += _explained((label, BOLD), controls.fill(text), cols)
    return lines


def _explained(sample: Cell, text: str, cols: int) -> list[Line]:
    first, *rest = ((_TEXT_COL, part, PLAIN) for part in wrapped(text, cols - _TEXT_COL))
    return [((1, *sample), first), *((span,) for span in rest)]
