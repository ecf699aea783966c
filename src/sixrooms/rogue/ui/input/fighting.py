"""Commands that pick their own enemy: striking, closing in, and shooting again."""

from sixrooms.rogue.engine.actions import Action, OwnMove, Rest, Strike, Throw, Walk
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.sight import (
    adjacent_monsters,
    can_see,
    is_marked,
    line_of_fire,
    seen_monsters,
)
from sixrooms.rogue.engine.turn import act
from sixrooms.rogue.grammar import plural, sentence
from sixrooms.rogue.level.geometry import DIRECTIONS, Direction
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.ui.input.routes import route
from sixrooms.rogue.ui.lookout import nearby_monsters, threats
from sixrooms.rogue.ui.screens.modes import Mode, WhichWay
from sixrooms.rogue.ui.session import Session


def fight(session: Session) -> Mode | None:
    if session.game.rules.lore.is_certain:
        attack_nearest(session)
        return None
    here = session.game.hero.cell
    ways = [here.direction_to(monster.cell) for monster in adjacent_monsters(session.game)]

    def strike(direction: Direction) -> None:
        if direction in ways:
            session.perform(Strike(direction))
        else:
            session.say("You see no monster there.")

    if len(ways) > 1:
        return WhichWay(session, "Strike which way?", strike)
    if ways:
        strike(ways[0])
    else:
        session.say("You see no monster beside you.")
    return None


def attack_nearest(session: Session) -> None:
    """Sleepers are left alone while anything is awake, and the most hurt is struck first."""
    game, here = session.game, session.game.hero.cell
    enemies = threats(game) or nearby_monsters(game) or seen_monsters(game)
    cells = {enemy.cell for enemy in enemies}
    marks = [cell for monster in seen_monsters(game) for cell in monster.threatens]
    if _lingers_on_a_mark(session):
        return
    if not enemies:
        session.say("You see no enemy.")
    elif beside := [enemy for enemy in enemies if enemy.cell.steps_to(here) == 1]:
        weakest = min(beside, key=lambda enemy: enemy.hit_points / enemy.max_hit_points)
        session.perform(Strike(here.direction_to(weakest.cell)))
    elif game.rules.lore.is_certain and (action := _better_than_a_step(game)) is not None:
        session.perform(action)
    elif way := route(game, lambda cell: not cells.isdisjoint(cell.neighbours()), shunned=marks):
        session.perform(Walk(way[0]))
    elif game.rules.lore.is_certain and (threats(game) or marks):
        session.perform(Rest())
    else:
        session.say(f"You know no clear way to the {enemies[0].kind}.")


def wait(session: Session) -> None:
    if not _lingers_on_a_mark(session):
        session.perform(Rest())


def _lingers_on_a_mark(session: Session) -> bool:
    warning = "You stand on a mark: step off, or press again if you mean it."
    return is_marked(session.game) and session.asks_once(warning)


def _better_than_a_step(game: Game) -> Action | None:
    """A blow at the weapon's full reach, or a wait that gains the first blow."""
    for way in DIRECTIONS:
        if game.rules.perform(game.copy(), Strike(way)):
            return Strike(way)
    after = game.copy()
    after.stage.monsters = {monster.cell: monster for monster in seen_monsters(after)}
    act(after, Rest())
    return Rest() if adjacent_monsters(after) and not is_marked(game) else None


def own_move(session: Session) -> Mode | None:
    game = session.game
    if not game.rules.lore.own_move:
        session.say(session.bindings.about_useless(""))
    elif name := game.rules.lore.own_move(game):
        return WhichWay(
            session, f"{sentence(name)} which way?", lambda way: session.perform(OwnMove(way))
        )
    else:
        session.perform(OwnMove(Direction.NORTH))  # The rules say why not.
    return None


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
