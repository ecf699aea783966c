"""Loading, turns and solving, on levels of the usual size and on far larger ones."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from sixrooms.chance import Chance
from sixrooms.rogue.classic.rules import RULES
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.engine.turn import new_game
from sixrooms.rogue.headless import HeadlessGame
from sixrooms.rogue.level.ground import FIRE, GRASS
from sixrooms.rogue.roomfile.reader import read_rooms
from sixrooms.rogue.saves import codec

_TURNS = 40
_ROOT = Path(__file__).resolve().parents[1]


def level_text(times: int) -> str:
    """Six rooms with that many times the usual floor and things."""
    chance = Chance.seeded(1)
    rows, cols = round(10 * times**0.5), round(25 * times**0.5)

    def word(letter: str) -> str:
        return f"{letter}{chance.below(rows)},{chance.below(cols)}"

    rooms = [
        " ".join([f"{rows}X{cols} dn3 de3 ds3 dw3", *map(word, "gpwmM" * times)]) for _ in range(6)
    ]
    return "\n".join(rooms)


def loading_ms(times: int) -> float:
    text = level_text(times)
    return _best_ms(lambda: _start(text))


def turn_ms(times: int) -> float:
    """Every monster awake and hallways dug; the key, the frame and the encoded state."""
    text = level_text(times)
    games = [HeadlessGame.of(_start(text)) for _ in range(7)]

    def play() -> None:
        played = games.pop()
        hero = played.session.game.hero
        hero.hit_points = hero.max_hit_points = 10_000
        for key in "da" * (_TURNS // 2):
            played.type(key)
            played.frame(24, 80)
            codec.encode(played.session.game)

    return _best_ms(play) / _TURNS


def walk_ms(side: int) -> float:
    """`>` from one corner of a level to the stairs in the other, through rooms of this side."""
    room = f"{side}X{side} dn1 de1 ds1 dw1"
    text = "\n".join([f"{room} h1,1", *[room] * 4, f"{room} s{side - 2},{side - 2}"])
    games = [HeadlessGame.of(_start(text)) for _ in range(7)]
    return _best_ms(lambda: games.pop().type(">"))


def meadow_turn_ms(burning: bool) -> float:
    """A 200X200 room of grass, calm or with flames in every row; the key, frame and state."""
    games = [HeadlessGame.of(_meadow(burning)) for _ in range(7)]

    def play() -> None:
        played = games.pop()
        for key in "..":
            played.type(key)
            played.frame(24, 80)
            codec.encode(played.session.game)

    return _best_ms(play) / 2


def hardest_adventure() -> tuple[float, float]:
    """The seconds and megabytes of `solve` on the shipped adventure that needs most of each."""
    seconds, megabytes = [], []
    for path in sorted((_ROOT / "assets" / "adventures").iterdir()):
        argv = [sys.executable, "-m", "sixrooms", "solve", str(path)]
        quiet = subprocess.Popen(argv, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(quiet.pid, 0)
        assert status == 0
        seconds.append(usage.ru_utime + usage.ru_stime)
        megabytes.append(usage.ru_maxrss / 1024)
    return max(seconds), max(megabytes)


def _meadow(burning: bool) -> Game:
    """Every other cell is lit, so that the next turn has all of the room on fire."""
    game = _start("200X200 h1,1 grass1,3-198,198")
    for row, codes in enumerate(game.stage.ground if burning else ()):
        game.stage.ground[row] = codes.replace(GRASS.code * 2, GRASS.code + FIRE.code)
    game.stage.repaint_all()
    return game


def _start(text: str) -> Game:
    return new_game(
        RULES, 1, read_rooms(text, "", RULES.lexicon).levels, Options(combat=True, hallways=True)
    )


def _best_ms(job: Callable[[], object]) -> float:
    times = []
    for _ in range(7):
        started = time.process_time()
        job()
        times.append(time.process_time() - started)
    return 1000 * min(times)
