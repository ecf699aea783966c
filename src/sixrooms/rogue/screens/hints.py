"""The few keys that matter now."""

from functools import lru_cache
from string import ascii_lowercase

from sixrooms.app.frame import Hint, hints_fit
from sixrooms.rogue.controls import STEPS, Bindings, Command
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.sight import adjacent_monsters
from sixrooms.rogue.engine.terrain.seals import way_in
from sixrooms.rogue.foresight.lookout import threats
from sixrooms.rogue.level.ground import STAIRS
from sixrooms.rogue.rulebooks.by_name import is_delve
from sixrooms.rogue.rulebooks.delve import delve_heroes
from sixrooms.rogue.session.session import Session

_WORDS = {Command.USE: "eat", Command.DOWN: "down", Command.UP: "up"}
_DELVE_WORDS = _WORDS | {Command.USE: "use", Command.REST: "wait", Command.TAKE: "choose"}
_IN_THE_DUNGEON = (Command.EXPLORE, Command.LOOK, Command.PACK, Command.THROW, Command.REST)


def hints_for(session: Session, cols: int) -> tuple[Hint, ...]:
    game, bindings = session.game, session.bindings
    if game.questions:
        numbers = range(1, len(game.questions[0].choices) + 1)
        rest = _hints(bindings, (Command.UNDO,) * game.stage.terms.puzzle)[1:]
        return (" ".join(map(str, numbers)), "answer"), *rest
    hints = _timely_hints(game, bindings, session.view.is_close_up)
    if not game.rules.is_certain:
        return hints
    from sixrooms.rogue.views.fight_words import choices  # Rogue has no use for it.

    # In danger, the keys that move and wait say what each would cost.
    if not (costs := choices(game, session.view.forecast(game))):
        return hints
    commands = {None: Command.REST} | {way: command for command, way in STEPS.items()}
    priced = [bindings.hint(commands[way], words) for way, words in costs]
    others = [hint for hint in hints[1:] if hint[0] != bindings.label(Command.REST)]
    if hints_fit([*priced, *others[-2:]], cols):
        return *priced, *others
    # No price gives way to the help.
    bare = [(key, words.lstrip(ascii_lowercase).lstrip() or words) for key, words in priced]
    return tuple(priced if hints_fit(priced, cols) else bare)


def _timely_hints(game: Game, bindings: Bindings, is_close_up: bool) -> tuple[Hint, ...]:
    stage, hero = game.stage, game.hero
    timely = []
    if stage.ground_at(hero.cell) is STAIRS and not stage.fight:
        timely.append(Command.UP if hero.has_amulet else Command.DOWN)
    if is_delve(game):
        is_fighting = bool(threats(game) or stage.fight or way_in(stage, hero.cell))
        offers = [] if is_fighting else game.nearest_offers()
        can_take = hero.cell in stage.items or not all(map(stage.is_sealed_off, offers))
        timely += [Command.TAKE] * can_take + [Command.OWN_MOVE] * (not game.hero.blows_to_go)
        timely += [Command.LOOK, Command.FIGHT if is_fighting else Command.EXPLORE, Command.USE]
        timely += [Command.UNDO] * stage.terms.puzzle
        own_move = delve_heroes()[game.options.hero].move
        return _hints(bindings, (*timely, Command.REST, Command.ZOOM, Command.PACK), own_move)
    if threats(game):
        timely += [Command.ATTACK, Command.SHOOT]
    elif adjacent_monsters(game):
        timely.append(Command.FIGHT)
    if (is_live := game.is_live_here) and game.rules.lore.status(game).hungry:
        timely.append(Command.USE)
    if stage.terms.puzzle:
        timely += [Command.UNDO, Command.RESTART]
    if is_live:
        timely += _IN_THE_DUNGEON
    elif stage.terms.has_terrain or stage.labels:
        timely += [Command.LOOK, Command.PACK]
    elif game.picked_up:
        timely.append(Command.PACK)
    return _hints(bindings, (*timely, *[Command.ZOOM] * is_close_up))


@lru_cache(maxsize=32)
def _hints(
    bindings: Bindings, timely: tuple[Command, ...], own_move: str | None = None
) -> tuple[Hint, ...]:
    words = _WORDS if own_move is None else _DELVE_WORDS | {Command.OWN_MOVE: own_move}
    return (
        (bindings.fill("{move}"), "move"),
        *(
            (bindings.label(command), words.get(command, command))
            for command in (*timely, Command.HELP, Command.QUIT)
            if bindings.has_key(command)
        ),
    )
