"""Commands that take many steps: running, exploring and walking to the stairs.

Each yields after every step but its last, so that a long walk can be shown, stored and stopped.
"""

from collections.abc import Container, Iterator
from functools import partial

from sixrooms.rogue.engine.actions import Take, TakeStairs, Walk
from sixrooms.rogue.engine.events import What
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.sight import can_see, is_charted
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.engine.walking import is_on_stairs
from sixrooms.rogue.grammar import one
from sixrooms.rogue.level.faces import ITEM_FACES, SENSED_MAGIC, UNSEEN, Face
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell, Direction
from sixrooms.rogue.level.ground import (
    CHASM,
    DOOR,
    FLOOR,
    GRASS,
    HALLWAY,
    ICE,
    LAVA,
    ROCK,
    SIDE_WALL,
    STAIRS,
    TRAP,
    WALL,
    WATER,
)
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.ui.input.obstacles import (
    Goal,
    answer_to_hazards,
    jumps_unseen,
    lairs,
    openings,
    what_bars,
)
from sixrooms.rogue.ui.input.routes import is_safe, route
from sixrooms.rogue.ui.lookout import threats
from sixrooms.rogue.ui.session import Session
from sixrooms.rogue.ui.views.status import is_badly_hurt

_LONGEST_RUN = 2000  # A hallway can be a ring.
_DULL = frozenset[Face]({ROCK, WALL, SIDE_WALL, FLOOR, WATER, GRASS, ICE, LAVA, CHASM})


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
        if game.stage.ground_at(game.hero.cell.step(onward)).slides:
            return
        direction = onward
        yield


def explore(session: Session) -> Iterator[None]:
    game = session.game
    if not _may_set_out(session, exploring=True):
        return
    knew_stairs, first_turn = _knows_stairs(game), game.turns
    while True:
        ways_on = openings(game) if _may_help(session) else {}
        if game.hero.cell in ways_on:
            session.perform(Walk(ways_on[game.hero.cell]))
            return
        is_goal = partial(_is_worth_exploring, game, ways_on)
        if not (way := _way_within_the_room(game, is_goal)):
            # Once the stairs are known, what lies in a lair is for the player to want.
            if not (way := _way_to(game, is_goal, True, round_lairs_only=knew_stairs)):
                break
            if game.turns == first_turn and _thinks_twice(session):
                return
        for direction in way:
            if not _step(session, direction, heeded=(What.PICKED_UP,)):
                return
            if not knew_stairs and _knows_stairs(game):
                session.say("You see the stairs.")
                return
            yield
    _give_up(session, is_goal, _why_exploring_ends(session, is_goal))


def go_to_stairs(session: Session, up: bool) -> Iterator[None]:
    """On the stairs it takes them; elsewhere it walks to them, and stops there."""
    game = session.game

    def is_stairs(cell: Cell) -> bool:
        return game.stage.memory_of(cell) is STAIRS

    if is_on_stairs(game) or (up and not game.hero.has_amulet):
        session.perform(TakeStairs(up))
    elif not _knows_stairs(game):
        has = "This level has" if game.stage.terms.in_view else "You have seen"
        session.say(f"{has} no stairs.")
    elif _may_set_out(session):
        if not (way := _way_to(game, is_stairs)):
            why = _may_help(session) and what_bars(game, is_stairs)
            _give_up(session, is_stairs, why or "You know no clear way to the stairs.")
        for direction in way:
            if not _step(session, direction, heeded=()):
                return
            yield


def fetch(session: Session, cell: Cell) -> Iterator[None]:
    """Walks to what was chosen, and takes it."""
    game = session.game
    while game.hero.cell != cell:
        start, hit_points = game.hero.cell, game.hero.hit_points
        session.message = ""  # What was passed on the way is no news.
        if not _may_set_out(session):
            return
        if not (way := _way_to(game, cell.__eq__)):
            _give_up(session, cell.__eq__, what_bars(game, cell.__eq__) or "You know no way to it.")
            return
        if not _step(session, way[0], heeded=()):
            is_only_an_offer = game.hero.cell != start and game.hero.cell in game.stage.items
            if not is_only_an_offer or game.hero.hit_points < hit_points:
                return
        yield
    session.message = ""
    session.perform(Take())


def _may_help(session: Session) -> bool:
    """With locks and clouds, which piped keys in a frozen game must leave as they always did."""
    return session.bindings.on_terminal or not session.game.rules.is_frozen


def _way_to(
    game: Game, is_goal: Goal, in_passing: bool = False, round_lairs_only: bool = False
) -> list[Direction]:
    """Round the lairs if it can be. A way through one is walked only up to its edge."""
    shunned = lairs(game)
    way = route(game, is_goal, in_passing, shunned)
    return way if way or round_lairs_only or not shunned else route(game, is_goal, in_passing)


def _way_within_the_room(game: Game, is_goal: Goal) -> list[Direction]:
    """Where every room is a fight, what one holds comes before the next."""
    stage, room = game.stage, game.stage.room_at(game.hero.cell)
    if room is None or not is_charted(game, room):
        return []
    floor = stage.chambers[room].walls.inside
    if not any(map(is_goal, floor.cells())):
        return []
    return route(game, lambda it: floor.holds(it) and is_goal(it), True, lairs(game))


