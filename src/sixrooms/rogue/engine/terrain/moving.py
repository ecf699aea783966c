"""The hero comes to a cell, by whatever means."""

from sixrooms.rogue.engine.events import EventKind
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.level.cues import When
from sixrooms.rogue.level.geometry import Cell


def move_hero(game: Game, cell: Cell) -> None:
    stage, left, game.hero.cell = game.stage, game.hero.cell, cell
    if stage.terms.has_terrain:
        stage.tread(cell)
    if stage.has_named_rooms:
        room = stage.room_at(cell)
        if room is not None and room != stage.room_at(left) and stage.chambers[room].name:
            game.report(EventKind.ENTERED, name=stage.chambers[room].name, routine=True)
    if stage.cues:
        signal_arrival(game, left)
    game.rules.arrive(game, left)


def signal_arrival(game: Game, left: Cell | None) -> None:
    stage = game.stage
    room = stage.room_round(game.hero.cell)
    if room is not None and (left is None or room != stage.room_round(left)):
        stage.signal(When.ENTER, room)
    stage.signal(When.STEP, game.hero.cell)
