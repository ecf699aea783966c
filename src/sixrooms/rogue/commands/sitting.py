"""One sitting at a game: feeding it keys, and reporting on it at the end."""

import codecs
import json
import os
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from types import TracebackType
from typing import TYPE_CHECKING, Self

from sixrooms.errors import Refusal
from sixrooms.rogue.commands.greetings import DUNGEON_GREETING, welcome_back
from sixrooms.rogue.commands.request import seed_or_random
from sixrooms.rogue.engine.game import Game, Options
from sixrooms.rogue.engine.start import new_game
from sixrooms.rogue.ui.bindings import Bindings, Command, bindings_from
from sixrooms.rogue.ui.controller import Controller
from sixrooms.rogue.ui.result import result_data, result_text
from sixrooms.rogue.ui.session import Session
from sixrooms.settings import read_settings
from sixrooms.terminal import keys
from sixrooms.terminal.command import tell
from sixrooms.terminal.screen import Screen
from sixrooms.terminal.signals import noting_signals

if TYPE_CHECKING:
    from sixrooms.rogue.commands.keeper import Keeper

_KEY_REPEAT_SECONDS = 0.1  # Keyboards repeat faster than this, and fingers tap slower.
_WALKING_SECONDS = 0.05  # Between frames of a long walk. Most walks are over before the first.


class Sitting:
    def __init__(
        self, session: Session, keeper: "Keeper | None", warnings: list[str], as_json: bool
    ) -> None:
        self._session = session
        self._controller = Controller(session)
        self._keeper = keeper
        self._warnings = warnings
        self._as_json = as_json

    @classmethod
    def unstored(cls, game: Game, warnings: list[str], as_json: bool) -> Self:
        return cls(Session(game), None, warnings, as_json)

    @classmethod
    def stored(cls, game: Game, title: str, warnings: list[str], as_json: bool) -> Self:
        from sixrooms.rogue.commands.keeper import Keeper

        keeper = Keeper.new(game, title)
        return cls(keeper.session, keeper, warnings, as_json)

    @classmethod
    def resumed(cls, game_id: int | None, as_json: bool) -> Self:
        from sixrooms.rogue.commands.keeper import Keeper

        keeper = Keeper.resumed(game_id)
        return cls(keeper.session, keeper, [], as_json)

    def welcome_back(self, name_others: bool) -> str:
        assert self._keeper
        return welcome_back(
            self._keeper.game_id, self._keeper.title, self._keeper.others() if name_others else []
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _: object, error: BaseException | None, __: TracebackType | None) -> None:
        # After a bug the game may be in mid-turn, and must not replace the last good one.
        farewell = self._keeper.close(store=error is None) if self._keeper else ""
        if isinstance(error, Refusal):
            return
        if error and farewell:
            error.add_note(farewell)
        for warning in self._warnings:
            tell(warning)
        game = self._session.game
        print(json.dumps(result_data(game)) if self._as_json else result_text(game), flush=True)
        if farewell and not error:
            tell(farewell)

    def play_on(self, screen: Screen, greeting: str) -> None:
        settings = read_settings()
        screen.show_cursor = settings.cursor
        self._play_game(screen, bindings_from(settings), greeting)
        if self._session.graduated and self._keeper:
            game = new_game(seed_or_random(None), [], Options())
            self._keeper.close(store=True)
            self._keeper = self._keeper.new(game, f"seed {game.seed}")
            self._session = self._keeper.session
            self._controller = Controller(self._session)
            self._play_game(screen, bindings_from(settings), DUNGEON_GREETING)

    def _play_game(self, screen: Screen, bindings: Bindings, greeting: str) -> None:
        session, controller = self._session, self._controller
        session.bindings = bindings
        if bindings.has_key(Command.OVERVIEW):
            session.view.overview_key = bindings.label(Command.OVERVIEW)
        session.say(greeting)
        last_key, last_time = None, 0.0
        while not (session.over or session.graduated):
            self._walk_a_while()
            screen.draw(controller.frame)
            time.sleep(0)  # Lets the terminal show the frame before storing takes the core.
            if self._keeper and self._keeper.store():
                screen.draw(controller.frame)
            if screen.too_small:
                session.walk = None
            if key := screen.read_key(0 if session.walk else None):
                now = time.monotonic()
                controller.press(key, key == last_key and now - last_time < _KEY_REPEAT_SECONDS)
                last_key, last_time = key, now

    def _walk_a_while(self) -> None:
        pause = time.process_time() + _WALKING_SECONDS
        while self._session.walk and time.process_time() < pause:
            self._controller.walk_on()

    def play_piped(self) -> int:
        session, had_keys = self._session, False
        with noting_signals() as statuses:
            for character in _piped_characters(statuses):
                if character in "\r\n":
                    continue
                had_keys = True
                self._controller.press(keys.from_character(character))
                while True:
                    self._walk_a_while()
                    if self._keeper:
                        self._keeper.store()
                    if statuses or not session.walk:
                        break
                if statuses or session.over or session.is_finished:
                    break
        if not (had_keys or statuses):
            tell("No keys came: playing needs a terminal. 'sixrooms show FILE' prints the map.")
        return statuses[0] if statuses else 0


def _piped_characters(statuses: list[int]) -> Iterator[str]:
    """Only the wait for keys may be cut short by a signal: half a turn must never be stored."""
    return chain.from_iterable(codecs.iterdecode(_chunks(statuses), "utf-8-sig", "replace"))


def _chunks(statuses: list[int]) -> Iterator[bytes]:
    while True:
        chunk = b""
        with suppress(KeyboardInterrupt), noting_signals(interrupt=True, into=statuses):
            chunk = b"" if statuses else os.read(0, 4096)
        if not chunk:
            return
        yield chunk
