"""What each action does, and what time does."""

from sixrooms.rogue.classic.catalogue import RINGS
from sixrooms.rogue.classic.hero import body, combat, equipment, moving, senses, using
from sixrooms.rogue.classic.monsters import moods, moves
from sixrooms.rogue.classic.state import Condition, Rogue
from sixrooms.rogue.engine.actions import Action, Drop, Rest, Strike, TakeStairs, Throw, Use, Walk
from sixrooms.rogue.engine.sight import look
from sixrooms.rogue.engine.terrain.elements import let_the_elements_act
from sixrooms.rogue.engine.terrain.seals import tend_seal


def perform(game: Rogue, action: Action) -> bool:
    if game.stage.pending and game.stage.is_sealed_off(game.hero.cell):  # The level began here.
        moods.step_in(game)
    if isinstance(action, Walk):
        return moving.walk(game, action.direction)  # It looks about by itself.
    match action:
        case Strike(direction):
            way = body.aim(game, direction)
            cell = game.hero.cell.step(way)
            if monster := None if game.stage.is_sealed_off(cell) else game.stage.monsters.get(cell):
                combat.strike(game, monster)
            took_turn = monster is not None or way is not direction
        case Rest():
            senses.search(game)
            took_turn = True
        case TakeStairs(up):
            took_turn = moving.take_stairs(game, up)
        case Use(item, target):
            took_turn = using.use(game, item, target)
        case Throw(item, direction):
            way = body.aim(game, direction)
            took_turn = combat.throw(game, item, way) or way is not direction
        case Drop(item):
            took_turn = equipment.drop(game, item)
        case _:
            return False
    look(game)
    return took_turn


def pass_time(game: Rogue) -> None:
    _pass_turn(game)
    conditions = game.hero.conditions  # Most often none, and naming one costs more than asking.
    while conditions and Condition.HELPLESS in conditions and not game.outcome:
        _pass_turn(game)


def _pass_turn(game: Rogue) -> None:
    hero = game.hero
    is_hasted = Condition.HASTED in hero.conditions if hero.conditions else False
    hero.moved_in_haste = is_hasted and not hero.moved_in_haste
    if not hero.moved_in_haste:
        game.turns += 1
        if game.stage.pending and game.stage.is_sealed_off(hero.cell):
            moods.step_in(game)  # An event has brought a fight.
        if not game.outcome:
            moves.take_turns(game)
        if game.stage.terms.has_terrain and not game.outcome:
            let_the_elements_act(game)
        if not game.outcome:
            body.live_a_turn(game)
        if hero.rings and not game.outcome:
            _let_rings_work(game)
    if game.stage.fight:
        tend_seal(game)
    if game.events:  # Whatever changes the view is told.
        look(game)


def _let_rings_work(game: Rogue) -> None:
    for ring in game.hero.rings:
        if (effect := RINGS[ring.name].each_turn) and effect(game):
            game.learn(ring)
