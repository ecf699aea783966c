"""What the hero can see, and find by searching."""

from sixrooms.rogue.classic.monsters.traits import INVISIBLE
from sixrooms.rogue.classic.state import Beast, Condition, Rogue
from sixrooms.rogue.engine.sight import all_but_the_dark
from sixrooms.rogue.level.cells import Region, cells_within
from sixrooms.rogue.level.ground import DOOR, TRAP


def sight(game: Rogue) -> Region:
    stage, here, conditions = game.stage, game.hero.cell, game.hero.conditions
    if conditions and Condition.BLIND in conditions:
        return cells_within(here.around(0))
    if stage.terms.in_view:
        dark = tuple([chamber.walls for chamber in stage.chambers if chamber.dark])
        lit = all_but_the_dark(len(stage.ground), len(stage.ground[0]), dark)
        return lit | cells_within(here.around()) if dark else lit
    room = stage.room_at(here)
    if room is None or stage.chambers[room].dark:
        return cells_within(here.around())
    lit = cells_within(stage.chambers[room].walls)
    return lit | cells_within(here.around()) if stage.ground_at(here) is DOOR else lit


def sees(game: Rogue, monster: Beast) -> bool:
    stage, hero = game.stage, game.hero
    if hero.conditions and Condition.SENSES_MONSTERS in hero.conditions:
        return True
    if monster.disguise or monster.cell not in stage.sight:
        return False
    return (
        stage.terms.in_view
        or not monster.has(INVISIBLE)
        or Condition.SEES_INVISIBLE in hero.conditions
        or hero.ring("see invisible") is not None
    )


def search(game: Rogue) -> bool:
    """Whether anything was found in the eight cells around."""
    stage, around = game.stage, game.hero.cell.around()
    if Condition.BLIND in game.hero.conditions:
        return False
    # An author's secret is found by looking in its place.
    odds = 100 if stage.terms.in_view else 20
    doors = [
        cell for cell in stage.secret_doors if around.holds(cell) and game.chance.percent(odds)
    ]
    traps = [
        cell
        for cell in stage.traps
        if around.holds(cell) and stage.ground_at(cell) is not TRAP and game.chance.percent(50)
    ]
    for cell in doors:
        stage.secret_doors.remove(cell)
        stage.set_ground(cell, DOOR)
        game.tell("You find a secret door.")
    for cell in traps:
        stage.set_ground(cell, TRAP)
        game.tell("You find {a_name}.", name=stage.traps[cell])
    return bool(doors or traps)


def light_room(game: Rogue) -> bool:
    stage, room = game.stage, game.stage.room_at(game.hero.cell)
    if room is not None:
        stage.chambers[room] = stage.chambers[room]._replace(dark=False)
    game.tell("The hallway glows for a moment." if room is None else "Light fills the room.")
    return True
