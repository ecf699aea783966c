"""What goes by behind the battle. It draws out into streaks when the scroll races."""

from typing import NamedTuple

from sixrooms.app.frame import Colour, Style
from sixrooms.chance import Chance
from sixrooms.shooter.engine.state import CRUISE, World
from sixrooms.shooter.mission import HEIGHT, WIDTH
from sixrooms.shooter.views.canvas import Canvas

_MOST_OF_A_LAYER = 80
_FULL_RUSH = 8  # Times the cruising speed. Faster than this the eye sees only flicker.
_EASING = 0.12
_LONGEST_STREAK = 6


class Layer(NamedTuple):
    """Copies of one picture. All are dim, so that none is taken for something that can hurt."""

    nearness: float  # Its share of the ground's speed.
    colour: Colour
    cells_each: int
    picture: tuple[str, ...] = ("·",)
    letters: tuple[str, ...] = (".",)
    is_blown: bool = False


Sky = tuple[Layer, ...]

_FAR_STARS = Layer(0.12, Colour.BLUE, 96)
_CLOUD = ("    ░░░░░░", " ░░░░░░░░░░░░░", "░░░░░░░░░░░", "   ░░░░░")
_PLANET = ("     ░░░░░░░", "  ░░░░░░░░░░░░░", " ░░░░░░░░░░░░░░░", " ░░░░░░░░░░░░░░░",
           "  ░░░░░░░░░░░░░", "     ░░░░░░░")  # fmt: skip
_DECK_SPEED = 0.317  # That of an enemy of speed 2, so that walls and turrets stand on it.


def _dotted(picture: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(row.replace("░", ".") for row in picture)


STARS: Sky = (_FAR_STARS, Layer(0.25, Colour.DEFAULT, 192), Layer(0.5, Colour.DEFAULT, 192))
SKIES: dict[str, Sky] = {
    "orbit": (*STARS, Layer(0.02, Colour.BLUE, 1700, _PLANET, _dotted(_PLANET))),
    "dust": (
        Layer(0.15, Colour.YELLOW, 60),
        Layer(0.3, Colour.YELLOW, 160, ("·.·",), (".,.",)),
        Layer(0.7, Colour.DEFAULT, 200, ("'",), ("'",)),
    ),
    "rain": (
        Layer(0.9, Colour.BLUE, 70, is_blown=True),
        Layer(1.4, Colour.BLUE, 110, is_blown=True),
    ),
    "nebula": (_FAR_STARS, Layer(0.08, Colour.MAGENTA, 400, _CLOUD, _dotted(_CLOUD))),
    "deck": (
        Layer(_DECK_SPEED, Colour.BLUE, 220, ("┌───", "╵"), (".---", "'")),
        Layer(_DECK_SPEED, Colour.BLUE, 220, ("   ╷", "───┘"), ("   .", "---'")),
    ),
}


class Scenery:
    def __init__(self) -> None:
        chance = Chance.seeded()
        self._places = [
            [(chance.below(WIDTH), chance.below(HEIGHT)) for _ in range(_MOST_OF_A_LAYER)]
            for _ in range(max(map(len, SKIES.values())))
        ]
        self._speed = CRUISE
        self._flown = self._blown = self._wind = 0.0

    def step(self, world: World) -> None:
        self._speed += (min(world.scroll, CRUISE * _FULL_RUSH) - self._speed) * _EASING
        self._flown += self._speed
        self._wind = world.wind
        self._blown += world.wind

    def draw(self, canvas: Canvas, sky: Sky) -> None:
        for layer, places in zip(sky, self._places, strict=False):
            picture, style = self._picture(layer, canvas), Style(layer.colour, dim=True)
            across = self._blown * layer.nearness * layer.is_blown
            along = self._flown * layer.nearness
            # A tall picture comes on from above the top, and not all at once.
            above = (len(picture) - 1) * HEIGHT / canvas.rows
            for x, y in places[: canvas.rows * canvas.cols // layer.cells_each]:
                row, col = canvas.cell((x + across) % WIDTH, (y + along) % (HEIGHT + above) - above)
                for below, text in enumerate(picture):
                    mark = text.lstrip()
                    canvas.put(row + below, col + len(text) - len(mark), mark, style)

    def _picture(self, layer: Layer, canvas: Canvas) -> tuple[str, ...]:
        if layer.is_blown:
            return ("/:\\"[round(self._wind) + 1],)
        picture = layer.picture if canvas.unicode else layer.letters
        rush = (self._speed / CRUISE - 1) / (_FULL_RUSH - 1)
        length = round(rush * layer.nearness * _LONGEST_STREAK * canvas.zoom.along)
        if length and len(picture[0]) == 1:
            return ("│" if canvas.unicode else ":",) * length
        return picture
