"""Tiny games, each made to show one thing by the real rules."""

from sixrooms.rogue.delve.catalogue import LEVELS_IN_REGION
from sixrooms.rogue.delve.monsters.bestiary import Gait
from sixrooms.rogue.delve.state import Delve, Foe
from sixrooms.rogue.engine.actions import Rest
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.engine.things import Mood
from sixrooms.rogue.engine.turn import act
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import Plan, Room
from sixrooms.rogue.rulebooks.by_name import is_delve
from sixrooms.rogue.rulebooks.delve import delve_rooms, hero_named
from sixrooms.rogue.rulebooks.games import as_written, game_of
from sixrooms.rogue.rulebooks.reading import read_file

_PEN, _POOL = "5X13 h2,4", " water1,5-3,9"
_ROW, _COLS = 2, (8, 7, 6, 5)  # The farthest first.
_NOT_DRAWN = (Kind.MONSTER,)  # Which stand there is up to the generator.


def bare_game(region: int = 0) -> Delve:
    return _game_in(_pen(), region)


def with_monster(kind: str, region: int) -> tuple[Delve, Foe]:
    """Awake and in full health, a few cells from the hero."""
    return _facing(kind, region, _COLS[1])


def with_monster_aiming(kind: str, region: int) -> Delve:
    """A turn later, if that shows its marks."""
    for col in _COLS:
        game, foe = _facing(kind, region, col)
        act(game, Rest())
        if foe.marks:
            return game
    return with_monster(kind, region)[0]


def with_room(name: str, region: int) -> Delve:
    room = next(room for room in delve_rooms(region) if room.name == name)
    things = tuple(thing for thing in room.things if thing.kind not in _NOT_DRAWN)
    game = _game_in(room._replace(things=things, dark=False), region)
    game.stage.remembered = game.stage.surface[:]
    return game


def _facing(kind: str, region: int, col: int) -> tuple[Delve, Foe]:
    game = bare_game(region)
    if game.breeds[kind].gait is Gait.SWIMS:
        game = _game_in(_pen(_POOL), region)
    foe = game.new_foe(kind, Cell(_ROW, col))
    foe.mood = Mood.HUNTING
    return game, foe


def _pen(more: str = "") -> Room:
    return read_file(_PEN + more, "", delve=True).levels[0].rooms[0]


def _game_in(room: Room, region: int) -> Delve:
    depth = region * LEVELS_IN_REGION + 1
    game = game_of([as_written(Plan((room,)))], 0, Options(hero=hero_named(None)), depth)
    assert is_delve(game)
    return game
