"""Time, directions, and whether two moving things met."""

import math
from dataclasses import dataclass

STEPS_PER_SECOND = 60

Vector = tuple[float, float]


@dataclass(slots=True)
class Body:
    """Something at (x, y), whose latest step was (dx, dy)."""

    x: float
    y: float
    dx: float = 0.0
    dy: float = 0.0


def steps(seconds: float) -> int:
    return round(seconds * STEPS_PER_SECOND)


def clamp(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)


def unit(x: float, y: float) -> Vector:
    """The vector of length 1 in this direction; straight down if there is no direction."""
    larger = max(abs(x), abs(y))
    if not larger:
        return 0.0, 1.0
    x, y = x / larger, y / larger  # Or the squares could overflow, or vanish.
    length = math.sqrt(x * x + y * y)
    return x / length, y / length


def _compass() -> tuple[Vector, ...]:
    cos, sin = (math.sqrt(6) + math.sqrt(2)) / 4, (math.sqrt(6) - math.sqrt(2)) / 4
    points = [(0.0, 1.0)]
    while len(points) < 24:
        x, y = points[-1]
        points.append((x * cos - y * sin, x * sin + y * cos))
    return tuple(points)


COMPASS = _compass()  # Every 15 degrees, from straight down.


def swing(time: int, period: int) -> float:
    """From 1 to -1 and back, at an even pace."""
    return abs(time % period / period * 4 - 2) - 1


def contact(one: Body, other: Body, reach_x: float, reach_y: float) -> float | None:
    """When in the latest step, from 0 to 1, the two first came within reach; None if never."""
    first, last = 0.0, 1.0
    for apart, closing, reach in (
        (one.x - other.x, one.dx - other.dx, reach_x),
        (one.y - other.y, one.dy - other.dy, reach_y),
    ):
        if closing:
            enters, leaves = 1 - (apart + reach) / closing, 1 - (apart - reach) / closing
            first, last = max(first, min(enters, leaves)), min(last, max(enters, leaves))
        elif abs(apart) > reach:
            return None
    return first if first <= last else None
