"""`sixrooms edit`."""

from sixrooms.cli.arguments import Parser
from sixrooms.cli.launching import insist_on_a_terminal, launch, new_context
from sixrooms.rogue.editor.opening import first_screen


def main(arguments: list[str]) -> int:
    parser = Parser("sixrooms edit", "Draws a room file on the screen. ? there lists the keys.")
    parser.add_argument("file", metavar="FILE", help="a new one starts as one room")
    path, context = parser.parse_args(arguments).file, new_context()
    editor = first_screen(context, path)
    insist_on_a_terminal("editing needs a terminal; 'sixrooms show --ruler FILE' prints the map")
    return launch(editor, context)
