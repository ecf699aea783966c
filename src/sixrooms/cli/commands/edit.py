"""`sixrooms edit`."""

from argparse import Namespace

from sixrooms.cli.launching import insist_on_a_terminal, launch, new_context
from sixrooms.rogue.editor.opening import first_screen


def run(given: Namespace) -> int:
    context = new_context()
    editor = first_screen(context, given.file)
    insist_on_a_terminal("editing needs a terminal; 'sixrooms show --ruler FILE' prints the map")
    return launch(editor, context)
