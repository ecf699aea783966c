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

from sixrooms.app.frame import Frame
from sixrooms.app.settings import Settings
from sixrooms.hosts.terminal.terminal import open_terminal
from sixrooms.shooter.campaign.chapters import CHAPTERS, DIFFICULTIES
from sixrooms.shooter.campaign.progress import Progress
from sixrooms.shooter.classic import CLASSIC
from sixrooms.shooter.engine.motion import STEPS_PER_SECOND, Body
from sixrooms.shooter.engine.state import Enemy, Phase, World
from sixrooms.shooter.engine.waves import begin_next_wave
from sixrooms.shooter.engine.world import step
from sixrooms.shooter.mission import HEIGHT, WIDTH, parse_mission
from sixrooms.shooter.ui.arcade import Arcade
from sixrooms.shooter.ui.controls import controls_from
from sixrooms.shooter.ui.loop import play
from sixrooms.shooter.ui.views.skies import SKIES
from sixrooms.store.store import Store

assert sys.platform != "win32", "this needs a pty"

SECONDS = 8
_SMALL_FRY = [kind for kind in CLASSIC.kinds.values() if not kind.is_boss]
_STEPS = SECONDS * STEPS_PER_SECOND
_LONGEST_MISSION = 200 * STEPS_PER_SECOND


class Speed(NamedTuple):
    frames_per_second: float
    share_of_core: float
    cpu_ms_per_frame: float


def crowded_screen() -> Speed:
    """With at least 100 enemies and 300 shots on the screen in every frame."""
    return _measure(_RiggedArcade(100, _keep_crowded))


def mission_of(enemies: int) -> Speed:
    """The opening of a mission. Its first 100 enemies are the same whatever its size."""
    return _measure(_RiggedArcade(enemies, _keep_alive))


def busiest_wave() -> Speed:
    """The campaign's fullest seconds, on hard, for a ship that holds still and cannot be hurt."""
    _, won, start = max(
        (sum(crowds[start : start + _STEPS]), won, start)
        for won in range(len(CHAPTERS))
        for crowds in [_flown(won, _LONGEST_MISSION)[1]]
        for start in range(0, len(crowds), STEPS_PER_SECOND)
    )
    arcade = _RiggedArcade(0, _keep_alive)
    arcade.page.world, arcade.page.sky = _flown(won, start)[0], SKIES[CHAPTERS[won].sky]
    return _measure(arcade)


def _flown(won: int, steps: int) -> tuple[World, list[int]]:
    """The world after these steps, and how many things were in it after each."""
    # Seekers cost the most to fly, and leave the most alive.
    world = Progress(won, 0, 0, 0, {"seekers": 4}).next_mission(DIFFICULTIES[-1])
    crowds = []
    for _ in range(steps):
        step(world)
        _keep_alive(world)
        if world.phase is Phase.SHOPPING:
            begin_next_wave(world)
        crowds.append(len(world.enemies) + len(world.enemy_shots) + len(world.own_shots))
    return world, crowds


def _keep_alive(world: World) -> None:
    world.ship.shields = world.ship.most_shields


def _keep_crowded(world: World) -> None:
    _keep_alive(world)
    below = world.chance.below
    while len(world.enemies) < 100:
        x, y, kind = below(WIDTH), below(HEIGHT // 2), world.chance.pick(_SMALL_FRY)
        world.enemies.append(
            Enemy(x, y, 0, 1, kind=kind, course=(0, 1), hull=9, reloading=below(99))
        )
    while len(world.own_shots) < 150:
        world.own_shots.append(Body(below(WIDTH), HEIGHT - below(HEIGHT // 2), 0, -5))
    while len(world.enemy_shots) < 150:
        world.enemy_shots.append(Body(below(WIDTH), below(HEIGHT), 0, 1.5))


class _RiggedArcade(Arcade):
    def __init__(self, enemies: int, rig: Callable[[World], None]) -> None:
        lines = [f"E {n % 5} 16 {-n * 10} 0 1 4 {n * 3 % 10} 1" for n in range(enemies)]
        mission = parse_mission("\n".join(["M 1.0", "LDN 1 10 1", *lines]), "")
        super().__init__(mission, "", controls_from(Settings()), Store())
        self._rig = rig
        self._steps_left = _STEPS

    def step(self) -> None:
        super().step()
        self._rig(self.page.world)
        self._steps_left -= 1
        self.closed = not self._steps_left


def _measure(arcade: Arcade) -> Speed:
    master, tty = os.openpty()
    termios.tcsetwinsize(tty, (24, 80))
    context = multiprocessing.get_context("fork")
    results, sender = context.Pipe(duplex=False)
    with tempfile.TemporaryDirectory() as home:
        game = context.Process(target=_fly, args=(arcade, tty, home, sender))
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
    with open_terminal() as screen:
        draw = screen.draw

        def timed_draw(view: Callable[[int, int], Frame]) -> None:
            draw(view)
            clocks[arcade.page.world.time] = time.perf_counter(), time.process_time()

        screen.draw = timed_draw  # type: ignore[method-assign]
        play(arcade, screen)
    first, *_, last = clocks.values()
    wall, cpu, frames = last[0] - first[0], last[1] - first[1], len(clocks) - 1
    results.send(Speed(frames / wall, cpu / wall, 1000 * cpu / frames))


if __name__ == "__main__":
    for name, speed in {
        "100 enemies and 300 shots": crowded_screen(),
        "the campaign's busiest wave": busiest_wave(),
        "a mission of 100 enemies": mission_of(100),
        "a mission of 10,000 enemies": mission_of(10_000),
    }.items():
        print("{:28} {:4.1f} frames/s  {:4.0%} of a core  {:.2f} ms a frame".format(name, *speed))
