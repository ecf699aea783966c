"""Puts the whole screen together."""

from sixrooms.app.frame import BOLD, Frame, Line, hint_line
from sixrooms.shooter.engine.motion import steps
from sixrooms.shooter.ui.arcade import Arcade, Pause
from sixrooms.shooter.ui.views import panels
from sixrooms.shooter.ui.views.battle import draw_battle
from sixrooms.shooter.ui.views.canvas import Canvas
from sixrooms.shooter.ui.views.gauges import draw_boss_bar, status_line

_TROUBLE_STEPS = steps(11)


def view(arcade: Arcade, unicode: bool, rows: int, cols: int) -> Frame:
    page, world = arcade.page, arcade.page.world
    canvas = Canvas(rows, cols, unicode)
    arcade.scenery.draw(canvas, page.sky)
    if not arcade.pause:
        page.draw_under(canvas)
    draw_battle(canvas, world)
    canvas.cursor = canvas.cell(world.ship.x, world.ship.y)
    draw_boss_bar(canvas, world)
    if world.over or world.time < _TROUBLE_STEPS:
        canvas.centre(0, _trouble(arcade), BOLD)
    if arcade.pause is Pause.HELP:
        others = arcade.controls.fill("{pause} pauses, {quit} quits")
        panels.draw_help(canvas, world, [*arcade.helm.lessons(world.rules.has_extras), others])
    elif arcade.pause:
        panels.draw_pause(canvas)
    else:
        page.draw_over(canvas)
    frame = canvas.frame()
    frame.lines[canvas.top - 1] = status_line(world, page.record.best, canvas)
    frame.lines[canvas.top + canvas.rows] = _bottom_line(arcade, canvas)
    return frame


def _trouble(arcade: Arcade) -> str:
    bookmarks = [logbook.bookmark for logbook in arcade.logbooks]
    if any(each.is_overtaken for each in bookmarks):
        return "NOT KEPT: another window played on"
    if any(each.trouble for each in bookmarks):
        return "Campaign NOT KEPT; quit to see why"
    if any(each.unreadable and not each.content for each in bookmarks):
        return "Campaign unreadable; quit to see why"
    return "Scores cannot be kept; quit to see why" if arcade.page.record.trouble else ""


def _bottom_line(arcade: Arcade, canvas: Canvas) -> Line:
    if arcade.page.notice and not arcade.pause:
        return ((canvas.left, arcade.page.notice, BOLD),)
    hints = [("Any key", "go on")] if arcade.pause else arcade.page.hints(canvas.cols)
    line = hint_line([*hints, arcade.controls.hint("quit")], canvas.cols)
    return tuple((canvas.left + col, text, style) for col, text, style in line)
