"""What each action does, and what time does."""

from sixrooms.grammar import counted, listed, tallied
from sixrooms.rogue.delve import belongings, blows
from sixrooms.rogue.delve.catalogue import BOONS, boons_of, hero_type_of
from sixrooms.rogue.delve.fights import course, wisps
from sixrooms.rogue.delve.monsters import foes
from sixrooms.rogue.delve.ranks import Rank
from sixrooms.rogue.delve.senses import chart_room
from sixrooms.rogue.delve.state import Delve, Foe, Poise
from sixrooms.rogue.delve.states import let_states_run
from sixrooms.rogue.delve.wounds import heal, hurt, recharge
from sixrooms.rogue.engine.actions import (
    Action,
    Drop,
    OwnMove,
    Rest,
    Strike,
    Take,
    TakeStairs,
    Throw,
    Use,
    Walk,
)
from sixrooms.rogue.engine.sight import look
from sixrooms.rogue.engine.terrain.elements import let_the_elements_act
from sixrooms.rogue.engine.terrain.pushing import roll
from sixrooms.rogue.engine.terrain.seals import fighting_in
from sixrooms.rogue.engine.terrain.walking import can_take_stairs, go, go_down
from sixrooms.rogue.engine.things import Mood
from sixrooms.rogue.level.geometry import Cell, Direction
from sixrooms.rogue.level.ground import DOOR
from sixrooms.rogue.level.kinds import Kind

STAIRS_HEAL = 2
_POISES: dict[type, Poise] = {Rest: Poise.WAITED, OwnMove: Poise.MOVED}
_FOLLOWING_RANGE = 3


def perform(game: Delve, action: Action) -> bool:
    _begin_a_fight_that_is_due(game)
    start = game.hero.cell
    match action:
        case Walk(direction):
            took_turn = _walk(game, direction)
        case Strike(direction):
            took_turn = (foe := blows.target_of(game, direction)) is not None
            if foe:
                blows.strike(game, foe, direction)
        case Rest():
            took_turn = _wait(game)
        case TakeStairs(up):
            took_turn = _take_stairs(game, up)
        case Use(item, target):
            took_turn = belongings.use(
                game, item, target if isinstance(target, Direction) else Direction.NORTH
            )
        case Throw(item, direction):
            took_turn = belongings.use(game, item, direction)
        case Drop(item):
            took_turn = belongings.drop(game, item)
        case OwnMove(direction):
            took_turn = _own_move(game, direction)
        case Take():
            took_turn = belongings.take(game)
        case _:
            took_turn = False
    if took_turn:
        has_walked = isinstance(action, Walk) and game.hero.cell != start
        game.hero.poise = Poise.STEPPED if has_walked else _POISES.get(type(action), Poise.OTHER)
    look(game)
    return took_turn


def pass_time(game: Delve) -> None:
    game.turns += 1
    _begin_a_fight_that_is_due(game)
    course.let_stragglers_yield(game)
    if (fight := game.stage.fight) and not fighting_in(game.stage, fight.room):
        course.tend_fight(game)  # Their help flees at the last blow, before it can bite.
    if not game.outcome:
        foes.take_turns(game)
    if not game.outcome:
        let_the_elements_act(game)
        let_states_run(game)
    course.tend_fight(game)
    game.has_pressed_on = False
    look(game)
    chart_room(game)


def arrive(game: Delve, left: Cell) -> None:
    wisps.catch_on(game, [game.hero.cell])
    if game.stage.pending:
        course.step_in(game)
    belongings.pick_up(game)
    if game.stage.ground_at(game.hero.cell).slides:
        look(game)  # What a slide passes is seen.
    for boon in boons_of(game):
        if boon.on_step:
            boon.on_step(game)


def settle_in(game: Delve) -> None:
    game.hero.spent, game.hero.blows_to_go = (), 0
    heal(game, STAIRS_HEAL * (game.options.rank < Rank.STAIRS))
    if came := [foe.kind for foe in game.stage.monsters.values() if foe.mood is Mood.HUNTING]:
        game.tell("You are followed by {name}.", name=listed(tallied(came)))


def spring_trap(game: Delve) -> None:
    hurt(game, 2, "Spikes jab you for {amount}.", killer="spike trap")


def _begin_a_fight_that_is_due(game: Delve) -> None:
    """The level began in a sealed room, or an event has brought monsters to one."""
    if game.stage.is_sealed_off(game.hero.cell):
        course.step_in(game)


