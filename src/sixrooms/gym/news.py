"""A turn's events, as words for a reader and as plain data for shaping rewards."""

from sixrooms.rogue.controls import DEFAULT_BINDINGS, Command
from sixrooms.rogue.engine.events import Event, EventKind
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.naming import plain_name
from sixrooms.rogue.session.words import sentences

Report = dict[str, str | int]

# The names are promised. Each has whether its event's own `name` is one that the player is told.
_REPORTED = {
    EventKind.PICKED_UP: ("picked_up", False),
    EventKind.DROPPED: ("dropped", False),
    EventKind.READ_SIGN: ("read_sign", True),
    EventKind.PULLED: ("pulled", True),
    EventKind.THREW_SWITCH: ("threw_switch", True),
    EventKind.OPENED: ("opened", True),
    EventKind.SHUT: ("shut", True),
    EventKind.ROLLED: ("pushed", False),
    EventKind.FILLED: ("filled", True),
    EventKind.WOUNDED: ("wounded", False),
    EventKind.KILLED: ("killed", False),
    EventKind.SLAIN: ("killed", False),
    EventKind.HARMED: ("harmed", False),
    EventKind.SEALED: ("fight_began", False),
    EventKind.FIGHT_WON: ("fight_won", False),
    EventKind.ARRIVED: ("arrived", True),
}


def message_of(game: Game, events: list[Event]) -> str:
    return " ".join(sentences(game, events, DEFAULT_BINDINGS.label(Command.TAKE)))


def reports_of(game: Game, events: list[Event]) -> list[Report]:
    return [_report(game, event) for event in events if event.kind in _REPORTED]


def _report(game: Game, event: Event) -> Report:
    (kind, is_named), monster = _REPORTED[event.kind], event.monster or event.by
    if event.item:
        return {"kind": kind, "name": plain_name(game, event.item), "amount": event.item.count}
    name = event.name if is_named else monster.kind if monster else ""
    return {"kind": kind, "name": name, "amount": event.amount}
