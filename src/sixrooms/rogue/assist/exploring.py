"""Exploring: what is worth walking to, in what order, and why it ends."""

from collections.abc import Container, Generator, Iterable, Iterator
from functools import partial

from sixrooms.rogue.assist.travel import (
    give_up,
    has_seen_stairs,
    may_set_out,
    steps_along,
    take_step,
)
from sixrooms.rogue.engine.actions import Walk
from sixrooms.rogue.engine.events import EventKind
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.terrain.seals import way_in
from sixrooms.rogue.engine.terrain.walking import is_on_stairs
from sixrooms.rogue.foresight.caution import harm_of_step, warning_of
from sixrooms.rogue.foresight.obstacles import jumps_unseen, openings, trap_in_the_way, what_bars
from sixrooms.rogue.foresight.routes import Goal, is_before_a_seal, route
from sixrooms.rogue.level.faces import ITEM_FACES, SENSED_MAGIC, UNSEEN
from sixrooms.rogue.level.geometry import Cell, Direction
from sixrooms.rogue.level.ground import (
    DOOR,
    STAIRS,
)
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.rulebooks.by_name import is_delve
from sixrooms.rogue.session.session import Session


def explore(session: Session) -> Iterator[None]:
    game = session.game
    if not may_set_out(session, exploring=True):
        return
    knew_stairs = has_seen_stairs(game)
    why_it_stops = _and_the_stairs(session, "What is left is in harm's way.") if knew_stairs else ""
    been: set[object] = set()
    # Ice and doors that jump can carry the hero past the same goal for ever.
    while (state := (game.hero.cell, *game.stage.remembered)) not in been:
        been.add(state)
        ways_on = openings(game)
        if game.hero.cell in ways_on:
            if harm := harm_of_step(game, ways_on[game.hero.cell]):
                session.say(warning_of(harm))
            else:
                session.perform(Walk(ways_on[game.hero.cell]))
            return
        is_goal = partial(_is_worth_exploring, game, ways_on)
        if not (way := _way_to_loot(game, is_goal, ways_on) or route(game, is_goal, True)):
            break
        for direction in steps_along(session, way, is_goal, True, why_it_stops):
            if not take_step(session, direction, heeded=(EventKind.PICKED_UP,)):
                return
            if not knew_stairs and has_seen_stairs(game):
                session.say("You see the stairs.")
                return
            yield
        if session.alarmed:
            return
    yield from _when_all_is_seen(session, is_goal)


def _when_all_is_seen(session: Session, is_goal: Goal) -> Iterator[None]:
    game = session.game
    if game.stage.fight:
        session.say("The doors stay shut until the fight is won.")
    elif game.stage.pending and not _can_reach_the_stairs(game):
        yield from _to_a_fight(session)
    elif (doors := _other_doors(game)) and (way := route(game, doors.__contains__)):
        yield from _walk(session, way, doors.__contains__)
    else:
        give_up(session, is_goal, _why_exploring_ends(session))


def sealed_doors(game: Game) -> list[Cell]:
    stage = game.stage
    doors = (cell for room in sorted(stage.pending) for cell in stage.chambers[room].door_cells())
    return [cell for cell in doors if stage.memory_of(cell) is not UNSEEN and way_in(stage, cell)]


def _other_doors(game: Game) -> set[Cell]:
    here = game.stage.room_at(game.hero.cell)
    return {cell for cell in sealed_doors(game) if game.stage.room_at(cell) != here}


