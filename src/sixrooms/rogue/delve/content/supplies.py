"""The twelve things to use up. A flask that is thrown changes the ground where it lands."""

from collections.abc import Callable

from sixrooms.rogue.delve.aiming import first_in_line, flood, frost, ray, sprout, unwalled
from sixrooms.rogue.delve.catalogue import SUPPLIES, Supply
from sixrooms.rogue.delve.shoving import dash, push_away
from sixrooms.rogue.delve.state import Delve
from sixrooms.rogue.delve.states import blaze, chill, soak
from sixrooms.rogue.delve.wounds import can_be_hurt, harm, heal, stun, wound
from sixrooms.rogue.engine.events import EventKind
from sixrooms.rogue.engine.terrain.elements import kindle, pool_at, release_gas, shock
from sixrooms.rogue.level.geometry import Cell, Direction
from sixrooms.rogue.level.ground import Hazard
from sixrooms.rogue.level.kinds import Kind

_THROW = 5


def _flask(note: str, change: Callable[[Delve, Cell], object], radius: int = 1) -> Supply:
    def throw(game: Delve, direction: Direction) -> bool:
        path, _ = first_in_line(game, direction, _THROW)
        if not path:
            return False
        splash = unwalled(game, path[-1].around(radius).cells())
        game.show(EventKind.FLEW, path)
        game.show(EventKind.FLEW, splash)
        game.tell("The flask shatters.")
        for cell in splash:
            if cell != game.hero.cell:
                change(game, cell)
        return True

    side = 2 * radius + 1
    flight = f"It bursts over {side} by {side} cells, at the first monster or {_THROW} cells away"
    return Supply(Kind.POTION, f"{note}. {flight}", throw)


def _ignite(game: Delve, cell: Cell) -> None:
    kindle(game, cell)
    if foe := game.stage.monsters.get(cell):
        blaze(game, foe)


def _choke(game: Delve, cell: Cell) -> None:
    release_gas(game.stage, cell, 5)
    if foe := game.stage.monsters.get(cell):
        stun(game, foe, 2)


def _freeze(game: Delve, cell: Cell) -> None:
    frost(game, cell)
    if foe := game.stage.monsters.get(cell):
        stun(game, foe, 2)
        chill(game, foe)
        wound(game, foe, 1, "The frost hurts {monster} for {amount}.")


def _drench(game: Delve, cell: Cell) -> None:
    if foe := game.stage.monsters.get(cell):
        soak(game, foe)  # First, since nothing is told of one that stands in water.
    flood(game, cell)
    if foe:
        push_away(game, foe, 3)


def _entangle(game: Delve, cell: Cell) -> None:
    sprout(game, cell)
    if foe := game.stage.monsters.get(cell):
        foe.marks, foe.pause = (), 4
        game.tell_of(foe, "The thicket entangles {monster}.")
        wound(game, foe, 1, "Thorns prick {monster} for {amount}.")


def _heal(game: Delve, _: Direction) -> bool:
    was_hurt = game.hero.hit_points < game.hero.max_hit_points
    heal(game, 5)
    return was_hurt


def _invigorate(game: Delve, _: Direction) -> bool:
    game.hero.max_hit_points += 2
    game.hero.blows_to_go = 0
    heal(game, 2)
    return True


def _lightning(game: Delve, direction: Direction) -> bool:
    path = ray(game, game.hero.cell, direction, 12)
    cells = set(path).union(*(pool_at(game.stage, cell) for cell in path))
    game.show(EventKind.FLEW, path)
    if pools := cells.difference(path):
        game.show(EventKind.FLEW, sorted(pools))
    for foe in [foe for foe in game.stage.monsters.values() if foe.flies and foe.cell in path]:
        harm(game, foe, Hazard.LIGHTNING)
    shock(game, cells)
    return bool(path)


def _gust(game: Delve, _: Direction) -> bool:
    foes = sorted(
        game.foes_within(game.hero.cell, 3), key=lambda foe: -foe.cell.steps_to(game.hero.cell)
    )
    for foe in foes:
        push_away(game, foe, 4)
    return bool(foes)


def _blink(game: Delve, direction: Direction) -> bool:
    return bool(dash(game, ray(game, game.hero.cell, direction, 6)))


def _still(game: Delve, _: Direction) -> bool:
    foes = [
        foe
        for foe in game.stage.monsters.values()
        if game.is_in_view(foe) and not foe.is_boss and can_be_hurt(game, foe)
    ]
    for foe in foes:
        stun(game, foe, 4)
    return bool(foes)


def _ward(game: Delve, _: Direction) -> bool:
    game.hero.ward += 5
    game.tell("The air thickens round you.")
    return True


SUPPLIES.update(
    {
        "healing": Supply(Kind.POTION, "heals 5", _heal, aimed=False, share=2, price=30),
        "vigour": Supply(
            Kind.POTION,
            "2 more Hp for good, and readies your move",
            _invigorate,
            aimed=False,
            share=1,
            price=30,
        ),
        "fire": _flask("does 2, sets fire to monsters, and lights the floor", _ignite),
        "frost": _flask("does 1, chills, stuns for two turns, and leaves slippery rime", _freeze),
        "flood": _flask(
            "soaks, washes three cells back, leaves water, quenches lava",
            _drench,
        ),
        "growth": _flask(
            "thorns do 1, and stop all marking for four turns",
            _entangle,
            radius=2,
        ),
        "gas": _flask("a cloud that stuns for two turns, chokes for 1 a turn, and burns", _choke),
        "lightning": Supply(
            Kind.SCROLL,
            "3 to all in a line, and to all in any pool that it touches, you too",
            _lightning,
        ),
        "gust": Supply(
            Kind.SCROLL,
            "hurls all but bosses within three steps four cells away",
            _gust,
            aimed=False,
        ),
        "blinking": Supply(
            Kind.SCROLL,
            "takes you up to six cells in a line, past all but walls and boulders",
            _blink,
        ),
        "stillness": Supply(
            Kind.SCROLL, "stuns all in sight for four turns, but for bosses", _still, aimed=False
        ),
        "warding": Supply(
            Kind.SCROLL, "turns aside the next 5 damage", _ward, aimed=False, price=20
        ),
    }
)
