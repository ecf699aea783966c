"""What is seen before take-off: the title's menu, and a mission's briefing."""

from sixrooms.app.frame import BOLD, DIM, PLAIN
from sixrooms.app.text import wrapped
from sixrooms.app.widgets.menu import Menu
from sixrooms.shooter.content.chapters import CHAPTERS
from sixrooms.shooter.content.wares import title
from sixrooms.shooter.saves.progress import Progress
from sixrooms.shooter.views.boxes import ACCENT, BLANK, BOX_WIDTH, GOLD, choice, draw_box
from sixrooms.shooter.views.canvas import Canvas
from sixrooms.shooter.views.panels import draw_logo

_WIDE = 56


def draw_title(canvas: Canvas, menu: Menu) -> None:
    top = draw_logo(canvas) + 1
    for index, entry in enumerate(menu.entries):
        text, style = choice(f"{entry.key}  {entry.text:<18}{entry.note:>13}", index == menu.cursor)
        canvas.centre(top + index, text, style)
        canvas.entries[top + index] = index
    canvas.cursor = top + menu.cursor, (canvas.cols - len(text)) // 2


def draw_briefing(canvas: Canvas, progress: Progress, menu: Menu, replaces: bool) -> None:
    """It `replaces` a kept campaign that has got further."""
    chapter, width = CHAPTERS[progress.won], _WIDE if canvas.cols > _WIDE else BOX_WIDTH
    rows = [(chapter.title, BOLD), BLANK]
    rows += [(line, PLAIN) for line in wrapped(chapter.briefing, width - 4)]
    if replaces:
        rows += [BLANK, ("A win replaces your kept campaign.", GOLD)]
    elif progress.wares and width == _WIDE:
        rows += [BLANK, (", ".join(title(*ware) for ware in progress.wares.items()), DIM)]
    rows.append(BLANK)
    ways = [choice(f"{e.text:<21}", index == menu.cursor) for index, e in enumerate(menu.entries)]
    draw_box(
        canvas, (f"MISSION {progress.won + 1} OF {len(CHAPTERS)}", ACCENT), rows + ways, width, ways
    )
