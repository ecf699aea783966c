"""One sitting at a game, and the report at its end."""

import json
from collections.abc import Sequence
from types import TracebackType
from typing import Self

from sixrooms.app.settings import read_settings
from sixrooms.errors import Refusal
from sixrooms.hosts.streams import tell
from sixrooms.hosts.terminal.terminal import Terminal
from sixrooms.rogue.console.keeper import Keeper
from sixrooms.rogue.console.options import seed_or_random
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.engine.turn import new_game
from sixrooms.rogue.ui.loop import play_on_screen, play_piped
from sixrooms.rogue.ui.result import result_data, result_text
from sixrooms.rogue.ui.screens.hero_choice import choose_hero
from sixrooms.rogue.ui.views.recap import lines_to_share
from sixrooms.store.store import Store

__all__ = ["Keeper", "Sitting", "choose_hero", "play_piped"]


class Sitting:
    def __init__(
        self, store: Store, keeper: Keeper, warnings: Sequence[str], as_json: bool
    ) -> None:
        self._store = store
        self._keeper = keeper
        self._warnings = warnings
        self._as_json = as_json

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _: object, error: BaseException | None, __: TracebackType | None) -> None:
        # After a bug the game may be in mid-turn, and must not replace the last good one.
        farewell = self._keeper.close(store=error is None)
        if isinstance(error, Refusal):
            return
        if error and farewell:
            error.add_note(farewell)
        for warning in self._warnings:
            tell(warning)
        game = self._keeper.session.game
        print(json.dumps(result_data(game)) if self._as_json else result_text(game), flush=True)
        if farewell and not error:
            tell(farewell)
        if (recorder := self._keeper.session.recorder) and (
            lines := lines_to_share(recorder.recap)
        ):
            for line in ("", *lines):
                tell(line)

    def play_on(self, screen: Terminal, greeting: str) -> None:
        """The tutorial ends by starting a game of the player's own."""
        settings, session = read_settings(), self._keeper.session
        play_on_screen(session, self._keeper.store, screen, settings, greeting)
        if session.graduated:
            self._keeper.close(store=True)
            game = new_game(session.game.rules, seed_or_random(None), [], Options())
            self._keeper = Keeper.new(self._store, game, f"seed {game.seed}", stored=True)
            self.play_on(screen, game.rules.lore.greeting)
