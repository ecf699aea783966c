"""The ways into the full-screen game."""

from sixrooms.app.context import Context, Words
from sixrooms.app.screen import DONE, Answer, Screen
from sixrooms.platformer.playing.progress import Progress
from sixrooms.platformer.playing.puzzles import puzzle_from
from sixrooms.platformer.screens.activity import Platformer
from sixrooms.platformer.screens.level_list import LevelList
from sixrooms.platformer.screens.play import Play
from sixrooms.platformer.screens.watch import Watch


def first_screen(context: Context, path: str | None = None, back: Answer = DONE) -> Screen:
    """That file in play, or else the list of our own levels, where Esc answers with `back`."""

    def warn(warning: str) -> None:
        context.report.add(warning, Words(f"platformer: {warning}"))

    progress = Progress(context.store)
    if path is None:
        return Platformer(context, progress, LevelList(context, progress, back))
    attempt = progress.attempt_at(puzzle_from(path, warn))
    return Platformer(context, progress, Play(context, progress, attempt))


def watching_screen(context: Context, path: str) -> Screen:
    progress = Progress(context.store)
    return Platformer(context, progress, Watch(context, progress, path))
