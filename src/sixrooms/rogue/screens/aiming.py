"""Asking for a direction, and the commands that may need one."""

from collections.abc import Callable
from functools import cached_property

from sixrooms.app import keys
from sixrooms.app.frame import Frame
from sixrooms.app.keys import Key
from sixrooms.app.screen import DONE, STAY, Answer, Screen
from sixrooms.app.widgets.pager import BACK
from sixrooms.grammar import sentence
from sixrooms.rogue.assist.fighting import attack_nearest, stand_and
from sixrooms.rogue.engine.actions import Action, OwnMove, Strike
from sixrooms.rogue.engine.sight import adjacent_monsters
from sixrooms.rogue.engine.terrain.seals import way_in
from sixrooms.rogue.foresight.forecast import Preview, preview
from sixrooms.rogue.level.geometry import DIRECTIONS, Direction
from sixrooms.rogue.rulebooks.by_name import is_delve
from sixrooms.rogue.rulebooks.delve import delve_heroes
from sixrooms.rogue.screens.side_panel import game_frame
from sixrooms.rogue.session.session import Session
from sixrooms.rogue.views.prompting import Prompting


class WhichWay(Screen):
    """Shows what the action would bring in each direction, where the view forecasts."""

    def __init__(
        self,
        session: Session,
        question: str,
        action_for: Callable[[Direction], Action],
        then: Callable[[Direction], object] | None = None,
    ) -> None:
        self._session, self._question, self._action_for = session, question, action_for
        self._then = then or (lambda way: session.perform(action_for(way)))

    def press(self, key: Key) -> Answer:
        if direction := self._session.bindings.direction(key):
            self._then(direction)
        return DONE if direction or key == keys.ESCAPE else STAY

    def frame(self, rows: int, cols: int) -> Frame:
        session = self._session
        hints = (session.bindings.fill("{move}"), "direction"), BACK
        previews = self._previews if session.view.forecasts(session.game) else None
        return game_frame(session, Prompting(self._question, hints, previews=previews), rows, cols)

    @cached_property
    def _previews(self) -> dict[Direction, Preview]:
        tried = {way: preview(self._session.game, self._action_for(way)) for way in DIRECTIONS}
        return {way: each for way, each in tried.items() if each.takes_a_turn}


def fight(session: Session) -> Screen | None:
    here = session.game.hero.cell
    if session.game.rules.is_certain or way_in(session.game.stage, here):
        attack_nearest(session)
        return None
    ways = [here.direction_to(monster.cell) for monster in adjacent_monsters(session.game)]

    def strike(direction: Direction) -> None:
        if direction in ways:
            stand_and(session, Strike(direction))
        else:
            session.say("You see no monster there.")

    if len(ways) > 1:
        return WhichWay(session, "Strike which way?", Strike, strike)
    if ways:
        strike(ways[0])
    else:
        session.say("You see no monster beside you.")
    return None


def own_move(session: Session) -> Screen | None:
    game = session.game
    if not is_delve(game):
        session.say(session.bindings.about_useless(""))
    elif game.hero.blows_to_go:
        session.perform(OwnMove(Direction.NORTH))  # The rules say why not.
    else:
        question = f"{sentence(delve_heroes()[game.options.hero].move)} which way?"
        return WhichWay(session, question, OwnMove)
    return None
