"""Looking: stepping through what is in sight, monsters first and the nearest first."""

from sixrooms.app import keys
from sixrooms.app.frame import Frame
from sixrooms.app.keys import Key
from sixrooms.app.screen import DONE, STAY, Answer, Screen
from sixrooms.app.widgets.pager import BACK, text_pager
from sixrooms.grammar import counted, one, sentence
from sixrooms.rogue.controls import Command
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.naming import item_name, item_note
from sixrooms.rogue.engine.sight import can_see
from sixrooms.rogue.level.faces import ITEM_FACES
from sixrooms.rogue.level.geometry import Cell, Direction
from sixrooms.rogue.level.ground import GATE, LOCKED_DOOR, STAIRS, TRAP
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import CLEARED
from sixrooms.rogue.rulebooks.by_name import is_delve
from sixrooms.rogue.screens.side_panel import game_frame
from sixrooms.rogue.session.session import Session
from sixrooms.rogue.views.prompting import Prompting
from sixrooms.rogue.views.sights import name_of, sights, way_to

_MOST_SURVEYED = 200


def look_around(session: Session) -> Screen | None:
    if cells := sights(session.game):
        return _Looking(session, cells)
    session.say("There is nothing of note in sight.")
    return None


def survey(session: Session) -> Screen:
    """For those who listen to the screen: all that is in sight, with the way to it."""
    game = session.game
    intents = session.view.forecast(game).intents if game.rules.is_certain else {}

    def entry(cell: Cell) -> str:
        where = f"{sentence(name_of(game, cell))}: {way_to(game, cell)}."
        if cell not in intents:
            return where
        return f"{where} {game.stage.monsters[cell].hit_points} Hp; {intents[cell]}"

    entries = [*map(entry, sights(game, doors=True)[:_MOST_SURVEYED])]
    return text_pager("In sight", entries or ["Nothing of note."], session.bindings)


class _Looking(Screen):
    def __init__(self, session: Session, cells: list[Cell]) -> None:
        self._session = session
        self._cells = cells
        self._index = 0

    def press(self, key: Key) -> Answer:
        bindings = self._session.bindings
        direction = bindings.direction(key)
        if not (direction or bindings.commands.get(key) is Command.LOOK or key == keys.TAB):
            return DONE
        step = -1 if direction in (Direction.NORTH, Direction.WEST) else 1
        self._index = (self._index + step) % len(self._cells)
        return STAY

    def frame(self, rows: int, cols: int) -> Frame:
        session, cell = self._session, self._cells[self._index]
        place = f"next ({self._index + 1} of {len(self._cells)})"
        hints = (session.bindings.label(Command.LOOK), place), ("arrows", "next, previous"), BACK
        prompting = Prompting(_note(session.game, cell), hints, looked_at=cell)
        return game_frame(session, prompting, rows, cols)


def _note(game: Game, cell: Cell) -> str:
    stage = game.stage
    monster, item = stage.monsters.get(cell), stage.top_item(cell)
    if monster and can_see(game, monster):
        return game.rules.lore.monster_note(game, monster)
    if is_delve(game) and game.wisp and cell == game.wisp.cell:
        return f"{sentence(name_of(game, cell))}. {game.wisp.note}"
    if is_delve(game) and game.help and cell in game.help.cells:
        due = f"after {counted(game.help.turns, 'more turn')} in which no monster is hurt"
        return f"{sentence(name_of(game, cell))}. It comes {due}, and is worth nothing."
    if stage.ground_at(cell) is TRAP:
        return f"{sentence(one(stage.traps[cell]))}. {game.rules.lore.trap_note(stage.traps[cell])}"
    if (face := stage.memory_of(cell)).note and face not in ITEM_FACES.values():
        is_guarded = face in (GATE, LOCKED_DOOR) and stage.labels.get(cell) == CLEARED
        note = "It opens when no monster is left in this room." if is_guarded else face.note
        return f"{sentence(name_of(game, cell))}. {note}"
    if stage.ground_at(cell) is STAIRS and stage.terms.last:
        return "The last stairs. Take them to win."
    if item is None or item.kind is Kind.STAIRS or stage.ground_at(cell) is STAIRS:
        return f"Stairs down to level {game.depth + 1}{', and up' * game.hero.has_amulet}."
    note = item_note(game, item)
    return f"{sentence(item_name(game, item))}{note and ': '}{note}."
