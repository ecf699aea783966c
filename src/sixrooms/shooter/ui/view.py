"""Puts the whole screen together."""

import math

from sixrooms.shooter.engine.motion import STEPS_PER_SECOND
from sixrooms.shooter.engine.state import Phase
from sixrooms.shooter.ui import panels
from sixrooms.shooter.ui.arcade import ENDING_FROM, ENDING_UNTIL, Arcade, Pause
from sixrooms.shooter.ui.battle import draw_battle
from sixrooms.shooter.ui.canvas import Canvas
from sixrooms.shooter.ui.gauges import draw_boss_bar, status_line
from sixrooms.terminal.frame import BOLD, Frame, Hint, Line, hint_line

_SHOPPING = (("1 2 3", "buy"), ("Enter", "choose"), ("Up/Down", "move"))
_TROUBLE = "Scores cannot be kept; quit to see why"


def view(arcade: Arcade, unicode: bool, rows: int, cols: int) -> Frame:
    world = arcade.world
    canvas = Canvas(rows, cols, unicode)
    arcade.stars.draw(canvas)
    if not arcade.pause:
        panels.draw_banner(canvas, world, arcade.name, arcade.controls)
    draw_battle(canvas, world)
    canvas.cursor = canvas.cell(world.ship.x, world.ship.y)
    draw_boss_bar(canvas, world)
    if arcade.record.trouble and (world.over or world.time < ENDING_UNTIL):
        canvas.centre(0, _TROUBLE, BOLD)
    _draw_panel(canvas, arcade)
    frame = canvas.frame()
    frame.lines[canvas.top - 1] = status_line(world, arcade.record.best, canvas)
    frame.lines[canvas.top + canvas.rows] = _bottom_line(arcade, canvas)
    return frame


def _draw_panel(canvas: Canvas, arcade: Arcade) -> None:
    world = arcade.world
    if arcade.pause is Pause.HELP:
        panels.draw_help(canvas, arcade.controls)
    elif arcade.pause:
        panels.draw_pause(canvas)
    elif world.phase is Phase.SHOPPING:
        panels.draw_shop(canvas, world, arcade.shop, arcade.notice)
    elif world.over and world.phase_age >= ENDING_FROM:
        seconds_left = math.ceil((ENDING_UNTIL - world.phase_age) / STEPS_PER_SECOND)
        panels.draw_ending(canvas, world, arcade.is_best, seconds_left)


def _bottom_line(arcade: Arcade, canvas: Canvas) -> Line:
    controls = arcade.controls
    hints: tuple[Hint, ...]
    if arcade.pause:
        hints = (("Any key", "go on"),)
    elif arcade.world.phase is Phase.SHOPPING:
        hints = _SHOPPING
    elif arcade.world.over:
        hints = (("Enter", "fly again"),)
    elif arcade.notice:
        return ((canvas.left, arcade.notice, BOLD),)
    else:
        steering = [(controls.fill("Arrows/{move}"), "steer")] * (canvas.cols >= 60)
        hints = (*steering, *map(controls.hint, ("stop", "pause", "help")))
    line = hint_line([*hints, controls.hint("quit")], canvas.cols)
    return tuple((canvas.left + col, text, style) for col, text, style in line)
