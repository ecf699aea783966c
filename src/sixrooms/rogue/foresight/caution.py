"""Keeping the steps that the game takes for you out of harm that can be seen."""

from collections.abc import Collection, Iterable, Iterator

from sixrooms.grammar import one
from sixrooms.rogue.engine.actions import Action, TakeStairs, Walk
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.sight import can_see
from sixrooms.rogue.engine.terrain.elements import pool_at
from sixrooms.rogue.engine.things import STILL_MOODS, Mood
from sixrooms.rogue.foresight.routes import Goal, hazards_in_sight, route
from sixrooms.rogue.foresight.trials import (
    Harm,
    Means,
    harms_of,
    harms_of_staying,
    play_out,
    rehearsal,
)
from sixrooms.rogue.level.geometry import Cell, Direction
from sixrooms.rogue.level.ground import DOOR, TRAP

_FARTHEST_REACH = 24  # Steps. No monster hurts from so far within two turns.
_STEPS_REHEARSED = 12
_MOST_DETOURS = 60


def harm_of_step(game: Game, direction: Direction, fought: Collection[str] = ()) -> Harm | None:
    """Of taking it, or of standing where it ends. Blows from the kinds being fought are meant."""
    if game.stage.is_sealed_off(game.hero.cell.step(direction)):
        return Harm("sealed room", Means.GROUND)
    if is_quiet(game, game.hero.cell.step(direction)):
        return None
    harms = harms_of(game, Walk(direction), and_a_wait=True)
    return next(
        (it for it in harms if it.means is not Means.ATTACK or it.cause not in fought), None
    )


def careful_steps(
    game: Game,
    way: list[Direction],
    is_goal: Goal,
    in_passing: bool = False,
    fought: Collection[str] = (),
) -> Iterator[Direction | Harm]:
    """Each step is tried when it is asked for. Harm is gone round, or else it is the last thing."""
    shunned: set[Cell] = set()
    steps = iter(way)
    while step := next(steps, None):
        if harm := harm_of_step(game, step, fought):
            steps = iter(_way_round(game, is_goal, in_passing, shunned, fought))
            if not (step := next(steps, None)):
                yield harm
                return
        yield step


def warning_of(harm: Harm) -> str:
    how = "leads into" if harm.means is Means.GROUND else "is within reach of"
    return f"The way on {how} {one(harm.cause)}; go step by step."


def needs_a_fresh_press(game: Game, action: Action) -> bool:
    """A held key comes to no harm, starts no fight and takes no stairs."""
    if isinstance(action, TakeStairs):
        return True
    if not isinstance(action, Walk):
        return bool(harms_of(game, action))
    monster = game.stage.monsters.get(game.hero.cell.step(action.direction))
    if monster and game.is_live_here and can_see(game, monster):
        return monster.mood is not Mood.HUNTING or bool(harms_of(game, action))
    return harm_of_step(game, action.direction) is not None


def is_quiet(game: Game, ahead: Cell) -> bool:
    """Whether nothing known could hurt. It spares most steps of a long walk their trial."""
    stage, ground = game.stage, game.stage.ground_at(ahead)
    if ground is TRAP or ground.slides or (ground is DOOR and not stage.terms.hallways):
        return False
    if stage.terms.has_terrain and hazards_in_sight(stage):
        return False
    may_wake = stage.terms.live or any(chamber.live for chamber in stage.chambers)
    return not any(
        (may_wake or monster.mood not in STILL_MOODS)
        and cell.steps_to(ahead) <= _FARTHEST_REACH
        and can_see(game, monster)
        and not stage.is_sealed_off(cell)
        for cell, monster in stage.monsters.items()
    )


def _way_round(
    game: Game, is_goal: Goal, in_passing: bool, shunned: set[Cell], fought: Collection[str]
) -> list[Direction]:
    """Adds to `shunned` wherever a way comes to harm, until one begins well or none is left."""
    for _ in range(_MOST_DETOURS):
        if not (way := route(game, is_goal, in_passing, shunned)):
            break
        if harm_of_step(game, way[0], fought):
            cell: Cell | None = game.hero.cell.step(way[0])
        else:
            cell = _first_harmful(game, way[:_STEPS_REHEARSED], fought)
        if cell is None:
            return way
        shunned |= {cell} | pool_at(game.stage, cell)  # A shock fills a whole pool.
    return []


def _first_harmful(game: Game, way: Iterable[Direction], fought: Collection[str]) -> Cell | None:
    trial = rehearsal(game)
    for step in way:
        ahead = trial.hero.cell.step(step)
        harms = play_out(trial, Walk(step)) + harms_of_staying(trial.copy())
        if any(harm.cause not in fought for harm in harms):
            return ahead
    return None
