"""Commands that pick their own enemy: striking, closing in, and shooting again."""

from functools import partial

from sixrooms.grammar import plural, sentence
from sixrooms.rogue.engine.actions import Action, Rest, Strike, Throw, Walk
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.naming import the_monster
from sixrooms.rogue.engine.sight import (
    adjacent_monsters,
    can_see,
    line_of_fire,
    seen_monsters,
)
from sixrooms.rogue.engine.terrain.seals import way_in
from sixrooms.rogue.engine.things import Monster, Mood
from sixrooms.rogue.foresight.caution import careful_steps, warning_of
from sixrooms.rogue.foresight.forecast import preview
from sixrooms.rogue.foresight.lookout import nearby_monsters, threats
from sixrooms.rogue.foresight.routes import route
from sixrooms.rogue.foresight.trials import Harm, Means, play_out, rehearsal
from sixrooms.rogue.level.geometry import DIRECTIONS, Direction
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.rulebooks.by_name import is_delve
from sixrooms.rogue.session.session import Session

_SLIGHT = 1  # Hp.


def attack_nearest(session: Session) -> None:
    """Sleepers are left alone while anything is awake, and the most hurt is struck first."""
    game, here = session.game, session.game.hero.cell
    biters = [it for it in adjacent_monsters(game) if it.mood is Mood.HUNTING]
    enemies = [*threats(game), *biters] or nearby_monsters(game) or seen_monsters(game)
    if inside := way_in(game.stage, here):
        session.perform(Walk(here.direction_to(inside)))
    elif not enemies:
        session.say("You see no enemy.")
    elif beside := [enemy for enemy in enemies if enemy.cell.steps_to(here) == 1]:
        exposed = [it for it in beside if not _shield_struck(game, here.direction_to(it.cell))]
        by_health = sorted(exposed or beside, key=lambda it: it.hit_points / it.max_hit_points)
        blows = [Strike(here.direction_to(it.cell)) for it in by_health]
        _unless_at_a_shield(session, min(blows, key=partial(_cost_shown, session)))
    elif game.rules.is_certain and (action := _better_than_a_step(game)) is not None:
        _unless_rash(session, action)
    elif isinstance(step := _step_toward(game, enemies), Direction):
        _unless_at_a_shield(session, Walk(step))
    elif game.rules.is_certain and (threats(game) or any(it.threatens for it in enemies)):
        _unless_rash(session, _cheapest_move(session))
    else:
        no_way = f"You know no clear way to the {enemies[0].kind}."
        session.say(warning_of(step) if step else no_way)


def _unless_at_a_shield(session: Session, action: Strike | Walk) -> None:
    if bearer := _shield_struck(session.game, action.direction):
        name = sentence(the_monster(bearer))
        session.halt(f"{name} has its shield toward you: get round its side, or stun it.")
    else:
        _unless_rash(session, action)


def _unless_rash(session: Session, action: Action) -> None:
    """A key that is pressed again and again should not be the one that loses the game."""
    if (cost := _cost_shown(session, action)) > min(_SLIGHT, session.game.hero.hit_points - 1):
        session.halt(f"That would cost {cost} Hp. Choose this move yourself.")
    else:
        session.perform(action)


def _cost_shown(session: Session, action: Action) -> int:
    game = session.game
    return preview(game, action).cost if game.rules.is_certain and session.is_watched else 0


def _shield_struck(game: Game, way: Direction) -> Monster | None:
    """Whose shield would take a blow that way. With a long weapon a step is such a blow too."""
    if not (is_delve(game) and (path := line_of_fire(game.stage, game.hero.cell, way))):
        return None
    foe = game.stage.monsters.get(path[-1])
    is_shielded = foe and foe.breed.has_shield and foe.facing_shown is way.opposite
    return foe if is_shielded and _reaches(game, way) else None


def _reaches(game: Game, way: Direction) -> bool:
    return game.rules.perform(rehearsal(game), Strike(way))


def wait(session: Session) -> None:
    session.perform(Rest())


def stand_and(session: Session, action: Action) -> None:
    session.perform(action)


def _cheapest_move(session: Session) -> Action:
    """Waiting, unless a step costs less."""
    forecast = session.view.forecast(session.game)
    moves = {Rest(): forecast.waiting} | {Walk(way): it for way, it in forecast.steps.items()}
    return min(moves, key=lambda move: (moves[move].cost, moves[move].warded))


def _step_toward(game: Game, enemies: list[Monster]) -> Direction | Harm | None:
    sides = ((it, way) for it in enemies for way in DIRECTIONS if way is not it.facing_shown)
    is_goal = {enemy.cell.step(way) for enemy, way in sides}.__contains__
    fought = {enemy.kind for enemy in enemies}
    return next(careful_steps(game, route(game, is_goal), is_goal, fought=fought), None)


def _better_than_a_step(game: Game) -> Action | None:
    """A blow at the weapon's full reach, or a wait that gains the first blow."""
    for way in DIRECTIONS:
        if _reaches(game, way) and not _shield_struck(game, way):
            return Strike(way)
    after = rehearsal(game)
    is_safe = all(harm.means is Means.ATTACK for harm in play_out(after, Rest()))
    return Rest() if is_safe and adjacent_monsters(after) else None


def shoot_again(session: Session) -> None:
    """Before anything has been thrown, it takes the first bundle of missiles in the pack."""
    game, last = session.game, session.last_missile
    missiles = [
        item
        for item in game.hero.belongings
        if item.kind is Kind.WEAPON
        and game.rules.lore.handling(game, item).throwable
        and item.name == (last or item.name)
        and (
            game.rules.lore.handling(game, item).missile or (last and item is not game.hero.weapon)
        )
    ]
    ranges = {
        direction: len(path)
        for direction in DIRECTIONS
        if (path := line_of_fire(game.stage, game.hero.cell, direction))
        and (target := game.stage.monsters.get(path[-1]))
        and can_see(game, target)
    }
    if not missiles:
        lacking = f"no more {plural(last)}" if last else "nothing to shoot"
        session.say(session.bindings.fill(f"You have {lacking}; {{throw}} throws other things."))
    elif not ranges:
        session.say("No enemy is in line with you.")
    else:
        session.perform(Throw(missiles[0], min(ranges, key=ranges.__getitem__)))
