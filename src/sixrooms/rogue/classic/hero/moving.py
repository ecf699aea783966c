"""The hero comes to a new place: on foot, by magic or by the stairs."""

from sixrooms.rogue.classic.catalogue import AMULET_DEPTH, TRAPS
from sixrooms.rogue.classic.hero import body, combat, pack
from sixrooms.rogue.classic.levels import places
from sixrooms.rogue.classic.monsters import moods
from sixrooms.rogue.classic.state import Beast, Condition, Rogue
from sixrooms.rogue.engine.events import EventKind
from sixrooms.rogue.engine.game import Outcome
from sixrooms.rogue.engine.sight import look
from sixrooms.rogue.engine.story.quest import own_goal
from sixrooms.rogue.engine.terrain.moving import move_hero
from sixrooms.rogue.engine.terrain.walking import can_take_stairs, change_level, go, go_down
from sixrooms.rogue.engine.things import Mood
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell, Direction


def walk(game: Rogue, direction: Direction) -> bool:
    """Whether it took a turn."""
    stage, hero = game.stage, game.hero
    staggers = body.staggers(game) if hero.conditions else False
    cell = hero.cell.step(way := game.chance.pick(DIRECTIONS) if staggers else direction)
    if (monster := stage.monsters.get(cell)) and not stage.is_sealed_off(cell):
        return _bump(game, monster) or staggers
    # A hero who is held can still touch what is in the way.
    if hero.conditions and Condition.TRAPPED in hero.conditions and stage.ground_at(cell).underfoot:
        game.tell("You tug at the bear trap.")
        return True
    for monster in stage.monsters.values():
        if monster.grip and _holds_back(game, monster, cell):
            game.tell("{monster} holds you fast.", monster)
            return staggers
    return go(game, way) or staggers


def take_stairs(game: Rogue, up: bool) -> bool:
    if not can_take_stairs(game):
        return False
    if up and not game.hero.has_amulet:
        sealed = f"The way up is sealed until you hold the Amulet, on level {AMULET_DEPTH}."
        game.tell("The only way is down." if own_goal(game) else sealed)
        return False
    if up and game.depth == 1:
        game.outcome = Outcome.WON
        game.tell("You climb out into daylight.")
    elif up:
        change_level(game, game.depth - 1)
    else:
        go_down(game)
    return True


def arrive(game: Rogue, left: Cell) -> None:
    stage = game.stage
    if stage.pending:
        moods.step_in(game)
    pack.pick_up(game)
    look(game)
    if stage.terms.live:
        room = stage.room_at(game.hero.cell)
        moods.stir(game, None if room == stage.room_at(left) else room)


def settle_in(game: Rogue) -> None:
    game.hero.conditions.pop(Condition.TRAPPED, None)
    for monster in game.stage.monsters.values():
        if monster.mood is Mood.HUNTING:  # It fell from the level above.
            game.tell("{monster} got here first, and has not forgiven you.", monster)
    moods.stir(game, game.stage.room_at(game.hero.cell))


def spring_trap(game: Rogue) -> None:
    TRAPS[game.stage.traps[game.hero.cell]].effect(game)


def teleport(game: Rogue) -> bool:
    """False if there is nowhere else to stand."""
    if cell := places.random_floor(game):
        game.tell("The world lurches, and you are somewhere else.")
        game.hero.conditions.pop(Condition.TRAPPED, None)
        for monster in game.stage.monsters.values():
            moods.lose_trail(game.stage, monster)
        move_hero(game, cell)
    return cell is not None


def _holds_back(game: Rogue, monster: Beast, cell: Cell) -> bool:
    return monster.cell.steps_to(game.hero.cell) == 1 and game.stage.ground_at(cell).underfoot


def _bump(game: Rogue, monster: Beast) -> bool:
    if game.is_live_here or monster.mood is Mood.HUNTING:
        combat.strike(game, monster)
        return True
    game.report(EventKind.BLOCKED, monster, routine=True)
    return False
