"""The status row, and the boss's health bar."""

import math
from typing import NamedTuple

from sixrooms.app.frame import BOLD, DIM, PLAIN, Colour, Line, Span, Style
from sixrooms.shooter.engine.state import World
from sixrooms.shooter.views.canvas import Canvas

_DANGER = Style(Colour.RED, bold=True)


class _Gauge(NamedTuple):
    label: str
    short_label: str
    reading: str
    style: Style


def status_line(world: World, best: int, canvas: Canvas) -> Line:
    """The gauges spread across the field; in a narrow one, without the best, and then labels."""
    gauges = _gauges(world, best, canvas.unicode)
    if not _fit(gauges, canvas.cols):
        gauges.pop()
    if not _fit(gauges, canvas.cols):
        gauges = [gauge._replace(label=gauge.short_label) for gauge in gauges]
    spare = max(canvas.cols - _width(gauges), len(gauges) - 1)
    spans: list[Span] = []
    for index, gauge in enumerate(gauges):
        col = canvas.left + _width(gauges[:index]) + spare * index // (len(gauges) - 1)
        spans += [(col, gauge.label, DIM), (col + len(gauge.label), gauge.reading, gauge.style)]
    return tuple(spans)


def draw_boss_bar(canvas: Canvas, world: World) -> None:
    boss = next((enemy for enemy in world.enemies if enemy.kind.is_boss), None)
    if boss:
        full, empty = "━╌" if canvas.unicode else "=-"
        length = canvas.cols // 2
        health = math.ceil(length * boss.hull / boss.full_hull)
        col = (canvas.cols - length) // 2
        canvas.put(0, col - len(boss.kind.name) - 1, f"{boss.kind.name.upper()} ", BOLD)
        canvas.put(0, col, full * health, _DANGER)
        canvas.put(0, col + health, empty * (length - health), DIM)


def _gauges(world: World, best: int, unicode: bool) -> list[_Gauge]:
    """Readings keep their width as they change, so that the row stands still."""
    ship = world.ship
    shield, spent, life = "■□▲" if unicode else "#-A"
    shields = (shield * ship.shields).ljust(ship.most_shields, spent)
    return [
        _Gauge("SHIELDS ", "", shields, Style(Colour.GREEN) if ship.shields else _DANGER),
        _Gauge("LIVES ", "", f"{life * ship.lives:3}", Style(Colour.CYAN)),
        _Gauge("BOMBS ", "B", str(ship.bombs), Style(Colour.MAGENTA)),
        _Gauge("WAVE ", "WAVE ", f"{world.wave}/{world.route.waves}", PLAIN),
        _Gauge("", "", f"${world.money:<4}", Style(Colour.YELLOW)),
        _Gauge("POINTS ", "", f"{world.points:06} x{world.chain}", BOLD),
        _Gauge("BEST ", "", f"{max(best, world.points):06}", PLAIN),
    ]


def _fit(gauges: list[_Gauge], cols: int) -> bool:
    return _width(gauges) + 2 * (len(gauges) - 1) <= cols


def _width(gauges: list[_Gauge]) -> int:
    return sum(len(gauge.label) + len(gauge.reading) for gauge in gauges)
