"""Words over a flight: the title, the banners, the help and the end."""

from collections.abc import Mapping, Sequence

from sixrooms.app.frame import BOLD, DIM, PLAIN, REVERSE, Style
from sixrooms.app.text import shortened
from sixrooms.shooter.engine.motion import steps
from sixrooms.shooter.engine.state import TAKE_OFF_STEPS, Kind, Phase, World
from sixrooms.shooter.mission import HEIGHT, WIDTH
from sixrooms.shooter.views import art
from sixrooms.shooter.views.battle import PORTRAITS
from sixrooms.shooter.views.boxes import ACCENT, BAD, BLANK, GOOD, Row, draw_box, spaced
from sixrooms.shooter.views.canvas import Canvas
from sixrooms.shooter.views.sprites import Zoom, from_letters, from_pixels, ship_sprite

_BANNER_STEPS = steps(1.6)
_LOGO = from_pixels(art.LOGO)

_DROPS = (
    "Fetch drops: [$] money, [S] a shield, [B] a bomb, [R] rapid fire",
    "Each raises the x on your points, until you are hit",
)


def draw_banner(canvas: Canvas, world: World, name: str, lessons: Sequence[str]) -> None:
    """Goes under the ships, because the game does not stop for it."""
    row = canvas.rows // 3
    if world.phase is Phase.CLEARED:
        canvas.centre(row, spaced(f"WAVE {world.wave} CLEARED"), GOOD)
    elif world.phase is not Phase.FLYING:
        return
    elif world.time < TAKE_OFF_STEPS:
        row = canvas.rows // 4
        canvas.centre(row, shortened(name, canvas.cols), ACCENT)
        for offset, line in enumerate(lessons, 1 + (canvas.rows >= 16)):
            canvas.centre(row + offset, f" {line} ", PLAIN)
    elif world.phase_age < _BANNER_STEPS:
        is_last = world.wave == world.route.waves
        text, style = ("LAST WAVE", BAD) if is_last else (f"WAVE {world.wave}", ACCENT)
        canvas.centre(row, spaced(text), style)


def draw_logo(canvas: Canvas) -> int:
    """Returns the first row that is free below it."""
    has_room = canvas.unicode and canvas.cols > _LOGO.width and canvas.rows >= 16
    logo = _LOGO if has_room else from_letters((spaced("SHOOTER"),))
    height = HEIGHT / (4 if canvas.rows >= 16 else 8)
    canvas.stamp(WIDTH / 2, height, logo, ACCENT)
    return canvas.row_below(height, logo) + (canvas.rows >= 16)


def draw_pause(canvas: Canvas) -> None:
    canvas.centre(canvas.rows // 2, f" {spaced('PAUSED')} ", REVERSE)


def draw_help(canvas: Canvas, world: World, lessons: Sequence[str]) -> None:
    rows = [(line, PLAIN) for line in lessons]
    if canvas.rows < 19 or canvas.cols < 78:
        draw_box(canvas, ("HOW TO FLY", ACCENT), rows)
        return
    rows += [BLANK, *((line, PLAIN) for line in _DROPS)]
    end = draw_box(canvas, ("HOW TO FLY", ACCENT), [*rows, *[BLANK] * 6], width=78)
    kinds = [kind for kind in world.rules.kinds.values() if not kind.is_boss]
    for index, kind in enumerate(kinds):
        _draw_enemy(canvas, kind, end, canvas.cols // 2 + (index - len(kinds) // 2) * 15)


def draw_ending(canvas: Canvas, title: Row, figures: Mapping[str, object], *last: Row) -> None:
    rows = [(f"{label:<10}{figure!s:>14}", PLAIN) for label, figure in figures.items()]
    draw_box(canvas, title, [*rows, *(part for row in last for part in (BLANK, row))])


def _draw_enemy(canvas: Canvas, kind: Kind, end: int, middle: int) -> None:
    portrait = PORTRAITS[kind.name]
    sprite = ship_sprite(portrait, Zoom(1, 1), canvas.unicode)
    for row, col, text in sprite.runs[0]:
        canvas.put(end - 5 + row, middle - sprite.width // 2 + col, text, Style(portrait.colour))
    name = f"{kind.name.title()} {kind.points}"
    canvas.put(end - 2, middle - len(name) // 2, name, BOLD)
    canvas.put(end - 1, middle - len(kind.habit) // 2, kind.habit, DIM)
