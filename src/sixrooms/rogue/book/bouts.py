"""Keeping count of the fight in progress, which some feats ask about when it is won."""

from collections.abc import Sequence

from sixrooms.rogue.delve.state import Delve
from sixrooms.rogue.engine.events import Event, EventKind
from sixrooms.rogue.recording.recap import Bout

_A_BLOW = "You hit {monster}"


def after(bout: Bout | None, game: Delve, events: Sequence[Event]) -> Bout | None:
    """It is still there after the action that ends its fight."""
    if any(event.kind is EventKind.SEALED for event in events):
        slain = [it.monster for it in events if it.kind is EventKind.SLAIN and it.monster]
        foes = [*game.foes_posted_in(game.stage.room_at(game.hero.cell)), *slain]
        bout = Bout(game.turns, len(foes), any(foe.is_boss for foe in foes), game.hero.cell)
    if not bout:
        return None
    return bout._replace(
        has_struck=bout.has_struck or any(it.sentence.startswith(_A_BLOW) for it in events),
        was_hurt=bout.was_hurt or any(it.kind is EventKind.HARMED and it.amount for it in events),
        has_moved=bout.has_moved or game.hero.cell != bout.first_cell,
    )
