"""What a monster is about to do, as far as dice let that be told."""

from collections.abc import Sequence

from sixrooms.rogue.classic.hero import stats
from sixrooms.rogue.classic.state import Beast, Condition, Rogue
from sixrooms.rogue.engine.events import Event, EventKind
from sixrooms.rogue.engine.rules import Mark
from sixrooms.rogue.engine.things import Mood
from sixrooms.rogue.level.geometry import Cell


def intent(game: Rogue, monster: Beast, later: Beast, events: Sequence[Event]) -> str:
    """The trial's dice were all against the hero."""
    if blows := [it.amount for it in events if it.kind is EventKind.HARMED and it.by is later]:
        return f"attacks you for up to {sum(blows)}." if any(blows) else "reaches for you."
    if later.mood is Mood.ASLEEP:
        return "sleeps."
    if later.mood is Mood.HELD:
        return "is held until struck."
    if later.mood is Mood.GUARDING:
        return "guards its gold."
    if later.mood is Mood.ROAMING:
        return "wanders about."
    if later.cell == monster.cell:
        return "stays where it is."
    if monster.confused or any(trait.strays for trait in monster.type.traits):
        return "may come closer."
    here = game.hero.cell
    is_closer = later.cell.steps_to(here) < monster.cell.steps_to(here)
    return "comes closer." if is_closer else "looks for a way to you."


def marks(game: Rogue) -> dict[Cell, Mark]:
    """Its monsters give no warning."""
    return {}


def is_doomed(game: Rogue, monster: Beast) -> bool:
    """Not if that would tell of bonuses that the hero has yet to learn."""
    hero = game.hero
    if Condition.CONFUSED in hero.conditions:
        return False
    blow = stats.melee_attack(hero)
    return (
        blow.roll_needed(monster.type.armor_class) <= 1
        and blow.dice.number + blow.damage_bonus >= monster.hit_points
        and all(item.identified for item in (hero.weapon, *hero.rings) if item)
    )
