"""Feeding a session its keys, from a screen or from a pipe.

`store` is called whenever the game is whole, and says whether there is news to show about that.
"""

import codecs
import os
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain

from sixrooms.app import keys
from sixrooms.app.settings import Settings
from sixrooms.hosts.signals import noting_signals
from sixrooms.hosts.streams import tell
from sixrooms.hosts.terminal.repeats import Repeats
from sixrooms.hosts.terminal.terminal import Terminal
from sixrooms.rogue.ui.animation import show_motions
from sixrooms.rogue.ui.input.bindings import Command, bindings_from
from sixrooms.rogue.ui.input.controller import Controller
from sixrooms.rogue.ui.screens.replay import Replay
from sixrooms.rogue.ui.session import Session

_WALKING_SECONDS = 0.05  # Between frames of a long walk. Most walks are over before the first.


def play_on_screen(
    session: Session, store: Callable[[], bool], screen: Terminal, settings: Settings, greeting: str
) -> None:
    controller = Controller(session)
    session.bindings, screen.show_cursor = bindings_from(settings), settings.cursor
    if session.bindings.has_key(Command.OVERVIEW):
        session.view.overview_key = session.bindings.label(Command.OVERVIEW)
    session.say(greeting)
    session.view.is_reading = True
    repeats, ready = Repeats(controller.press), time.monotonic()
    while not (session.over or session.graduated):
        _walk_a_while(controller)
        screen.draw(controller.frame)
        time.sleep(0)  # Lets the terminal show the frame before storing takes the core.
        if store():
            screen.draw(controller.frame)
        if screen.too_small:
            session.walk = None
        if not session.walk:
            ready = time.monotonic()
        if session.walk or repeats.patience:
            key = screen.read_key(repeats.patience or 0)
        else:
            key = show_motions(session, screen, controller.frame) or next_key(
                screen, session.replay
            )
        waited, ready = time.monotonic() - ready, time.monotonic()
        repeats.take(key, waited)


def next_key(screen: Terminal, replay: Replay | None) -> keys.Key | None:
    """A replay moves on while no key comes."""
    key = screen.read_key(replay.seconds if replay else None)
    if replay and not (key or screen.too_small):
        replay.play_on()
    return key


def play_piped(session: Session, store: Callable[[], bool]) -> int:
    """Gives the exit status."""
    controller, had_keys = Controller(session), False
    with noting_signals() as statuses:
        for character in chain.from_iterable(
            codecs.iterdecode(_chunks(statuses), "utf-8-sig", "replace")
        ):
            if character in "\r\n":
                continue
            had_keys = True
            controller.press(keys.from_character(character))
            while session.walk and not statuses:
                _walk_a_while(controller)
                store()
            store()
            if statuses or session.over or session.is_finished:
                break
    if not (had_keys or statuses):
        tell("No keys came: playing needs a terminal. 'sixrooms show FILE' prints the map.")
    return statuses[0] if statuses else 0


def _walk_a_while(controller: Controller) -> None:
    pause = time.process_time() + _WALKING_SECONDS
    while controller.session.walk and time.process_time() < pause:
        controller.walk_on()


def _chunks(statuses: list[int]) -> Iterator[bytes]:
    """Only the wait for keys may be cut short by a signal: half a turn must never be stored."""
    while True:
        chunk = b""
        with suppress(KeyboardInterrupt), noting_signals(interrupt=True, into=statuses):
            chunk = b"" if statuses else os.read(0, 4096)
        if not chunk:
            return
        yield chunk
