"""The star field. Nearer stars move faster, and all draw out into streaks when the scroll races."""

from sixrooms.chance import Chance
from sixrooms.shooter.engine.state import CRUISE
from sixrooms.shooter.mission import HEIGHT, WIDTH
from sixrooms.shooter.ui.canvas import Canvas
from sixrooms.terminal.frame import DIM, Colour, Style

_MOST_STARS = 160
_CELLS_PER_STAR = 48
_FULL_RUSH = 8  # Times the cruising speed. Faster than this the eye sees only flicker.
_EASING = 0.12
_LONGEST_STREAK = 6

_FAR = Style(Colour.BLUE, dim=True)
_LAYERS = ((0.12, _FAR), (0.25, DIM), (0.12, _FAR), (0.5, DIM))  # Shares of the ground's speed.


class Stars:
    def __init__(self) -> None:
        chance = Chance.seeded()
        self._places = [(chance.below(WIDTH), chance.below(HEIGHT)) for _ in range(_MOST_STARS)]
        self._speed = CRUISE
        self._flown = 0.0

    def step(self, scroll: float) -> None:
        self._speed += (min(scroll, CRUISE * _FULL_RUSH) - self._speed) * _EASING
        self._flown += self._speed

    def draw(self, canvas: Canvas) -> None:
        rush = (self._speed / CRUISE - 1) / (_FULL_RUSH - 1)
        dot, streak = "·│" if canvas.unicode else ".:"
        for index, (x, y) in enumerate(
            self._places[: canvas.rows * canvas.cols // _CELLS_PER_STAR]
        ):
            nearness, style = _LAYERS[index % len(_LAYERS)]
            row, col = canvas.cell(x, (y + self._flown * nearness) % HEIGHT)
            length = round(rush * nearness * _LONGEST_STREAK * canvas.zoom.along)
            for behind in range(max(length, 1)):
                canvas.put(row - behind, col, streak if length else dot, style)
