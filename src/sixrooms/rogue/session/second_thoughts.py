"""What the player is asked twice about. A held key neither hears a question nor answers one."""

from sixrooms.app.screen import HeldBack
from sixrooms.rogue.engine.actions import Action
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.foresight.caution import needs_a_fresh_press
from sixrooms.rogue.foresight.trials import is_fatal


class SecondThoughts:
    def __init__(self) -> None:
        self.key_is_held = False  # The one being acted on.
        self._asked: dict[str, tuple[int, object]] = {}  # When each was last asked, and of what.

    def is_fatal(self, game: Game, action: Action, is_foreseen_safe: bool) -> bool:
        """Where there are no dice, a step can be sure to be the last."""
        if self.key_is_held and needs_a_fresh_press(game, action):
            raise HeldBack
        return not is_foreseen_safe and is_fatal(game, action)

    def must_ask(self, question: str, turn: int, about: object) -> bool:
        """Unless it was just asked about the same, so that this is the answer."""
        if self.key_is_held:
            raise HeldBack
        last, self._asked[question] = self._asked.get(question), (turn, about)
        return last != (turn, about)