def _thinks_twice(session: Session) -> bool:
    game = session.game
    is_risky = game.rules.lore.is_certain and is_badly_hurt(game.hero)
    return is_risky and session.asks_once("You are badly hurt. Press again to explore on.")


def _give_up(session: Session, is_goal: Goal, why: str) -> None:
    if _may_help(session) and (answer := answer_to_hazards(session.game, is_goal)):
        action, doing = answer
        session.say(doing)
        session.perform(action)
    else:
        session.say(why)


def _is_worth_exploring(game: Game, ways_on: Container[Cell], cell: Cell) -> bool:
    return cell in ways_on or is_worth_visiting(game, cell)


def _may_set_out(session: Session, exploring: bool = False) -> bool:
    if near := threats(session.game):
        session.say(f"Not with {one(near[0].kind)} so close; go step by step.")
    elif hindrance := session.game.rules.lore.hindrance(session.game, exploring):
        session.say(hindrance)
    else:
        return True
    return False


def _step(session: Session, direction: Direction, heeded: Container[What]) -> bool:
    """Whether to go on. Any danger stops the hero, and so do the events that are heeded."""
    game = session.game
    start = game.hero.cell
    if _is_barred(game, start.step(direction)):
        return False
    if kind := lairs(game).get(start.step(direction)):
        session.say(f"The way on is within reach of {one(kind)}; go step by step.")
        return False
    events = session.perform(Walk(direction))
    has_news = any(event.what in heeded for event in events)
    return not (session.alarmed or has_news or game.hero.cell == start)


def _is_barred(game: Game, cell: Cell) -> bool:
    monster = game.stage.monsters.get(cell)
    seen = monster is not None and can_see(game, monster)
    face = game.stage.memory_of(cell)
    is_hazard = cell in game.stage.gas or game.stage.ground_at(cell).hazard is not None
    return seen or is_hazard or not (is_safe(face) or face is UNSEEN)


def _leaves_by_itself(game: Game, cell: Cell) -> bool:
    ground = game.stage.ground_at(cell)
    return (ground is DOOR and not game.stage.terms.hallways) or (
        ground is STAIRS and game.options.auto_stairs
    )


def _onward(game: Game, direction: Direction) -> Direction | None:
    stage, here = game.stage, game.hero.cell
    around = {
        side: stage.memory_of(here.step(side))
        for side in DIRECTIONS
        if side is not direction.opposite
    }
    if stage.ground_at(here) is HALLWAY:
        ways = [side for side, face in around.items() if is_safe(face) or face is TRAP]
        return ways[0] if len(ways) == 1 else None
    beside = [face for side, face in around.items() if side is not direction]
    return (
        direction if stage.ground_at(here) in (FLOOR, WATER) and _DULL.issuperset(beside) else None
    )


def is_worth_visiting(game: Game, cell: Cell) -> bool:
    stage = game.stage
    face = stage.memory_of(cell)
    if game.options.auto_stairs and face is STAIRS:
        return False
    if face is SENSED_MAGIC or face in ITEM_FACES.values():
        item = stage.top_item(cell)
        # What the hero put down stays down, but single missiles were thrown and are wanted back.
        is_new = item is None or not item.handled or _is_spent_missile(game, item)
        if is_new and (item is None or game.rules.lore.handling(game, item).wanted):
            return True
        if not stage.terms.rough:
            return False
    if face is DOOR and jumps_unseen(game):
        return False  # Behind it is rock, which will never be seen.
    if face is DOOR and _is_uncharted(game, cell):
        return True
    return any(stage.memory_of(each) is UNSEEN for each in cell.neighbours())


def _is_uncharted(game: Game, door: Cell) -> bool:
    """A glimpse through its door can leave no edge to walk to, if the way in is ice."""
    room = game.stage.room_at(door)
    top, left, bottom, right = game.stage.chambers[room or 0].walls
    rows = game.stage.remembered[top : bottom + 1]
    return is_charted(game, room) and any(UNSEEN.code in row[left : right + 1] for row in rows)


def _is_spent_missile(game: Game, item: Item) -> bool:
    return item.count == 1 and game.rules.lore.handling(game, item).missile


def _knows_stairs(game: Game) -> bool:
    return any(STAIRS.code in row for row in game.stage.remembered)


def _why_exploring_ends(session: Session, is_goal: Goal) -> str:
    game = session.game
    if not _knows_stairs(game):
        if game.stage.terms.in_view:
            return "Nothing more to find within reach."
        prize = ITEM_FACES[Kind.AMULET]
        barred = _may_help(session) and what_bars(
            game, lambda cell: game.stage.memory_of(cell) is prize
        )
        return barred or "No clear way onward; a monster may be in the way."
    stairs_key = session.bindings.fill("{stairs-up}" if game.hero.has_amulet else "{stairs-down}")
    if lairs(game) and route(game, is_goal):
        return f"What is left to find is in a monster's reach. {stairs_key} walks to the stairs."
    return f"Nothing more to find within reach. {stairs_key} walks to the stairs."
