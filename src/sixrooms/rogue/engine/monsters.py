"""The monsters' turn: roaming, chasing, guarding, and wandering in."""

from sixrooms.rogue.content.monsters import Trait
from sixrooms.rogue.engine import blows, body, creation, moods, places
from sixrooms.rogue.engine.events import What
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.pack import is_warded
from sixrooms.rogue.engine.rolls import saves
from sixrooms.rogue.engine.scent import Scent
from sixrooms.rogue.engine.things import STILL_MOODS, Condition, Monster, Mood
from sixrooms.rogue.level.geometry import Cell

_RANDOM_MOVES = {Trait.FLITS: 50, Trait.DRIFTS: 20}  # Percent.
_CONFUSED_MOVES = 80
_QUIET_AFTER_WANDERER = 70


def take_turns(game: Game) -> None:
    stage = game.stage
    scents: dict[Cell, Scent] = {}
    for monster in tuple(stage.monsters.values()):
        if Trait.GAZES in monster.type.traits and not game.outcome:
            _gaze(game, monster)
        if monster.mood in STILL_MOODS:
            continue
        for _ in range(game.turns % 2 if monster.speed < 0 else 1 + monster.speed):
            if not game.outcome and stage.monsters.get(monster.cell) is monster:
                _move(game, monster, scents)
    if not stage.from_file:
        _maybe_wander_in(game)


def summon(game: Game, cell: Cell, wanderer: bool = False) -> Monster | None:
    """A new monster, already hunting; None if its kind is extinct."""
    kind = creation.monster_kind(game.chance, game.depth, wanderer)
    if kind in game.extinct:
        return None
    monster = game.stage.monsters[cell] = creation.new_monster(game.chance, kind, cell)
    monster.mood = Mood.HUNTING
    return monster


def _move(game: Game, monster: Monster, scents: dict[Cell, Scent]) -> None:
    goal, hero_cell = _goal(game, monster), game.hero.cell
    if goal is None or _strays(game, monster):
        steps = [game.chance.pick(monster.cell.neighbours())]
    elif monster.cell.steps_to(hero_cell) == 1:
        steps = [hero_cell]
    else:
        if goal not in scents:
            scents[goal] = Scent(game.stage, goal)
        way = scents[goal].steps_from(monster.cell)
        if way is None:
            moods.lose_trail(game.stage, monster)
        steps = way or []
    for step in steps:
        if step == hero_cell and not is_warded(game.stage, step):
            blows.attack_hero(game, monster)
            return
        if places.admits_monster(game, step) and not monster.has(Trait.ROOTED):
            game.stage.move_monster(monster, step)
            return


def _goal(game: Game, monster: Monster) -> Cell | None:
    stage, hero_cell = game.stage, game.hero.cell
    if monster.mood is Mood.ROAMING:
        if not _is_near(game, monster):
            return None
        monster.mood = Mood.GUARDING if monster.has(Trait.GREEDY) else Mood.HUNTING
    if monster.mood is Mood.GUARDING:
        if gold := moods.hoard(stage, monster.cell):
            return gold
        monster.mood = Mood.HUNTING
    return hero_cell


def _is_near(game: Game, monster: Monster) -> bool:
    room = game.stage.room_at(monster.cell)
    shares_room = room is not None and room == game.stage.room_at(game.hero.cell)
    return shares_room or monster.cell.around().holds(game.hero.cell)


def _strays(game: Game, monster: Monster) -> bool:
    if monster.confused:
        monster.confused = not game.chance.one_in(20)
        return game.chance.percent(_CONFUSED_MOVES)
    traits = monster.type.traits
    return any(game.chance.percent(_RANDOM_MOVES[each]) for each in traits if each in _RANDOM_MOVES)


def _gaze(game: Game, monster: Monster) -> None:
    if monster.has_gazed or not (game.stage.live or monster.mood is Mood.HUNTING):
        return
    # All of a file's level is in sight, but eyes do not meet through walls.
    if monster.has(Trait.GAZES) and game.stage.in_sight(monster.cell) and _is_near(game, monster):
        monster.has_gazed = True
        if not saves(game.chance, game.hero.level, against_magic=True):
            game.tell(What.GAZED, monster.kind)
            body.add_condition(game, Condition.CONFUSED, 20 + game.chance.below(20))


def _maybe_wander_in(game: Game) -> None:
    stage = game.stage
    stage.turns_since_wanderer += 1
    waited = stage.turns_since_wanderer - _QUIET_AFTER_WANDERER
    if waited > 0 and waited % 4 == 0 and game.chance.one_in(6):
        stage.turns_since_wanderer = 0
        if cell := places.random_floor(game, elsewhere=True):
            summon(game, cell, wanderer=True)
