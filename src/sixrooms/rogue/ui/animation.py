"""Showing what slid, rolled or flew. The game has already moved on, so a key cuts it short."""

from collections.abc import Callable

from sixrooms.app.frame import Frame
from sixrooms.app.keys import Key
from sixrooms.hosts.terminal.terminal import Terminal
from sixrooms.rogue.engine.events import Event, EventKind
from sixrooms.rogue.level.faces import BOULDER
from sixrooms.rogue.ui.session import Session

_STEP_SECONDS = 0.022
_MOST_STEPS = 8


def show_motions(
    session: Session, screen: Terminal, view: Callable[[int, int], Frame]
) -> Key | None:
    """Gives the key that cut it short, if any."""
    motions, session.motions = session.motions, []
    sight = session.game.stage.sight
    paths = [(_glyph(event), [cell for cell in event.cells if cell in sight]) for event in motions]
    steps = min(max((len(cells) for _, cells in paths), default=0), _MOST_STEPS)
    key = None
    for step in range(steps):
        session.view.in_flight = {
            cell: glyph
            for glyph, cells in paths
            for cell in cells[len(cells) * step // steps : -(-len(cells) * (step + 1) // steps)]
        }
        screen.draw(view)
        if key := screen.read_key(_STEP_SECONDS):
            break
    session.view.in_flight = {}
    if steps and not key:
        screen.draw(view)
    return key


def _glyph(event: Event) -> str:
    if event.kind is EventKind.KNOCKED and event.monster:
        return event.monster.letter
    return (
        BOULDER.glyph
        if event.kind is EventKind.ROLLED
        else "o"
        if event.kind is EventKind.SLID
        else "*"
    )
