"""The few keys that matter now."""

from functools import lru_cache

from sixrooms.app.frame import Hint
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.sight import adjacent_monsters
from sixrooms.rogue.foresight.lookout import threats
from sixrooms.rogue.level.ground import STAIRS
from sixrooms.rogue.session.bindings import Bindings, Command

_WORDS = {Command.USE: "eat", Command.DOWN: "down", Command.UP: "up"}
_IN_THE_DUNGEON = (Command.EXPLORE, Command.LOOK, Command.PACK, Command.THROW, Command.REST)


def hints_for(game: Game, bindings: Bindings) -> tuple[Hint, ...]:
    stage, hero = game.stage, game.hero
    timely = []
    if stage.ground_at(hero.cell) is STAIRS:
        timely.append(Command.UP if hero.has_amulet else Command.DOWN)
    own_move = game.rules.lore.own_move and game.rules.lore.own_move(game)
    if game.rules.lore.own_move:
        offers = game.rules.lore.stall and game.rules.lore.stall(game).offers
        is_fighting = bool(threats(game))
        can_take = hero.cell in stage.items or (bool(offers) and not is_fighting)
        timely += [Command.TAKE] * can_take + [Command.OWN_MOVE] * bool(own_move)
        timely += [Command.LOOK, Command.FIGHT if is_fighting else Command.EXPLORE, Command.USE]
        return _hints(bindings, (*timely, Command.REST, Command.PACK), own_move or "")
    if threats(game):
        timely += [Command.ATTACK, Command.SHOOT]
    elif adjacent_monsters(game):
        timely.append(Command.FIGHT)
    if game.rules.lore.status(game).hungry:
        timely.append(Command.USE)
    if stage.terms.puzzle:
        timely += [Command.UNDO, Command.RESTART]
    if game.is_live_here:
        timely += _IN_THE_DUNGEON
    elif stage.terms.has_terrain or stage.labels:
        timely += [Command.LOOK, Command.PACK]
    elif game.picked_up:
        timely.append(Command.PACK)
    return _hints(bindings, tuple(timely))


@lru_cache(maxsize=32)
def _hints(
    bindings: Bindings, timely: tuple[Command, ...], own_move: str | None = None
) -> tuple[Hint, ...]:
    words = (
        _WORDS
        if own_move is None
        else {
            **_WORDS,
            Command.OWN_MOVE: own_move,
            Command.USE: "use",
            Command.REST: "wait",
            Command.TAKE: "choose",
        }
    )
    return (
        (bindings.fill("{move}"), "move"),
        *(
            (bindings.label(command), words.get(command, command))
            for command in (*timely, Command.HELP, Command.QUIT)
            if bindings.has_key(command)
        ),
    )
