"""Copies of a game for a search to play with: nothing in them hurts, or is left to chance."""

from sixrooms.rogue.engine.actions import Choose
from sixrooms.rogue.engine.carrying import record_find, win
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.story.running import answer, end_turn, run_cues
from sixrooms.rogue.engine.terrain.pushing import roll
from sixrooms.rogue.engine.terrain.walking import go
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.level.faces import cells_showing
from sixrooms.rogue.level.geometry import Cell, Direction
from sixrooms.rogue.level.ground import DOOR, SEAL
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.planning.bounds.means import trapdoors
from sixrooms.rogue.rulebooks.by_name import rules_named

# From where; and which way, which answer, or the cell of a monster to be rid of.
Step = tuple[Cell, Direction | Choose | Cell]


def harmless(game: Game) -> Game:
    """Going down changes nothing but its depth, until it is `on_next_level`."""
    copy = game.copy()
    copy.rules = game.rules._replace(
        enter_level=_count_level,
        settle_in=_do_nothing,
        spring_trap=_spend_trap,
        arrive=_take_things,
        receive=_receive,
        harm=_do_nothing,
    )
    copy.stage.fight = None  # A plan leaves sealed rooms to whoever plays it.
    for cell in [*cells_showing(copy.stage.ground, SEAL)]:
        copy.stage.set_ground(cell, DOOR)
    return copy


def on_next_level(game: Game, depth: int) -> Game:
    """Before any of that level's events has run."""
    copy = game.copy()
    rules_named(game.rules.name).enter_level(copy, depth)
    return copy


def take(game: Game, step: Step, chock: Cell | None = None) -> None:
    """Monsters fall at a touch, secret doors open, traps are spent, and wedged boulders break.

    Something is left lying on the `chock` for this one step.
    """
    stage, depth, (start, deed) = game.stage, game.depth, step
    if isinstance(deed, Choose):
        answer(game, deed.number)
    elif isinstance(deed, Cell):
        stage.remove_monster(stage.monsters[deed])
    elif (cell := start.step(deed)) in stage.secret_doors:
        stage.secret_doors.remove(cell)
        stage.set_ground(cell, DOOR)
    elif cell in stage.boulders and not roll(stage, cell, deed):
        stage.boulders -= {cell}
    elif chock:
        stage.put_item(chock, Item(Kind.FOOD, ""))
        go(game, deed)
        stage.take_items(chock)
    else:
        go(game, deed)
    if game.depth == depth:
        if not isinstance(deed, Choose):
            run_cues(game)
        end_turn(game)
    game.events = []


def _take_things(game: Game, _: Cell) -> None:
    for item in game.stage.take_items(game.hero.cell):
        _receive(game, item)


def _receive(game: Game, item: Item) -> None:
    record_find(game, item)
    if item.kind is Kind.GOLD:
        game.hero.gold += item.count
    elif item.kind is Kind.AMULET:
        win(game)
    else:
        game.hero.pack.append(item)


def _spend_trap(game: Game) -> None:
    game.depth += game.hero.cell in trapdoors(game.stage)
    del game.stage.traps[game.hero.cell]


def _count_level(game: Game, depth: int) -> None:
    game.depth = depth


def _do_nothing(*_: object) -> None:
    pass
