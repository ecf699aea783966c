"""Burning, wet and chilled: what any monster can be, and what boons work on."""

from sixrooms.grammar import aside
from sixrooms.rogue.delve.catalogue import traits_of
from sixrooms.rogue.delve.state import Delve, Foe
from sixrooms.rogue.delve.wounds import can_be_hurt, harm, stun, wound
from sixrooms.rogue.engine.things import State
from sixrooms.rogue.level.ground import Hazard

TURNS = 3
FROZEN_TURNS = 2
NOTES = {
    State.BURNING: "takes 1 a turn",
    State.WET: "takes 1 in place of catching fire, and freezes if it is chilled",
    State.CHILLED: "cannot walk",
}


def is_burning(game: Delve, foe: Foe) -> bool:
    is_in_fire = game.stage.ground_at(foe.cell).hazard is Hazard.FIRE
    return bool(foe.burning) or (is_in_fire and foe.breed.shrugs_off is not Hazard.FIRE)


def is_wet(game: Delve, foe: Foe) -> bool:
    return bool(foe.wet) or (game.stage.ground_at(foe.cell).conducts and not foe.flies)


def ignite(game: Delve, foe: Foe, boon: str = "") -> None:
    if not can_be_hurt(game, foe) or foe.breed.shrugs_off is Hazard.FIRE:
        return
    if is_wet(game, foe):  # Or a build of fire would be idle for all of the Cisterns.
        wound(game, foe, 1, f"Steam scalds {{monster}} for {{amount}}{aside([boon])}.")
    else:
        if not foe.burning:
            game.tell_of(foe, f"{{monster}} catches fire{aside([boon])}.")
        foe.burning, foe.chilled = max(foe.burning, TURNS), 0


def blaze(game: Delve, foe: Foe) -> None:
    harm(game, foe, Hazard.FIRE)
    ignite(game, foe)


def soak(game: Delve, foe: Foe, boon: str = "") -> None:
    if can_be_hurt(game, foe):
        if not is_wet(game, foe):
            game.tell_of(foe, f"{{monster}} is soaked{aside([boon])}.")
        foe.wet, foe.burning = 2 * TURNS, 0
        for trait in traits_of(foe):
            if trait.on_soaked:
                trait.on_soaked(game, foe)


def chill(game: Delve, foe: Foe, boon: str = "") -> None:
    """One that is wet freezes, but not again until it has thawed."""
    if not can_be_hurt(game, foe) or foe.chilled:
        return
    game.tell_of(foe, f"{{monster}} is chilled{aside([boon])}.")
    foe.chilled, foe.burning = TURNS, 0
    if is_wet(game, foe):
        foe.wet = 0
        stun(game, foe, FROZEN_TURNS, "frozen")


def let_states_run(game: Delve) -> None:
    for foe in [it for it in game.stage.monsters.values() if it.burning or it.wet or it.chilled]:
        ground = game.stage.ground_at(foe.cell)
        burns = foe.burning and not is_wet(game, foe)
        foe.burning = foe.burning - 1 if burns else 0
        foe.wet, foe.chilled = max(foe.wet - 1, 0), max(foe.chilled - 1, 0)
        if burns and ground.hazard is not Hazard.FIRE:  # The flames there hurt it already.
            wound(game, foe, 1, "{monster} burns for {amount}.")
