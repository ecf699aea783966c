"""`sixrooms edit`."""

from sixrooms.app.settings import read_settings
from sixrooms.cli.arguments import Parser
from sixrooms.errors import Refusal
from sixrooms.hosts.streams import stdin_is_terminal, tell
from sixrooms.hosts.terminal.terminal import open_terminal
from sixrooms.rogue.editor.desk import Desk
from sixrooms.rogue.editor.disk import DiskFile
from sixrooms.rogue.editor.loop import edit_on_screen
from sixrooms.rogue.editor.unsaved import UnsavedCopies
from sixrooms.store.store import Store


def main(arguments: list[str]) -> int:
    parser = Parser("sixrooms edit", "Draws a room file on the screen. ? there lists the keys.")
    parser.add_argument("file", metavar="FILE", help="a new one starts as one room")
    path = parser.parse_args(arguments).file
    desk, copies, settings = Desk(DiskFile(path)), UnsavedCopies(Store()), read_settings()
    if not stdin_is_terminal():
        raise Refusal("editing needs a terminal; 'sixrooms show --ruler FILE' prints the map")
    try:
        with open_terminal() as screen:
            edit_on_screen(desk, copies, screen, settings)
    finally:
        copies.close(desk.file.path, desk.to_keep)
        if copies.trouble:
            tell(f"Your latest unsaved work could not be kept. {copies.trouble}")
        elif desk.to_keep:
            tell(f"Your unsaved work is kept; editing {desk.file.path} again offers it.")
    if desk.file.path != path:
        tell(f"Your version is in {desk.file.path}.")
    return screen.exit_status
