"""Words over the field: the title, the banners, and the boxes for the shop, help and the end."""

from collections.abc import Sequence

from sixrooms.shooter.engine.kinds import KINDS
from sixrooms.shooter.engine.motion import steps
from sixrooms.shooter.engine.shop import Ware, offer
from sixrooms.shooter.engine.state import TAKE_OFF_STEPS, Phase, World
from sixrooms.shooter.mission import HEIGHT, WIDTH, EnemyType
from sixrooms.shooter.ui import art
from sixrooms.shooter.ui.canvas import Canvas
from sixrooms.shooter.ui.controls import Controls
from sixrooms.shooter.ui.sprites import Zoom, from_letters, from_pixels, ship_sprite
from sixrooms.terminal.frame import BOLD, DIM, PLAIN, REVERSE, Colour, Style
from sixrooms.terminal.menus import Menu
from sixrooms.terminal.text import shortened

Row = tuple[str, Style]

_BANNER_STEPS = steps(1.6)
_BOX_WIDTH = 38  # Fits the smallest window.

_LOGO = from_pixels(art.LOGO)
_ACCENT = Style(Colour.CYAN, bold=True)
_GOOD = Style(Colour.GREEN, bold=True)
_BAD = Style(Colour.RED, bold=True)
_BLANK: Row = ("", PLAIN)

_KEYS = (
    "Arrows or {move} set the ship going",
    "{stop} stops it",
    "The gun fires by itself",
)
_HABITS = {
    EnemyType.DRONE: "flies straight",
    EnemyType.LEADER: "aims at you",
    EnemyType.WEAVER: "swings about",
    EnemyType.DIVER: "rams you",
    EnemyType.GUNNER: "dodges",
}


def draw_banner(canvas: Canvas, world: World, name: str, controls: Controls) -> None:
    """Goes under the ships, because the game does not stop for it."""
    row = canvas.rows // 3
    if world.phase is Phase.CLEARED:
        canvas.centre(row, _spaced(f"WAVE {world.wave} CLEARED"), _GOOD)
    elif world.phase is not Phase.FLYING:
        return
    elif world.time < TAKE_OFF_STEPS:
        _draw_title(canvas, name, controls)
    elif world.phase_age < _BANNER_STEPS:
        is_last = world.wave == world.route.grid.sectors
        text, style = ("LAST WAVE", _BAD) if is_last else (f"WAVE {world.wave}", _ACCENT)
        canvas.centre(row, _spaced(text), style)


def draw_pause(canvas: Canvas) -> None:
    canvas.centre(canvas.rows // 2, f" {_spaced('PAUSED')} ", REVERSE)


def draw_help(canvas: Canvas, controls: Controls) -> None:
    rows = [(controls.fill(line), PLAIN) for line in (*_KEYS, "", "{pause} pauses, {quit} quits")]
    if canvas.rows < 17 or canvas.cols < 78:
        _draw_box(canvas, ("HOW TO FLY", _ACCENT), rows)
        return
    end = _draw_box(canvas, ("HOW TO FLY", _ACCENT), [*rows, *[_BLANK] * 7], width=78)
    for index, (type_, habit) in enumerate(_HABITS.items()):
        middle = canvas.cols // 2 + (index - len(_HABITS) // 2) * 15
        portrait = art.ENEMIES[type_]
        sprite = ship_sprite(portrait, Zoom(1, 1), canvas.unicode)
        for row, col, text in sprite.runs[0]:
            left = middle - sprite.width // 2
            canvas.put(end - 6 + row, left + col, text, Style(portrait.colour))
        name = f"{type_.name.title()} {KINDS[type_].points}"
        canvas.put(end - 2, middle - len(name) // 2, name, BOLD)
        canvas.put(end - 1, middle - len(habit) // 2, habit, DIM)


def draw_shop(canvas: Canvas, world: World, menu: Menu[Ware | None], remark: str) -> None:
    rows: list[Row] = [(f"You have ${world.money}", Style(Colour.YELLOW, bold=True)), _BLANK]
    for index, entry in enumerate(menu.entries):
        text, within_reach = f"   {entry.text}", True
        if entry.value:
            name, price = offer(entry.value, world.ship)
            text = f"{entry.key}  {name:<19}{'full' if price is None else f'${price}':>6}"
            within_reach = price is not None and price <= world.money
        chosen = index == menu.cursor
        style = Style(reverse=chosen, dim=not (within_reach or chosen))
        rows.append((f"{'>' if chosen else ' '} {text:<29}", style))
    end = _draw_box(canvas, ("SHOP", _ACCENT), [*rows, _BLANK, (remark, PLAIN)])
    canvas.cursor = end - 2 - len(menu.entries) + menu.cursor, (canvas.cols - 31) // 2


def draw_ending(canvas: Canvas, world: World, is_best: bool, seconds_left: int) -> None:
    title = ("MISSION COMPLETE", _GOOD) if world.phase is Phase.WON else ("GAME OVER", _BAD)
    figures = {
        "Points": f"{world.points}",
        "Money": f"${world.money}",
        "Kills": f"{world.kills} of {world.arrived}",
    }
    rows = [(f"{label:<8}{figure:>14}", PLAIN) for label, figure in figures.items()]
    if is_best:
        rows += [_BLANK, ("A new best!", Style(Colour.YELLOW, bold=True))]
    _draw_box(canvas, title, [*rows, _BLANK, (f"Enter to fly again  {seconds_left:2}", BOLD)])


def _draw_title(canvas: Canvas, name: str, controls: Controls) -> None:
    has_room = canvas.unicode and canvas.cols > _LOGO.width and canvas.rows >= 16
    logo = _LOGO if has_room else from_letters((_spaced("SHOOTER"),))
    canvas.stamp(WIDTH / 2, HEIGHT / 4, logo, _ACCENT)
    row = canvas.row_below(HEIGHT / 4, logo) + (canvas.rows >= 16)
    canvas.centre(row, shortened(name, canvas.cols), DIM)
    for offset, line in enumerate(_KEYS, 1 + (canvas.rows >= 16)):
        canvas.centre(row + offset, f" {controls.fill(line)} ", PLAIN)


def _draw_box(canvas: Canvas, title: Row, rows: Sequence[Row], width: int = _BOX_WIDTH) -> int:
    """Centres the rows in a box in the middle of the field. Returns the row after the last."""
    padding = [_BLANK] if len(rows) + 4 <= canvas.rows else []
    rows = [*padding, *rows, *padding]
    lid, wall, floor = ("┌─┐", "│ │", "└─┘") if canvas.unicode else ("+-+", "| |", "+-+")
    top = (canvas.rows - len(rows)) // 2 - 1
    canvas.centre(top, _stretched(lid, width), PLAIN)
    canvas.centre(top, f" {title[0]} ", title[1])
    for row, (text, style) in enumerate(rows, top + 1):
        canvas.centre(row, _stretched(wall, width), PLAIN)
        canvas.centre(row, text, style)
    bottom = top + len(rows) + 1
    canvas.centre(bottom, _stretched(floor, width), PLAIN)
    return bottom - len(padding)


def _stretched(edge: str, width: int) -> str:
    return edge[0] + edge[1] * (width - 2) + edge[2]


def _spaced(text: str) -> str:
    return " ".join(text)
