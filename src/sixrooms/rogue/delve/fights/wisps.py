"""A wisp heals, and soon fades. It hangs among the monsters, to draw the hero in from the door."""

from collections.abc import Callable, Container
from functools import partial

from sixrooms.chance import Chance
from sixrooms.grid.search import least_costs
from sixrooms.rogue.delve.shoving import push_away
from sixrooms.rogue.delve.state import WISP_GOLD, WISP_HEALS, WISP_RANGE, Delve, Foe, Glow, Wisp
from sixrooms.rogue.delve.states import blaze, chill
from sixrooms.rogue.delve.wounds import heal, stun
from sixrooms.rogue.engine.events import EventKind
from sixrooms.rogue.engine.terrain.pushing import glide
from sixrooms.rogue.engine.terrain.seals import way_in
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell
from sixrooms.rogue.level.ground import TRAP

SPARE_TURNS = 3

_STEPS = range(5, 8)  # From the door.
_BURSTS: dict[Glow, Callable[[Delve, Foe], object]] = {
    Glow.STUNS: partial(stun, turns=2),
    Glow.BURNS: blaze,
    Glow.CHILLS: chill,
    Glow.HURLS: partial(push_away, cells=3),
}


def seen_from_the_door(game: Delve) -> Wisp | None:
    """Only the generator's levels have them, so that an author's puzzle stays as it was written."""
    stage, door = game.stage, game.hero.cell
    if not (game.is_dealt and way_in(stage, door)):
        return None
    room = stage.room_at(door)
    steps = least_costs([door], partial(_steps_from, game, room))
    places = [cell for cell, count in steps.items() if count in _STEPS and _is_bare(game, cell)]
    foes = game.foes_posted_in(room)
    places.sort(key=lambda cell: (sum(cell.steps_to(foe.cell) for foe in foes), cell))
    if not (places and foes):
        return None
    chance = Chance.seeded(game.seed, game.depth, 3, room or 0)
    glow, cell = chance.pick([*Glow]), chance.pick(places[: len(places) // 2 + 1])
    return Wisp(glow, cell, steps[cell] + SPARE_TURNS)


def _steps_from(game: Delve, room: int | None, cell: Cell) -> list[tuple[Cell, int]]:
    stage = game.stage
    ahead = ((cell.step(way), way) for way in DIRECTIONS)
    return [
        (glide(stage, it, way)[-1], 1)
        for it, way in ahead
        if stage.is_clear(it) and stage.room_at(it) == room and stage.ground_at(it) is not TRAP
    ]


def _is_bare(game: Delve, cell: Cell) -> bool:
    stage = game.stage
    is_harmless = not stage.ground_at(cell).hazard and stage.ground_at(cell).takes_boulders
    return is_harmless and cell not in stage.items


def catch_on(game: Delve, cells: Container[Cell]) -> None:
    """The hero has come to one of them, or their move has passed over it."""
    if game.wisp and game.wisp.cell in cells:
        catch(game)


def catch(game: Delve) -> None:
    if not (wisp := game.wisp):
        return
    hero, game.wisp = game.hero, None
    gold = WISP_GOLD * max(hero.hit_points + WISP_HEALS - hero.max_hit_points, 0)
    hero.gold += gold
    game.tell(f"You catch the wisp{f', and gain {gold} gold' * bool(gold)}.")
    heal(game, WISP_HEALS)
    if near := game.foes_within(wisp.cell, WISP_RANGE):
        game.show(EventKind.FLEW, [foe.cell for foe in near])
    for foe in sorted(near, key=lambda it: -it.cell.steps_to(hero.cell)):  # The far make way.
        _BURSTS[wisp.glow](game, foe)


def fade(game: Delve) -> None:
    """For the end of a fight's turn."""
    if game.wisp and game.wisp.turns > 1:
        game.wisp = game.wisp._replace(turns=game.wisp.turns - 1)
    elif game.wisp:
        game.wisp = None
        game.tell("The wisp fades.", routine=True)
