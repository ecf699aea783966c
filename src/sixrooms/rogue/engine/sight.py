"""What the hero sees and remembers."""

from functools import lru_cache

from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.cells import Region, cells_within
from sixrooms.rogue.level.geometry import Cell, Direction, Rect


def look(game: Game) -> None:
    """For when the hero or the light has changed; `Stage.repaint` keeps up with the rest."""
    stage, sight = game.stage, game.rules.sight(game)
    if sight is not stage.sight:
        stage.sight = sight
        stage.remember()


def can_see(game: Game, monster: Monster) -> bool:
    return game.rules.sees(game, monster)


def seen_monsters(game: Game) -> list[Monster]:
    sees = game.rules.sees
    return [monster for monster in game.stage.monsters.values() if sees(game, monster)]


def adjacent_monsters(game: Game) -> list[Monster]:
    """Those that the hero sees and could strike."""
    monsters = game.stage.monsters
    beside = map(monsters.get, game.hero.cell.neighbours())
    return [
        it for it in beside if it and can_see(game, it) and not game.stage.is_sealed_off(it.cell)
    ]


def is_marked(game: Game) -> bool:
    """Whether a monster has shown that it will hit the hero's cell."""
    return any(game.hero.cell in monster.threatens for monster in game.stage.monsters.values())


def line_of_fire(stage: Stage[Monster], cell: Cell, direction: Direction) -> list[Cell]:
    """The cells from this one to the first monster, or to the last before what stops missiles."""
    path = []
    while not stage.ground_at(cell := cell.step(direction)).stops_missiles:
        if stage.is_sealed_off(cell):
            break
        path.append(cell)
        if cell in stage.monsters:
            break
    return path


def in_line_of_sight(stage: Stage[Monster], eye: Cell, target: Cell) -> bool:
    """The same both ways. Where the line passes between two cells, either will do."""
    return any(
        not any(
            stage.ground_at(Cell(eye.row + down, eye.col + right)).stops_sight
            for down, right in line
        )
        for line in lines_to(target.row - eye.row, target.col - eye.col)
    )


@lru_cache(maxsize=4096)
def lines_to(down: int, right: int) -> set[tuple[tuple[int, int], ...]]:
    """The cells strictly between, with halves rounded one way and then the other."""
    steps = max(abs(down), abs(right))
    return {
        tuple(
            (
                (2 * down * step + steps - lean) // (2 * steps),
                (2 * right * step + steps - lean) // (2 * steps),
            )
            for step in range(1, steps)
        )
        for lean in (0, 1)
    }


@lru_cache(maxsize=8)
def all_but_the_dark(rows: int, cols: int, dark_rooms: tuple[Rect, ...]) -> Region:
    sight = cells_within(Rect(0, 0, rows - 1, cols - 1))
    for walls in dark_rooms:
        sight -= cells_within(walls)
    return sight