def _wait(game: Delve) -> bool:
    is_fighting = any(foe.mood is Mood.HUNTING for foe in game.stage.monsters.values())
    for boon in boons_of(game) if is_fighting else ():
        if boon.on_wait:
            boon.on_wait(game)
    return True


def _walk(game: Delve, direction: Direction) -> bool:
    stage, start = game.stage, game.hero.cell
    ahead = start.step(direction)
    marked = game.marked_cells
    is_dodge = start in marked and ahead not in marked and stage.is_clear(ahead)
    if not is_dodge and (foe := blows.target_of(game, direction)):  # Or a spear could not dodge.
        blows.strike(game, foe, direction)
        return True
    if ahead in stage.secret_doors:
        stage.secret_doors.remove(ahead)
        stage.set_ground(ahead, DOOR)
        game.tell("The cracked wall gives way.")
        return True
    if ahead in stage.boulders and not roll(stage, ahead, direction):
        stage.boulders -= {ahead}  # So that no push can ever bar the way.
        stage.repaint(ahead)
        game.tell("The boulder cannot move, so you break it up.", routine=True)
        return True
    beside = [foe for foe in game.foes_within(start, 1) if foe.can_bite]
    if not go(game, direction):
        return False
    if game.stage is stage and game.hero.cell != start:
        _after_a_step(game, start, direction, beside, marked)
    return True


def _after_a_step(
    game: Delve, start: Cell, direction: Direction, left_behind: list[Foe], marked: set[Cell]
) -> None:
    boons, game.has_stepped = boons_of(game), True
    game.has_pressed_on |= _steps_to_a_foe(game, game.hero.cell) < _steps_to_a_foe(game, start)
    if blows.weapon_of(game).in_passing:
        passed = [
            foe
            for foe in game.stage.monsters_in(start.around())
            if game.hero.cell.around().holds(foe.cell)
        ]
        if [foe for foe in passed if blows.land_blow(game, foe, direction)]:
            recharge(game)
    for boon in boons if start in marked and game.hero.cell not in marked else ():
        if boon.on_dodge:
            boon.on_dodge(game, start)
    if not any(boon.slips_away for boon in boons):
        # The step may have stunned some, or hurled them away.
        beside = game.foes_within(start, 1)
        game.has_bitten = tuple(foe for foe in left_behind if foe in beside and foe.can_bite)
        for foe in game.has_bitten:
            if game.lives(foe):
                foes.bite(game, foe, " as you go")
    for boon in boons:
        if boon.on_leave:
            boon.on_leave(game, start)


def _steps_to_a_foe(game: Delve, cell: Cell) -> int:
    foes = fighting_in(game.stage, fight.room) if (fight := game.stage.fight) else ()
    return min((cell.steps_to(foe.cell) for foe in foes), default=0)


def _own_move(game: Delve, direction: Direction) -> bool:
    hero, hero_type = game.hero, hero_type_of(game)
    if hero.blows_to_go:
        game.tell(
            f"Land {counted(hero.blows_to_go, 'more blow')} before you {hero_type.move} again."
        )
        return False
    hero.blows_to_go = hero_type.blows_to_recharge  # First, so that what the move earns counts.
    if not hero_type.effect(game, direction):
        hero.blows_to_go = 0
        game.tell(hero_type.refusal)
        return False
    return True


def _take_stairs(game: Delve, up: bool) -> bool:
    if up:
        game.tell("The only way is down.")
        return False
    if not can_take_stairs(game):
        return False
    if _is_a_form_on_offer(game) and game.hero.spends("last call"):
        game.tell("Your move can still grow: press {key_take}. Or go down, and lose the chance.")
        return False
    for foe in game.foes_within(game.hero.cell, _FOLLOWING_RANGE):
        if not foe.stays_put and not foe.breed.is_boss:
            foe.marks, foe.stunned, foe.home = (), 1, None
            game.followers += (foe,)
    if game.is_dealt:  # Its keys fit only its own locks.
        game.hero.pack = [item for item in game.hero.pack if item.kind is not Kind.KEY]
    go_down(game)
    return True


def _is_a_form_on_offer(game: Delve) -> bool:
    offers = game.offers_in(game.stage.room_at(game.hero.cell)).values()
    return game.is_dealt and any(it.name in BOONS and BOONS[it.name].hero for it in offers)
