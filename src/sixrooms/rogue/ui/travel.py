"""Commands that take many steps: running, exploring and walking to the stairs.

Each yields after every step but its last, so that a long walk can be shown, stored and stopped.
"""

from collections.abc import Container, Iterator

from sixrooms.rogue.content.items import WEAPONS
from sixrooms.rogue.content.kinds import DOOR, FLOOR, HALLWAY, SOLID, STAIRS, TRAP, UNSEEN, Kind
from sixrooms.rogue.engine.actions import TakeStairs, Walk
from sixrooms.rogue.engine.events import What
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.sight import can_see
from sixrooms.rogue.engine.stage import glyph_at
from sixrooms.rogue.engine.things import Condition, Item
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell, Direction
from sixrooms.rogue.ui import names
from sixrooms.rogue.ui.lookout import threats
from sixrooms.rogue.ui.routes import ITEM_GLYPHS, route
from sixrooms.rogue.ui.session import Session

_LONGEST_RUN = 2000  # A hallway can be a ring.


def run(session: Session, direction: Direction) -> Iterator[None]:
    """Straight on, or round the bends of a hallway, until something is worth a look."""
    game = session.game
    if not _may_set_out(session):
        return
    for steps in range(_LONGEST_RUN):
        ahead = game.hero.cell.step(direction)
        if _is_barred(game, ahead) or (steps and _leaves_by_itself(game, ahead)):
            return
        if not _step(session, direction, heeded=(What.PICKED_UP, What.ON_STAIRS)):
            return
        if not (onward := _onward(game, direction)):
            return
        direction = onward
        yield


def explore(session: Session) -> Iterator[None]:
    game = session.game
    if Condition.BLIND in game.hero.conditions:
        session.say("You cannot explore while blind; feel your way step by step.")
        return
    if not _may_set_out(session):
        return
    knew_stairs = _knows_stairs(game)
    while way := route(game, lambda cell: _is_worth_visiting(game, cell)):
        for direction in way:
            if not _step(session, direction, heeded=(What.PICKED_UP,)):
                return
            if not knew_stairs and _knows_stairs(game):
                session.say("You see the stairs.")
                return
            yield
    session.say(session.bindings.fill(_why_exploring_ends(game)))


def go_to_stairs(session: Session, up: bool) -> Iterator[None]:
    """On the stairs it takes them; elsewhere it walks to them, and stops there."""
    game = session.game
    if game.stage.tile(game.hero.cell) == STAIRS or (up and not game.hero.has_amulet):
        session.perform(TakeStairs(up))
    elif not _knows_stairs(game):
        has = "This level has" if game.stage.from_file else "You have seen"
        session.say(f"{has} no stairs.")
    elif _may_set_out(session):
        way = route(game, lambda cell: glyph_at(game.stage.remembered, cell) == STAIRS)
        if not way:
            session.say("You know no clear way to the stairs.")
        for direction in way:
            if not _step(session, direction, heeded=()):
                return
            yield


def _may_set_out(session: Session) -> bool:
    if near := threats(session.game):
        session.say(f"Not with {names.one(near[0].kind)} so close; go step by step.")
    elif Condition.CONFUSED in session.game.hero.conditions:
        session.say("Not while you are confused; go step by step.")
    else:
        return True
    return False


def _step(session: Session, direction: Direction, heeded: Container[What]) -> bool:
    """Whether to go on. Any danger stops the hero, and so do the events that are heeded."""
    game = session.game
    start = game.hero.cell
    if _is_barred(game, start.step(direction)):
        return False
    events = session.perform(Walk(direction))
    has_news = any(event.what in heeded for event in events)
    return not (session.alarmed or has_news or game.hero.cell == start)


def _is_barred(game: Game, cell: Cell) -> bool:
    monster = game.stage.monsters.get(cell)
    seen = monster is not None and can_see(game, monster)
    return seen or glyph_at(game.stage.remembered, cell) in SOLID + TRAP


def _leaves_by_itself(game: Game, cell: Cell) -> bool:
    tile = game.stage.tile(cell)
    return (tile == DOOR and not game.stage.hallways) or (
        tile == STAIRS and game.options.auto_stairs
    )


def _onward(game: Game, direction: Direction) -> Direction | None:
    remembered, here = game.stage.remembered, game.hero.cell
    around = {
        side: glyph_at(remembered, here.step(side))
        for side in DIRECTIONS
        if side is not direction.opposite
    }
    if game.stage.tile(here) == HALLWAY:
        ways = [side for side, glyph in around.items() if glyph not in SOLID + UNSEEN]
        return ways[0] if len(ways) == 1 else None
    beside = [glyph for side, glyph in around.items() if side is not direction]
    is_dull = game.stage.tile(here) == FLOOR and all(glyph in SOLID + FLOOR for glyph in beside)
    return direction if is_dull else None


def _is_worth_visiting(game: Game, cell: Cell) -> bool:
    remembered = game.stage.remembered
    if game.options.auto_stairs and glyph_at(remembered, cell) == STAIRS:
        return False
    if glyph_at(remembered, cell) in ITEM_GLYPHS:
        item = game.stage.top_item(cell)
        # What the hero put down stays down, but single missiles were thrown and are wanted back.
        return item is None or not item.handled or _is_spent_missile(item)
    return any(glyph_at(remembered, each) == UNSEEN for each in cell.neighbours())


def _is_spent_missile(item: Item) -> bool:
    return item.kind is Kind.WEAPON and item.count == 1 and WEAPONS[item.name].bundled


def _knows_stairs(game: Game) -> bool:
    return any(STAIRS in row for row in game.stage.remembered)


def _why_exploring_ends(game: Game) -> str:
    if not _knows_stairs(game):
        if game.stage.from_file:
            return "Nothing more to find within reach."
        return "No clear way onward; a monster may be in the way."
    stairs_key = "{stairs-up}" if game.hero.has_amulet else "{stairs-down}"
    return f"Nothing more to find within reach. {stairs_key} walks to the stairs."
