"""The close-up in an 80x24 pty: a key in a crowded, burning room, and the bytes of a step."""

import os
import select
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from sixrooms.app.app import App
from sixrooms.app.context import Context
from sixrooms.hosts.terminal.loop import run_on_terminal
from sixrooms.hosts.terminal.terminal import Terminal, open_terminal
from sixrooms.rogue.bots.game import BotGame
from sixrooms.rogue.engine.actions import Action, Walk
from sixrooms.rogue.engine.events import Event
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.engine.sight import seen_monsters
from sixrooms.rogue.engine.terrain.elements import kindle
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.rulebooks.games import game_of
from sixrooms.rogue.rulebooks.reading import read_file
from sixrooms.rogue.screens.playing import Playing
from sixrooms.rogue.session.session import Session
from sixrooms.rogue.starting.kept_game import KeptGame
from sixrooms.rogue.starting.recipes import of_files
from sixrooms.rogue.views.closeup.tiles import LARGE
from sixrooms.store.store import Store

_ROWS, _COLS = 24, 80
_CROWD = "rat archer boar wolf yeti imp frog jelly nixie cinder hammerer zealot oracle quarrier"
_FIGHTS, _TURNS_WALKED = 5, 1500
# After each paint the bot's game sends one of these, which curses never does.
_END_OF_PAINT, _PLAIN, _NEW_SHOT, _EVENTFUL = b"\0", b"p", b"n", b"e"


class Steps(NamedTuple):
    """The bytes of each, with no enemy in sight and no message."""

    plain: list[int]
    to_a_new_shot: list[int]  # Into a room or out of it, or to where the view jumps.


def crowded_keys_ms() -> list[float]:
    """From each key to the last byte of the paint that answers it."""
    waits = []
    for _ in range(_FIGHTS):
        with _in_a_pty(_fight_the_crowd) as terminal:
            _last_byte(terminal, quiet_seconds=0.5)
            for key in ".wsw":
                started = time.perf_counter()
                os.write(terminal, key.encode())
                waits.append(1000 * (_last_byte(terminal, quiet_seconds=0.005) - started))
                while select.select([terminal], [], [], 0.4)[0]:  # The rest of the animation.
                    os.read(terminal, 65536)
    return waits


def bytes_of_steps() -> Steps:
    output = b""
    with _in_a_pty(_watch_the_bot) as terminal, suppress(OSError):
        while data := os.read(terminal, 65536):
            output += data
    paints = output.split(_END_OF_PAINT)[:-1]
    return Steps(
        *([len(it) - 1 for it in paints if it.endswith(kind)] for kind in (_PLAIN, _NEW_SHOT))
    )


def crowded_room() -> str:
    monsters = (f"M{1 + n % 7},{10 + n // 7 * 6}:{kind}" for n, kind in enumerate(_CROWD.split()))
    return f"9X24 h4,1 grass1,3-3,22 grass5,3-7,22 {' '.join(monsters)}"


def _fight_the_crowd() -> None:
    file = read_file(crowded_room(), "", delve=True)
    recipe = of_files([file], Options(hero="warden"))._replace(seed=0)
    game = recipe.game()
    game.hero.hit_points = game.hero.max_hit_points = 1000
    for col in range(4, 22, 6):
        kindle(game, Cell(2, col))
        kindle(game, Cell(6, col))
    context = Context(Store(), None, is_watched=True)
    run_on_terminal(App(KeptGame(context, Session(game, is_watched=True), "", recipe)), context)


def _watch_the_bot() -> None:
    with open_terminal() as terminal:
        bot = BotGame(_PaintedSession(game_of([], 1, Options(hero="warden")), terminal))
        while bot.game.turns < _TURNS_WALKED and not bot.outcome:
            bot.play_turn()


class _PaintedSession(Session):
    """Paints each step of the bot's walks, as if it had been a key of its own."""

    def __init__(self, game: Game, terminal: Terminal) -> None:
        super().__init__(game)
        self.view.is_close_up = True
        self._terminal, self._screen = terminal, Playing(self)
        self._origin, self._was_calm = (0, 0), False

    def perform(self, action: Action) -> list[Event]:
        room = self.game.stage.room_at(self.game.hero.cell)
        events = super().perform(action)
        frame = self._screen.frame(_ROWS, _COLS)
        self._terminal.draw(lambda rows, cols: frame)
        cell, (row, col) = self.game.hero.cell, frame.cursor or (0, 0)
        origin = row - cell.row * LARGE.rows, col - cell.col * LARGE.cols
        is_calm = not (self.messages.text or any(seen_monsters(self.game)))
        is_a_step = isinstance(action, Walk) and is_calm and self._was_calm
        is_same_shot = origin == self._origin and room == self.game.stage.room_at(cell)
        kind = _PLAIN if is_same_shot else _NEW_SHOT
        os.write(1, (kind if is_a_step else _EVENTFUL) + _END_OF_PAINT)
        self._origin, self._was_calm = origin, is_calm
        return events


@contextmanager
def _in_a_pty(program: Callable[[], None]) -> Iterator[int]:
    master, tty = os.openpty()
    termios.tcsetwinsize(tty, (_ROWS, _COLS))

    # A forked child would be timed copying each page of ours that it touches.
    own = {"TERM": "xterm-256color", "NO_COLOR": ""}
    argv = [sys.executable, "-c", f"import {__name__} as it; it.{program.__name__}()"]
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, **own, "SIXROOMS_HOME": home}
        child = subprocess.Popen(argv, stdin=tty, stdout=tty, env=environment)
        os.close(tty)
        try:
            yield master
        finally:
            child.kill()
            child.wait()
            os.close(master)


def _last_byte(terminal: int, quiet_seconds: float) -> float:
    """When it came. The first is waited for."""
    while True:
        os.read(terminal, 65536)
        came = time.perf_counter()
        if not select.select([terminal], [], [], quiet_seconds)[0]:
            return came
