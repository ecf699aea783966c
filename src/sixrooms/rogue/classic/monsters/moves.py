"""The monsters' turn: roaming, chasing, guarding, and wandering in."""

from sixrooms.rogue.classic.catalogue import Aura
from sixrooms.rogue.classic.hero.pack import is_warded, wards
from sixrooms.rogue.classic.levels import creation, places
from sixrooms.rogue.classic.monsters import blows, moods
from sixrooms.rogue.classic.monsters.traits import GREEDY, ROOTED
from sixrooms.rogue.classic.state import Beast, Rogue
from sixrooms.rogue.engine.scent import Scent
from sixrooms.rogue.engine.sight import in_line_of_sight
from sixrooms.rogue.engine.terrain.pushing import walk_monster
from sixrooms.rogue.engine.things import STILL_MOODS, Mood
from sixrooms.rogue.level.geometry import Cell

_CONFUSED_MOVES = 80
_QUIET_AFTER_WANDERER = 70
_CROWD = 20  # No wanderer joins so many monsters.


def take_turns(game: Rogue) -> None:
    stage = game.stage
    scents: dict[tuple[Cell, bool], Scent] = {}
    if not stage.terms.live and game.is_live_here:
        _wake_the_room(game)
    for monster in tuple(stage.monsters.values()):
        if stage.pending and stage.is_sealed_off(monster.cell):
            continue
        for trait in monster.type.traits:
            if type(trait) is Aura and monster.has(trait) and not game.outcome:
                trait.effect(game, monster)
        if monster.mood in STILL_MOODS:
            continue
        moves = game.turns % 2 if monster.speed < 0 else 1 + monster.speed
        while moves and not game.outcome and stage.monsters.get(monster.cell) is monster:
            _move(game, monster, scents)
            moves -= 1
    if stage.terms.wanderers:
        _maybe_wander_in(game)


def _wake_the_room(game: Rogue) -> None:
    stage = game.stage
    woken = [
        monster
        for monster in stage.monsters.values()
        if monster.mood is Mood.ASLEEP and monster.cell not in stage.gas and is_near(game, monster)
        if not stage.is_sealed_off(monster.cell)
    ]
    for monster in woken:
        monster.mood = Mood.HUNTING
    if len(woken) == 1:
        game.tell("{monster} has seen you!", woken[0])
    elif woken:
        game.tell(f"{len(woken)} monsters have seen you!")


def summon(game: Rogue, cell: Cell, wanderer: bool = False) -> Beast | None:
    """A new monster, already hunting; None if its kind is extinct."""
    kind = creation.monster_kind(game.chance, game.depth, wanderer)
    if kind in game.extinct:
        return None
    monster = game.stage.monsters[cell] = creation.new_monster(
        game.chance, kind, cell, game.story.monsters
    )
    monster.mood = Mood.HUNTING
    return monster


def _move(game: Rogue, monster: Beast, scents: dict[tuple[Cell, bool], Scent]) -> None:
    stage, goal, hero_cell = game.stage, _goal(game, monster), game.hero.cell
    if goal is None or _strays(game, monster):
        steps = [game.chance.pick(monster.cell.neighbours())]
    elif monster.cell.steps_to(hero_cell) == 1:
        steps = [hero_cell]
    else:
        flying = stage.terms.has_terrain and monster.flies
        if not (scent := scents.get((goal, flying))):
            scent = scents[goal, flying] = Scent(stage, goal, wards(stage), flying)
        way = scent.steps_from(monster.cell)
        if way is None and not (stage.terms.has_terrain and is_near(game, monster)):
            moods.lose_trail(stage, monster)
        steps = way or []
    for step in steps:
        if step == hero_cell and not is_warded(stage, step):
            blows.attack_hero(game, monster)
            return
        if places.admits_monster(game, step, monster) and not (
            monster.has(ROOTED) or stage.is_sealed_off(step)
        ):
            walk_monster(game, monster, step)
            return


def _goal(game: Rogue, monster: Beast) -> Cell | None:
    stage, hero_cell = game.stage, game.hero.cell
    if monster.mood is Mood.HUNTING:
        return hero_cell
    if monster.mood is Mood.ROAMING:
        if not is_near(game, monster):
            return None
        monster.mood = Mood.GUARDING if monster.has(GREEDY) else Mood.HUNTING
    if monster.mood is Mood.GUARDING:
        if gold := moods.hoard(stage, monster.cell):
            return gold
        monster.mood = Mood.HUNTING
    return hero_cell


def is_near(game: Rogue, monster: Beast) -> bool:
    stage, there, here = game.stage, monster.cell, game.hero.cell
    room = stage.room_at(there)
    if room is not None and room == stage.room_at(here):
        return not stage.terms.has_terrain or in_line_of_sight(stage, there, here)
    return -1 <= there.col - here.col <= 1 and -1 <= there.row - here.row <= 1


def _strays(game: Rogue, monster: Beast) -> bool:
    if monster.confused:
        monster.confused = not game.chance.one_in(20)
        return game.chance.percent(_CONFUSED_MOVES)
    for trait in monster.type.traits:  # noqa: SIM110  A generator costs more than the rest.
        if trait.strays and game.chance.percent(trait.strays):
            return True
    return False


def _maybe_wander_in(game: Rogue) -> None:
    game.turns_since_wanderer += 1
    waited = game.turns_since_wanderer - _QUIET_AFTER_WANDERER
    if waited > 0 and waited % 4 == 0 and game.chance.one_in(6):
        game.turns_since_wanderer = 0
        has_room = len(game.stage.monsters) < _CROWD
        if has_room and (cell := places.random_floor(game, elsewhere=True)):
            summon(game, cell, wanderer=True)
