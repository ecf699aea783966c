"""Explosions: a ball of fire that opens into a ring, cools, and leaves the points behind."""

import math
from functools import lru_cache

from sixrooms.app.frame import BOLD, PLAIN, Colour, Style
from sixrooms.chance import Chance
from sixrooms.shooter.engine.combat import BOMB_STEPS
from sixrooms.shooter.engine.motion import Body
from sixrooms.shooter.engine.state import Blast, Spark
from sixrooms.shooter.engine.world import BLAST_STEPS
from sixrooms.shooter.mission import WIDTH
from sixrooms.shooter.views.canvas import Canvas
from sixrooms.shooter.views.sprites import HALF_BLOCKS, Sprite, Zoom, from_pixels

_FIRE = Style(Colour.YELLOW, bold=True)
_GLOW = Style(Colour.RED)
_ASH = Style(Colour.YELLOW, dim=True)
_STAGES = (BOLD, _FIRE, _FIRE, _GLOW, _FIRE, _FIRE, _ASH, _ASH)
_SOLID_STAGES = 4  # After these it is only sparks, since a lone block would look like a shot.

_SPARKS = " ',*"
_RING_POINTS = 120
_WORLD_PIXELS_PER_PIXEL = 4.25  # At 80x24.


def draw_blast(canvas: Canvas, blast: Blast, time: int) -> None:
    stage = (time - blast.began) * len(_STAGES) // BLAST_STEPS
    blocks = HALF_BLOCKS if canvas.unicode and stage < _SOLID_STAGES else _SPARKS
    canvas.stamp(blast.x, blast.y, _ring(blast.radius, stage, canvas.zoom, blocks), _STAGES[stage])
    if blast.points and stage >= 2:
        row, col = canvas.cell(blast.x, blast.y)
        canvas.put(row, col - len(str(blast.points)) // 2, str(blast.points), PLAIN)


def draw_shock_wave(canvas: Canvas, bomb: Spark, time: int) -> None:
    """A bomb's rings. The screen does not flash, which some cannot bear."""
    radius = (time - bomb.began + 1) / BOMB_STEPS * WIDTH * 0.8
    angles = [math.tau * index / _RING_POINTS for index in range(_RING_POINTS)]
    for share, mark, style in ((0.8, ".", _ASH), (0.9, "*", _FIRE), (1, "#", BOLD)):
        reach = radius * share
        ring = (Body(bomb.x + reach * math.cos(a), bomb.y + reach * math.sin(a)) for a in angles)
        canvas.scatter(ring, mark, style)


@lru_cache(maxsize=128)
def _ring(radius: float, stage: int, zoom: Zoom, blocks: str) -> Sprite:
    progress = stage / (len(_STAGES) - 1)
    outer = 0.45 + 0.55 * math.sqrt(progress)
    inner = outer * min(progress * 1.6, 0.75)
    density = round(88 - 55 * progress)
    across, along = (math.ceil(radius / _WORLD_PIXELS_PER_PIXEL * factor) for factor in zoom)
    chance = Chance.seeded(stage)

    def pixel(x: int, y: int) -> str:
        burning = inner <= math.hypot(x / across, y / along) <= outer and chance.percent(density)
        return "#" if burning else " "

    cols, rows = range(-across, across + 1), range(-along, along + 1)
    return from_pixels(tuple("".join(pixel(x, y) for x in cols) for y in rows), blocks)
