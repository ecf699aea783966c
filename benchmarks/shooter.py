"""The shooter's speed, in its real loop with curses drawing on an 80x24 pty."""

import multiprocessing
import os
import sys
import tempfile
import termios
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import NamedTuple

from sixrooms.settings import Settings
from sixrooms.shooter.engine.motion import STEPS_PER_SECOND, Body
from sixrooms.shooter.engine.state import Enemy, World
from sixrooms.shooter.mission import HEIGHT, WIDTH, EnemyType, parse_mission
from sixrooms.shooter.ui.arcade import Arcade
from sixrooms.shooter.ui.controls import controls_from
from sixrooms.shooter.ui.loop import play
from sixrooms.terminal.frame import Frame
from sixrooms.terminal.screen import open_screen

assert sys.platform != "win32", "this needs a pty"

SECONDS = 8
_SMALL_FRY = [type_ for type_ in EnemyType if type_ is not EnemyType.BOSS]


class Speed(NamedTuple):
    frames_per_second: float
    share_of_core: float
    cpu_ms_per_frame: float


def crowded_screen() -> Speed:
    """With at least 100 enemies and 300 shots on the screen in every frame."""
    return _measure(100, _keep_crowded)


def mission_of(enemies: int) -> Speed:
    """The opening of a mission. Its first 100 enemies are the same whatever its size."""
    return _measure(enemies, _keep_alive)


def _keep_alive(world: World) -> None:
    world.ship.shields = world.ship.most_shields


def _keep_crowded(world: World) -> None:
    _keep_alive(world)
    below = world.chance.below
    while len(world.enemies) < 100:
        x, y, type_ = below(WIDTH), below(HEIGHT // 2), world.chance.pick(_SMALL_FRY)
        world.enemies.append(
            Enemy(x, y, 0, 1, type=type_, course=(0, 1), hull=9, full_hull=9, reloading=below(99))
        )
    while len(world.own_shots) < 150:
        world.own_shots.append(Body(below(WIDTH), HEIGHT - below(HEIGHT // 2), 0, -5))
    while len(world.enemy_shots) < 150:
        world.enemy_shots.append(Body(below(WIDTH), below(HEIGHT), 0, 1.5))


class _RiggedArcade(Arcade):
    def __init__(self, enemies: int, rig: Callable[[World], None]) -> None:
        lines = [f"E {n % 5} 16 {-n * 10} 0 1 4 {n * 3 % 10} 1" for n in range(enemies)]
        mission = parse_mission("\n".join(["M 1.0", "LDN 1 10 1", *lines]), "")
        super().__init__(mission, "", controls_from(Settings()))
        self._rig = rig

    def step(self) -> None:
        super().step()
        self._rig(self.world)
        self.closed = self.world.time >= SECONDS * STEPS_PER_SECOND


def _measure(enemies: int, rig: Callable[[World], None]) -> Speed:
    master, tty = os.openpty()
    termios.tcsetwinsize(tty, (24, 80))
    context = multiprocessing.get_context("fork")
    results, sender = context.Pipe(duplex=False)
    with tempfile.TemporaryDirectory() as home:
        game = context.Process(target=_fly, args=(_RiggedArcade(enemies, rig), tty, home, sender))
        game.start()
        os.close(tty)
        sender.close()
        with open(master, "rb", buffering=0) as terminal, suppress(OSError):
            while terminal.read(65536):
                pass
        game.join()
    speed: Speed = results.recv()
    return speed


def _fly(arcade: Arcade, tty: int, home: str, results: Connection) -> None:
    os.dup2(tty, 0)
    os.dup2(tty, 1)
    os.environ.update(TERM="xterm-256color", SIXROOMS_HOME=home)
    clocks: dict[int, tuple[float, float]] = {}  # Wall and CPU time, by the step that was drawn.
    with open_screen() as screen:
        draw = screen.draw

        def timed_draw(view: Callable[[int, int], Frame]) -> None:
            draw(view)
            clocks[arcade.world.time] = time.perf_counter(), time.process_time()

        screen.draw = timed_draw  # type: ignore[method-assign]
        play(arcade, screen)
    first, *_, last = clocks.values()
    wall, cpu, frames = last[0] - first[0], last[1] - first[1], len(clocks) - 1
    results.send(Speed(frames / wall, cpu / wall, 1000 * cpu / frames))


if __name__ == "__main__":
    for name, speed in {
        "100 enemies and 300 shots": crowded_screen(),
        "a mission of 100 enemies": mission_of(100),
        "a mission of 10,000 enemies": mission_of(10_000),
    }.items():
        print("{:28} {:4.1f} frames/s  {:4.0%} of a core  {:.2f} ms a frame".format(name, *speed))
