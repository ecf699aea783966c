"""Commands that take many steps: running, and walking to the stairs or to a thing.

Each yields after every step but its last, so that a long walk can be shown, stored and stopped.
"""

from collections.abc import Container, Iterator

from sixrooms.grammar import one
from sixrooms.rogue.engine.actions import Take, TakeStairs, Walk
from sixrooms.rogue.engine.events import EventKind
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.sight import can_see
from sixrooms.rogue.engine.terrain.walking import is_on_stairs
from sixrooms.rogue.foresight.caution import careful_steps, harm_of_step, warning_of
from sixrooms.rogue.foresight.lookout import threats
from sixrooms.rogue.foresight.obstacles import answer_to_hazards, what_bars
from sixrooms.rogue.foresight.routes import Goal, is_safe, route
from sixrooms.rogue.foresight.trials import Harm
from sixrooms.rogue.level.faces import UNSEEN, Face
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
from sixrooms.rogue.rulebooks.by_name import is_delve, is_rogue
from sixrooms.rogue.session.session import Session

_LONGEST_RUN = 2000  # A hallway can be a ring.
_DULL = frozenset[Face]({ROCK, WALL, SIDE_WALL, FLOOR, WATER, GRASS, ICE, LAVA, CHASM})


def run(session: Session, direction: Direction) -> Iterator[None]:
    """Straight on, or round the bends of a hallway, until something is worth a look."""
    game = session.game
    if not may_set_out(session):
        return
    for steps in range(_LONGEST_RUN):
        ahead = game.hero.cell.step(direction)
        if _is_barred(game, ahead) or (steps and _leaves_by_itself(game, ahead)):
            return
        if harm := harm_of_step(game, direction):
            session.say(warning_of(harm))
            return
        if not take_step(session, direction, heeded=(EventKind.PICKED_UP, EventKind.ON_STAIRS)):
            return
        if not (onward := _onward(game, direction)):
            return
        if game.stage.ground_at(game.hero.cell.step(onward)).slides:
            return
        direction = onward
        yield


def go_to_stairs(session: Session, up: bool) -> Iterator[None]:
    """On the stairs it takes them; elsewhere it walks to them, and stops there."""
    game = session.game

    def is_stairs(cell: Cell) -> bool:
        return game.stage.memory_of(cell) is STAIRS

    if is_on_stairs(game) or (up and not game.hero.has_amulet):
        session.perform(TakeStairs(up))
    elif not has_seen_stairs(game):
        is_the_end = is_delve(game) and game.is_dealt and game.stage.terms.last
        has = "This level has" if game.stage.terms.in_view or is_the_end else "You have seen"
        session.say(f"{has} no stairs.")
    elif may_set_out(session):
        if not (way := route(game, is_stairs)):
            why = what_bars(game, is_stairs)
            give_up(session, is_stairs, why or "You know no clear way to the stairs.")
        for direction in steps_along(session, way, is_stairs):
            if not take_step(session, direction, heeded=()):
                return
            yield


def fetch(session: Session, cell: Cell) -> Iterator[None]:
    """Walks to what was chosen, and takes it."""
    game = session.game
    if game.hero.cell != cell:
        if not may_set_out(session):
            return
        if not (way := route(game, cell.__eq__)):
            give_up(session, cell.__eq__, what_bars(game, cell.__eq__) or "You know no way to it.")
        for direction in steps_along(session, way, cell.__eq__):
            start, hit_points = game.hero.cell, game.hero.hit_points
            session.messages.clear()  # What was passed on the way is no news.
            if not take_step(session, direction, heeded=()):
                is_only_an_offer = game.hero.cell != start and game.hero.cell in game.stage.items
                if not is_only_an_offer or game.hero.hit_points < hit_points:
                    session.say("You stop before you have taken it.")
                    return
            yield
    if game.hero.cell == cell:
        session.messages.clear()
        session.perform(Take())


def steps_along(
    session: Session, way: list[Direction], is_goal: Goal, in_passing: bool = False, why: str = ""
) -> Iterator[Direction]:
    """They go round harm if they can, and else stop short of it and say why."""
    for step in careful_steps(session.game, way, is_goal, in_passing):
        if isinstance(step, Harm):
            give_up(session, is_goal, why or warning_of(step))
            session.halt()
        else:
            yield step


def give_up(session: Session, is_goal: Goal, why: str) -> None:
    if answer := answer_to_hazards(session.game, is_goal):
        action, doing = answer
        session.say(doing)
        session.perform(action)
    else:
        session.say(why)


def may_set_out(session: Session, exploring: bool = False) -> bool:
    game = session.game
    if near := threats(game):
        session.say(f"Not with {one(near[0].kind)} so close; go step by step.")
    elif is_rogue(game) and (hindrance := game.hindrance(exploring)):
        session.say(hindrance)
    else:
        return True
    return False


def take_step(session: Session, direction: Direction, heeded: Container[EventKind]) -> bool:
    """Whether to go on. Any danger stops the hero, and so do the events that are heeded."""
    game = session.game
    start = game.hero.cell
    if _is_barred(game, start.step(direction)):
        return False
    events = session.perform(Walk(direction))
    has_news = any(event.kind in heeded for event in events)
    return not (session.alarmed or has_news or game.hero.cell == start or threats(game))


def _is_barred(game: Game, cell: Cell) -> bool:
    monster = game.stage.monsters.get(cell)
    seen = monster is not None and can_see(game, monster)
    face = game.stage.memory_of(cell)
    return seen or not (is_safe(face) or face in (UNSEEN, TRAP))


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


def has_seen_stairs(game: Game) -> bool:
    return any(STAIRS.code in row for row in game.stage.remembered)