def _to_a_fight(session: Session) -> Iterator[None]:
    """Up to the door of one on the way down, and from there to a dare, if there is one."""
    game, doors = session.game, sealed_doors(session.game)
    dares = game.dares if is_delve(game) else ()
    on_the_way = {cell for cell in doors if game.stage.room_at(cell) not in dares} or {*doors}
    is_a_dare = {*doors}.difference(on_the_way).__contains__
    is_goal: Goal = on_the_way.__contains__
    if not game.stage.terms.hallways:
        is_goal = partial(is_before_a_seal, game.stage)
    if is_goal(game.hero.cell):
        if way := route(game, is_a_dare):
            yield from _walk(session, way, is_a_dare)
            return
    elif not (way := route(game, is_goal)):
        session.say(trap_in_the_way(game, is_goal) or _why_exploring_ends(session))
        return
    elif not (yield from _walk(session, way, is_goal)):
        return
    has_a_dare = way and route(game, is_a_dare)
    choice = "Press {explore} to see a dare." if has_a_dare else "Step in when you are ready."
    session.say(session.bindings.fill(f"This is the way on. {choice}"))


def _walk(session: Session, way: list[Direction], is_goal: Goal) -> Generator[None, None, bool]:
    for direction in steps_along(session, way, is_goal):
        if not take_step(session, direction, heeded=()):
            break
        yield
    return is_goal(session.game.hero.cell)


def _can_reach_the_stairs(game: Game) -> bool:
    return has_seen_stairs(game) and (
        is_on_stairs(game) or bool(route(game, lambda cell: game.stage.memory_of(cell) is STAIRS))
    )


def is_worth_visiting(game: Game, cell: Cell) -> bool:
    stage = game.stage
    face = stage.memory_of(cell)
    if game.options.auto_stairs and face is STAIRS:
        return False
    if face is SENSED_MAGIC or face in ITEM_FACES.values():
        item = stage.top_item(cell)
        if item is None or game.rules.lore.handling(game, item).wanted:
            return True
        if not stage.terms.has_terrain:
            return False
    if face is DOOR and jumps_unseen(game):
        return False  # Behind it is rock, which will never be seen.
    if face is DOOR and _is_uncharted(game, cell):
        return True
    return any(stage.memory_of(each) is UNSEEN for each in cell.neighbours())


def _way_to_loot(game: Game, is_goal: Goal, ways_on: Iterable[Cell]) -> list[Direction]:
    """Where each new room is a fight, what the known ones hold comes first."""
    stage = game.stage
    near = {*ways_on, *stage.items} if stage.terms.charted else ()
    goals = {cell for cell in near if stage.memory_of(cell) is not UNSEEN and is_goal(cell)}
    return route(game, goals.__contains__, True) if goals else []


def _is_worth_exploring(game: Game, ways_on: Container[Cell], cell: Cell) -> bool:
    return cell in ways_on or is_worth_visiting(game, cell)


def _is_uncharted(game: Game, door: Cell) -> bool:
    """A glimpse through its door can leave no edge to walk to, if the way in is ice."""
    room = game.stage.room_at(door)
    if room is None or not game.stage.is_charted(room):
        return False
    top, left, bottom, right = game.stage.chambers[room].walls
    rows = game.stage.remembered[top : bottom + 1]
    return any(UNSEEN.code in row[left : right + 1] for row in rows)


def _why_exploring_ends(session: Session) -> str:
    game = session.game
    if not has_seen_stairs(game):
        if game.stage.terms.in_view:
            return "Nothing more to find within reach."
        prize = ITEM_FACES[Kind.AMULET]
        barred = what_bars(game, lambda cell: game.stage.memory_of(cell) is prize)
        barred = barred or trap_in_the_way(game, partial(is_worth_visiting, game))
        return barred or "No clear way onward; a monster may be in the way."
    offers = game.nearest_offers() if is_delve(game) else {}
    if any(not (it.price or game.stage.is_sealed_off(cell)) for cell, it in offers.items()):
        return _and_the_stairs(session, session.bindings.fill("A boon is left: {take} lists them."))
    return _and_the_stairs(session, "Nothing more to find within reach.")


def _and_the_stairs(session: Session, why: str) -> str:
    key = session.bindings.fill("{stairs-up}" if session.game.hero.has_amulet else "{stairs-down}")
    return f"{why} {key} walks to the stairs."
