"""The four heroes, each with a move that landing blows recharges."""

from sixrooms.rogue.delve.aiming import first_in_line, ray
from sixrooms.rogue.delve.catalogue import CALLINGS, Calling
from sixrooms.rogue.delve.shoving import can_land, push
from sixrooms.rogue.delve.state import Delve
from sixrooms.rogue.delve.wounds import stun, wound
from sixrooms.rogue.engine.elements import kindle
from sixrooms.rogue.engine.events import What
from sixrooms.rogue.engine.walking import move_hero
from sixrooms.rogue.level.geometry import Direction
from sixrooms.rogue.level.ground import Hazard


def _shove(game: Delve, direction: Direction) -> bool:
    if foe := game.stage.monsters.get(game.hero.cell.step(direction)):
        stun(foe)
        wound(game, foe, 2, "You shove {monster} for {amount}.")
        push(game, foe, direction, 3)
    return foe is not None


def _vault(game: Delve, direction: Direction) -> bool:
    path = ray(game, game.hero.cell, direction, 3)
    landing = next((cell for cell in path[1:] if can_land(game, cell)), None)
    if landing is None:
        return False
    leapt = path[: path.index(landing)]
    game.tell(What.SLID, routine=True, cells=[*leapt, landing])
    move_hero(game, landing)
    for foe in [game.stage.monsters[cell] for cell in leapt if cell in game.stage.monsters]:
        stun(foe, 2)
        wound(game, foe, 2, "You cut {monster} for {amount} as you vault it.")
    return True


def _shoot(game: Delve, direction: Direction) -> bool:
    path, foe = first_in_line(game, direction, 12)
    if foe:
        game.tell(What.FLEW, routine=True, cells=path)
        wound(game, foe, 3, "You shoot {monster} for {amount}.")
    return foe is not None


def _kindle(game: Delve, direction: Direction) -> bool:
    path, _ = first_in_line(game, direction, 4)
    game.tell(What.FLEW, routine=True, cells=path)
    for cell in path:
        kindle(game, cell)
        if foe := game.stage.monsters.get(cell):
            wound(game, foe, 1, "You scorch {monster} for {amount}.")
    return bool(path)


CALLINGS.update(
    {
        "warden": Calling(
            20,
            "sword",
            "healing",
            "shove",
            "Shoves a monster three cells, for 2: into a wall, its friends or a chasm.",
            _shove,
            blows_to_recharge=2,
            pushes=True,
        ),
        "thief": Calling(
            16,
            "dagger",
            "stillness",
            "vault",
            "Vaults a monster, which takes 2 and is stunned; or a gap that has a way round.",
            _vault,
        ),
        "ranger": Calling(
            12,
            "spear",
            "frost",
            "shoot",
            "Shoots the first monster in a line, for 3.",
            _shoot,
            blows_to_recharge=4,
        ),
        "witch": Calling(
            14,
            "hammer",
            "gas",
            "kindle",
            "Kindles a line of up to four cells; the first monster takes 1, then burns. "
            "Fire never hurts her.",
            _kindle,
            shrugs_off=Hazard.FIRE,
        ),
    }
)
