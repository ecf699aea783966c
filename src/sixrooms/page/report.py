"""What a terminal would print on leaving, as a screen."""

from sixrooms.app.context import Report
from sixrooms.app.screen import Screen
from sixrooms.app.text import without_commands
from sixrooms.page.desk import reading


def report_screen(report: Report, trouble: str) -> Screen | None:
    """The results come first, since a small screen may not hold the warnings too."""
    results = [it.text + "\n" * it.is_result for it in report if it.is_result or it.is_heading]
    rest = [without_commands(it.text) for it in report if not (it.is_result or it.is_heading)]
    if not (results or rest):
        return None
    caveat = ["", f"But {trouble}, so all of it lasts only as long as this tab."] * bool(trouble)
    return reading("As you leave", "\n".join(results + [it for it in rest if it] + caveat))
