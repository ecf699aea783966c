"""Measures `solve` on levels that are made here: puzzles of plates, and rooms of monsters.

A puzzle is made by pulling boulders off a cluster of plates, so each can be solved. The arenas are
not known to be winnable; the Delve's careful bot plays the same ones.
"""

import time
from collections.abc import Callable
from statistics import median
from typing import NamedTuple

from sixrooms.chance import Chance
from sixrooms.grid.cells import Cells, Grid, each, union
from sixrooms.rogue.bots.game import BotGame
from sixrooms.rogue.engine.game import Game, Outcome
from sixrooms.rogue.planning.plates.board import Board
from sixrooms.rogue.rulebooks.reading import read_file
from sixrooms.rogue.session.session import Session
from sixrooms.rogue.solver.proof import Proof, Verdict, game_to_prove

LIMIT_SECONDS = 10
BOULDERS = 6, 12, 18

_ROWS, _COLS = 12, 17
_WALL_PERCENT = 15
_PULLS = 3000
_BOT_TURNS = 1000
_FOES = "frog jelly knight shaman cinder hammerer zealot yeti wolf imp rat boar archer"
_BOSSES = ("great-boar", "mire-mother", "frost-king", "forgemaster")
_FINDS = ("p1,1:healing", "p1,1:fire", "w1,1:+1-axe", "m1,1:lightning", "boon1,1")


class Figures(NamedTuple):
    solved: int
    tried: int
    median_seconds: float
    most_seconds: float


def puzzle(seed: int, boulders: int) -> str:
    """The last plate opens the stairs' gate, and every wall, so the hero is never shut in."""
    chance, grid = Chance.seeded(seed, boulders), Grid(_COLS)
    inside = [(row, col) for row in range(1, _ROWS - 1) for col in range(1, _COLS - 3)]
    unwalled = grid.cells(it for it in inside if not chance.percent(_WALL_PERCENT))
    floor = max(Board(grid, 0, 0).regions(unwalled), key=int.bit_count)
    board = Board(grid, floor, floor)
    centre = chance.pick([*each(floor)])
    nearest = sorted(each(floor), key=lambda it: grid.steps_apart(it, centre))
    plates = loose = union(nearest[:boulders])
    hero, best = nearest[-1], (0, 0, 0)
    for _ in range(_PULLS):
        reach = board.joined(hero, floor & ~loose)
        if not (pulls := [*board.pulls(loose, reach, floor)]):
            loose, hero = plates, chance.pick([*each(floor & ~plates)])
            continue
        outward = max(
            pulls,
            key=lambda it: grid.steps_apart(it[1], centre) - 2 * grid.steps_apart(it[0], centre),
        )
        start, end, hero = outward if chance.percent(50) else chance.pick(pulls)
        loose ^= start | end
        best = max(best, (sum(grid.steps_apart(it, centre) for it in each(loose)), loose, hero))

    def words(word: str, cells: Cells) -> str:
        places = (divmod(it.bit_length() - 1, grid.width) for it in each(cells))
        return " ".join(f"{word}{row - 1},{col}" for row, col in places)

    walls = grid.cells(inside) & ~floor
    things = ("gate", walls), ("plate", plates), ("boulder", best[1]), ("h", best[2])
    size = f"{_ROWS}X{_COLS} gate1,{_COLS - 3}-{_ROWS - 2},{_COLS - 3} s1,{_COLS - 2}"
    return f"ending: Done.\n{size} {' '.join(words(*it) for it in things)}"


def arena(seed: int) -> str:
    """Three rooms of three to five monsters, and a boss in the last."""
    chance, lines = Chance.seeded(seed), ["rules: delve"]
    ends = "h4,1 de4:cleared", "dw4 de4:cleared", "dw4 gate1,13-7,13:cleared prize4,14"
    for end in ends:
        cells = chance.shuffled(f"{row},{col}" for row in range(1, 8) for col in range(4, 12))
        foes = [chance.pick(_FOES.split()) for _ in range(chance.between(3, 5))]
        foes += [chance.pick(_BOSSES)] * (end == ends[-1])
        words = [chance.pick(("wall", "water", "chasm", "grass")) + cells.pop() for _ in range(5)]
        words += [f"M{cells.pop()}:{foe}" for foe in foes]
        lines.append(f"9X16 {end} {chance.pick(_FINDS)} {' '.join(words)}")
    return "\n".join(lines)


def puzzles(boulders: int) -> Figures:
    return _measure(lambda seed: puzzle(seed, boulders), 10)


def arenas() -> tuple[Figures, int]:
    """With how many of them the bot wins."""
    figures, wins = _measure(arena, 10), 0
    for seed in range(figures.tried):
        bot = BotGame(Session(_started(arena(seed))))
        while not bot.outcome and bot.game.turns < _BOT_TURNS:
            bot.play_turn()
        wins += bot.outcome is Outcome.WON
    return figures, wins


def _started(text: str) -> Game:
    return game_to_prove(read_file(text, "").levels)


def _measure(make: Callable[[int], str], count: int) -> Figures:
    solved, seconds = 0, []
    for seed in range(count):
        proof, started = Proof(_started(make(seed))), time.process_time()
        for _ in proof.work():
            if time.process_time() - started > LIMIT_SECONDS:
                break
        seconds.append(time.process_time() - started)
        solved += proof.verdict is Verdict.SOLVED
    return Figures(solved, count, median(seconds), max(seconds))


if __name__ == "__main__":
    for boulders in BOULDERS:
        print(f"{boulders} boulders: {puzzles(boulders)}")
    print(f"arenas, and the bot's wins: {arenas()}")
