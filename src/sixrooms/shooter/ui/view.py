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

_QUIT = ("q", "quit")
_FLYING = (("Arrows/wasd", "steer"), ("Space", "stop"), ("p", "pause"), ("?", "help"), _QUIT)
_FLYING_NARROW = (("Space", "stop"), ("p", "pause"), ("?", "help"), _QUIT)
_PAUSED = (("Any key", "go on"), _QUIT)
_SHOPPING = (("1 2 3", "buy"), ("Enter", "choose"), ("Up/Down", "move"), _QUIT)
_ENDED = (("Enter", "fly again"), _QUIT)

_TROUBLE = "Scores cannot be kept; quit to see why"


def view(arcade: Arcade, unicode: bool, rows: int, cols: int) -> Frame:
    world = arcade.world
    canvas = Canvas(rows, cols, unicode)
    arcade.stars.draw(canvas)
    if not arcade.pause:
        panels.draw_banner(canvas, world, arcade.name)
    draw_battle(canvas, world)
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
        panels.draw_help(canvas)
    elif arcade.pause:
        panels.draw_pause(canvas)
    elif world.phase is Phase.SHOPPING:
        panels.draw_shop(canvas, world, arcade.shop, arcade.notice)
    elif world.over and world.phase_age >= ENDING_FROM:
        seconds_left = math.ceil((ENDING_UNTIL - world.phase_age) / STEPS_PER_SECOND)
        panels.draw_ending(canvas, world, arcade.is_best, seconds_left)


def _bottom_line(arcade: Arcade, canvas: Canvas) -> Line:
    hints: tuple[Hint, ...]
    if arcade.pause:
        hints = _PAUSED
    elif arcade.world.phase is Phase.SHOPPING:
        hints = _SHOPPING
    elif arcade.world.over:
        hints = _ENDED
    elif arcade.notice:
        return ((canvas.left, arcade.notice, BOLD),)
    else:
        hints = _FLYING if canvas.cols >= 60 else _FLYING_NARROW
    line = hint_line(hints, canvas.cols)
    return tuple((canvas.left + col, text, style) for col, text, style in line)
