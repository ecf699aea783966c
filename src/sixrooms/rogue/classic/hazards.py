"""What the ground does to those on it, in Rogue's dice."""

from sixrooms.rogue.classic.dice import Dice
from sixrooms.rogue.classic.hero import body, combat
from sixrooms.rogue.classic.monsters import moods
from sixrooms.rogue.classic.state import Beast, Rogue
from sixrooms.rogue.engine.things import Mood
from sixrooms.rogue.level.ground import Hazard

_DICE = {Hazard.FIRE: Dice(2, 4), Hazard.LIGHTNING: Dice(4, 6)}


def harm(game: Rogue, monster: Beast | None, hazard: Hazard) -> None:
    if hazard in _DICE:
        damage = game.chance.roll(*_DICE[hazard])
        victim = "{monster}" if monster else "you"
        if not monster or damage < monster.hit_points:  # A death is told by itself.
            game.tell(f"The {hazard} hurts {victim} for {damage}.", monster)
        if monster:
            moods.provoke(game, monster)
            combat.wound(game, monster, damage)
        else:
            body.hurt(game, damage, "blaze" if hazard is Hazard.FIRE else "bolt of lightning")
    elif monster and hazard is Hazard.GAS:
        monster.mood = Mood.ASLEEP
    elif monster and hazard is Hazard.LAVA:
        game.tell("{monster} sinks into the lava.", monster)
        combat.wound(game, monster, monster.hit_points)
    elif monster and hazard is Hazard.FALL:
        game.tell("{monster} falls out of sight.", monster)
        game.stage.remove_monster(monster)
        game.followers += (monster,)
