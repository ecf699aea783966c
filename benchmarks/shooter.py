"""The shooter's speed, in its real loop with curses drawing on an 80x24 pty."""

import multiprocessing
import os
import sys
import tempfile
import termios
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise
from multiprocessing.connection import Connection
from typing import NamedTuple

from sixrooms.app.app import App
from sixrooms.app.context import Context
from sixrooms.app.settings import Settings
from sixrooms.hosts.terminal.loop import run_on_terminal
from sixrooms.shooter.content.chapters import CHAPTERS, DIFFICULTIES
from sixrooms.shooter.engine.motion import STEPS_PER_SECOND, Body
from sixrooms.shooter.engine.state import Enemy, Phase, World
from sixrooms.shooter.engine.waves import begin_next_wave
from sixrooms.shooter.engine.world import step
from sixrooms.shooter.mission import HEIGHT, WIDTH, parse_mission
from sixrooms.shooter.opening import first_screen
from sixrooms.shooter.saves.progress import Progress
from sixrooms.shooter.screens.flying import Flying
from sixrooms.shooter.views.skies import SKIES
from sixrooms.store.store import Store

assert sys.platform != "win32", "this needs a pty"

SECONDS = 8
_STEPS = SECONDS * STEPS_PER_SECOND
_LONGEST_MISSION = 200 * STEPS_PER_SECOND


class Speed(NamedTuple):
    frames_per_second: float
    share_of_core: float
    cpu_ms_per_frame: float
    late_gap_ms: float  # Between two frames; one gap in a hundred is longer.


def crowded_screen() -> Speed:
    """With at least 100 enemies and 300 shots on the screen in every frame."""
    return _measure(_RiggedApp(100, _keep_crowded))


def mission_of(enemies: int) -> Speed:
    """The opening of a mission. Its first 100 enemies are the same whatever its size."""
    return _measure(_RiggedApp(enemies, _keep_alive))


def busiest_wave() -> Speed:
    """The campaign's fullest seconds, on hard, for a ship that holds still and cannot be hurt."""
    _, won, start = max(
        (sum(crowds[start : start + _STEPS]), won, start)
        for won in range(len(CHAPTERS))
        for crowds in [_flown(won, _LONGEST_MISSION)[1]]
        for start in range(0, len(crowds), STEPS_PER_SECOND)
    )
    app = _RiggedApp(0, _keep_alive)
    app.flight.world, app.flight.sky = _flown(won, start)[0], SKIES[CHAPTERS[won].sky]
    return _measure(app)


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
    small_fry = [kind for kind in world.rules.kinds.values() if not kind.is_boss]
    while len(world.enemies) < 100:
        x, y, kind = below(WIDTH), below(HEIGHT // 2), world.chance.pick(small_fry)
        world.enemies.append(
            Enemy(x, y, 0, 1, kind=kind, course=(0, 1), hull=9, reloading=below(99))
        )
    while len(world.own_shots) < 150:
        world.own_shots.append(Body(below(WIDTH), HEIGHT - below(HEIGHT // 2), 0, -5))
    while len(world.enemy_shots) < 150:
        world.enemy_shots.append(Body(below(WIDTH), below(HEIGHT), 0, 1.5))


class _RiggedApp(App):
    def __init__(self, enemies: int, rig: Callable[[World], None]) -> None:
        lines = [f"E {n % 5} 16 {-n * 10} 0 1 4 {n * 3 % 10} 1" for n in range(enemies)]
        mission = parse_mission("\n".join(["M 1.0", "LDN 1 10 1", *lines]), "")
        self.context = Context(Store(), Settings())
        super().__init__(first_screen(self.context, mission))
        assert isinstance(self.top, Flying)
        self.flight = self.top.flight
        self.clocks: dict[int, tuple[float, float]] = {}  # Wall and CPU time, by the step drawn.
        self._rig = rig

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        self._rig(self.flight.world)
        if self.flight.world.time - next(iter(self.clocks)) >= _STEPS:
            self.close()

    def keep(self) -> bool:
        """The host calls this after each frame."""
        self.clocks[self.flight.world.time] = time.perf_counter(), time.process_time()
        return super().keep()


def _measure(app: _RiggedApp) -> Speed:
    master, tty = os.openpty()
    termios.tcsetwinsize(tty, (24, 80))
    context = multiprocessing.get_context("fork")
    results, sender = context.Pipe(duplex=False)
    with tempfile.TemporaryDirectory() as home:
        game = context.Process(target=_fly, args=(app, tty, home, sender))
        game.start()
        os.close(tty)
        sender.close()
        with open(master, "rb", buffering=0) as terminal, suppress(OSError):
            while terminal.read(65536):
                pass
        game.join()
    speed: Speed = results.recv()
    return speed


def _fly(app: _RiggedApp, tty: int, home: str, results: Connection) -> None:
    os.dup2(tty, 0)
    os.dup2(tty, 1)
    os.environ.update(TERM="xterm-256color", SIXROOMS_HOME=home)
    run_on_terminal(app, app.context)
    clocks = list(app.clocks.values())[1:]  # The store is first read after the first frame.
    gaps = sorted(later[0] - earlier[0] for earlier, later in pairwise(clocks))
    wall, cpu, frames = sum(gaps), clocks[-1][1] - clocks[0][1], len(gaps)
    late_gap = gaps[frames * 99 // 100]
    results.send(Speed(frames / wall, cpu / wall, 1000 * cpu / frames, 1000 * late_gap))


if __name__ == "__main__":
    for name, speed in {
        "100 enemies and 300 shots": crowded_screen(),
        "the campaign's busiest wave": busiest_wave(),
        "a mission of 100 enemies": mission_of(100),
        "a mission of 10,000 enemies": mission_of(10_000),
    }.items():
        figures = "{:4.1f} frames/s  {:4.0%} of a core  {:.2f} ms a frame  99% within {:.1f} ms"
        print(f"{name:28}", figures.format(*speed))
