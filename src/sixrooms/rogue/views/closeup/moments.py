"""A turn's events as a few brief pictures, in order. The game itself has already moved on."""

from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from sixrooms.rogue.engine.events import Event, EventKind
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.geometry import Cell

Creature = Monster | None  # None is the hero.

_MOST_SECONDS = 0.8  # For a whole turn.
_MOST_EVENTS = 24
_MOST_STEPS = 8
_STEP_SECONDS, _FLASH_SECONDS = 0.03, 0.12
_MOVES = (EventKind.SLID, EventKind.KNOCKED)
_HURTS = (EventKind.HARMED, EventKind.WOUNDED)
_ENDS = (EventKind.SLAIN, EventKind.KILLED, EventKind.FELL)


class Effect(Enum):
    MISSILE = auto()
    BOULDER = auto()
    BLOW = auto()
    DEATH = auto()
    FALL = auto()


class Moment(NamedTuple):
    """How things stood, where that differs from how they stand now."""

    places: Mapping[Creature, Cell]
    losses_to_come: Mapping[Creature, int]
    effect: Effect | None
    cells: Sequence[Cell]  # Of the effect.
    amount: int  # Of a blow, or how far a fall has got.
    seconds: float


def moments_of(events: list[Event], game: Game) -> list[Moment]:
    arrivals = [index for index, event in enumerate(events) if event.kind is EventKind.ARRIVED]
    shown = [it for it in events[max(arrivals, default=0) :] if it.cells and _is_seen(it, game)]
    moments = [*_played(shown[:_MOST_EVENTS])]
    haste = min(_MOST_SECONDS / sum(each.seconds for each in moments), 1) if moments else 1
    return [each._replace(seconds=each.seconds * haste) for each in moments]


def _is_seen(event: Event, game: Game) -> bool:
    if event.kind in (EventKind.FLEW, EventKind.ROLLED):
        return any(cell in game.stage.sight for cell in event.cells)
    if event.kind not in (*_MOVES, *_ENDS) and not (event.kind in _HURTS and event.amount):
        return False
    return bool(event.monster) or event.kind in (EventKind.SLID, EventKind.HARMED)


def _played(events: list[Event]) -> Iterator[Moment]:
    for index, event in enumerate(events):
        who, kind, cells = event.monster, event.kind, event.cells
        places, losses = _before(events[index:])
        now = Moment(places, losses, None, cells, 0, _STEP_SECONDS)
        if kind in _MOVES:
            steps = _thinned(cells[:-1])
            yield from (now._replace(places={**places, who: part[0]}) for part in steps)
        elif kind in _HURTS:
            after = {**losses, who: losses[who] - event.amount}
            yield Moment(places, after, Effect.BLOW, cells, event.amount, _FLASH_SECONDS)
        elif kind is EventKind.FELL:
            fall = now._replace(effect=Effect.FALL, seconds=_FLASH_SECONDS / 2)
            yield from (fall._replace(amount=depth) for depth in range(3))
        elif kind in _ENDS:
            if not any(it.kind is EventKind.FELL and it.monster is who for it in events):
                yield now._replace(effect=Effect.DEATH, seconds=_FLASH_SECONDS)
        elif kind is EventKind.ROLLED:
            rolling = now._replace(effect=Effect.BOULDER)
            yield from (rolling._replace(cells=(it[0], cells[-1])) for it in _thinned(cells[:-1]))
        else:
            yield from (now._replace(effect=Effect.MISSILE, cells=it) for it in _thinned(cells))


def _before(events: list[Event]) -> tuple[dict[Creature, Cell], dict[Creature, int]]:
    """Each creature is where its next event begins, and has the Hp that it will lose."""
    places: dict[Creature, Cell] = {}
    losses: dict[Creature, int] = {}
    for event in events:
        if event.kind in (*_MOVES, *_HURTS, *_ENDS):
            places.setdefault(event.monster, event.cells[0])
        if event.kind in _HURTS:
            losses[event.monster] = losses.get(event.monster, 0) + event.amount
    return places, losses


def _thinned(cells: Sequence[Cell]) -> list[Sequence[Cell]]:
    count = min(len(cells), _MOST_STEPS)
    return [cells[len(cells) * at // count : len(cells) * (at + 1) // count] for at in range(count)]
