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
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.ui.controller import Controller
from sixrooms.rogue.ui.rebinding import bindings_from
from sixrooms.rogue.ui.result import result_data, result_text
from sixrooms.rogue.ui.session import Session
from sixrooms.settings import read_settings
from sixrooms.terminal.command import tell
from sixrooms.terminal.screen import Screen
from sixrooms.terminal.signals import noting_signals

if TYPE_CHECKING:
    from sixrooms.rogue.commands.keeper import Keeper

_KEY_REPEAT_SECONDS = 0.1  # Keyboards repeat faster than this, and fingers tap slower.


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
        session, controller = self._session, self._controller
        settings = read_settings()
        session.bindings, screen.show_cursor = bindings_from(settings), settings.cursor
        session.say(greeting)
        last_key, last_time = None, 0.0
        while not session.over:
            screen.draw(controller.frame)
            time.sleep(0)  # Lets the terminal show the frame before storing takes the core.
            if self._keeper and self._keeper.store():
                screen.draw(controller.frame)
            if key := screen.read_key():
                now = time.monotonic()
                controller.press(key, key == last_key and now - last_time < _KEY_REPEAT_SECONDS)
                last_key, last_time = key, now

    def play_piped(self) -> int:
        session, had_keys = self._session, False
        with noting_signals() as statuses:
            for character in _piped_characters(statuses):
                had_keys |= character not in "\r\n"
                self._controller.type(character)
                if self._keeper:
                    self._keeper.store()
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
