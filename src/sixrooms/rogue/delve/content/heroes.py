"""The four heroes, each with a move that landing blows recharges."""

from sixrooms.rogue.delve.aiming import first_in_line, ray
from sixrooms.rogue.delve.blows import cut
from sixrooms.rogue.delve.catalogue import HEROES, HeroType
from sixrooms.rogue.delve.shoving import can_land, push
from sixrooms.rogue.delve.state import Delve
from sixrooms.rogue.delve.wounds import stun
from sixrooms.rogue.engine.elements import kindle
from sixrooms.rogue.engine.events import EventKind
from sixrooms.rogue.engine.moving import move_hero
from sixrooms.rogue.level.geometry import Direction
from sixrooms.rogue.level.ground import Hazard


def _shove(game: Delve, direction: Direction) -> bool:
    if foe := game.stage.monsters.get(game.hero.cell.step(direction)):
        push(game, foe, direction, 3)
        cut(game, foe, 2, "bruise")
        stun(game, foe)
    return foe is not None


def _vault(game: Delve, direction: Direction) -> bool:
    path = ray(game, game.hero.cell, direction, 3)
    landing = next((cell for cell in path[1:] if can_land(game, cell)), None)
    if landing is None:
        return False
    leapt = path[: path.index(landing)]
    game.show(EventKind.SLID, [game.hero.cell, *leapt, landing])
    game.tell("You vault.", routine=True)
    move_hero(game, landing)
    for foe in [game.stage.monsters[cell] for cell in leapt if cell in game.stage.monsters]:
        stun(game, foe, 2)
        cut(game, foe, 2, "cut")
    return True


def _shoot(game: Delve, direction: Direction) -> bool:
    path, foe = first_in_line(game, direction, 12)
    if foe:
        game.show(EventKind.FLEW, path)
        cut(game, foe, 3, "shoot")
    return foe is not None


def _kindle(game: Delve, direction: Direction) -> bool:
    path, _ = first_in_line(game, direction, 4)
    game.show(EventKind.FLEW, path)
    for cell in path:
        kindle(game, cell)
        if foe := game.stage.monsters.get(cell):
            cut(game, foe, 1, "scorch")
    return bool(path)


HEROES.update(
    {
        "warden": HeroType(
            20,
            "sword",
            "healing",
            "shove",
            "Shoves a monster three cells, for 2 and a stun: into a wall, its friends or a chasm.",
            _shove,
            "No monster is beside you that way.",
            blows_to_recharge=2,
            pushes=True,
        ),
        "thief": HeroType(
            15,
            "dagger",
            "stillness",
            "vault",
            "Vaults two cells, or three, over anything low. A monster that is vaulted "
            "takes 2 and is stunned.",
            _vault,
            "There is nowhere to land that way that you could walk back from.",
        ),
        "ranger": HeroType(
            16,
            "spear",
            "frost",
            "shoot",
            "Shoots the first monster in a line, for 3.",
            _shoot,
            "No monster is in line that way.",
        ),
        "witch": HeroType(
            14,
            "hammer",
            "gas",
            "kindle",
            "Sets the floor alight for four cells, or up to a monster, which takes 1. "
            "Fire never hurts her.",
            _kindle,
            "A wall is in the way.",
            blows_to_recharge=2,
            shrugs_off=Hazard.FIRE,
        ),
    }
)
