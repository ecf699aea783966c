"""The way into the editor, from the command line or from the home screen."""

from sixrooms.app.context import Context
from sixrooms.app.screen import Screen
from sixrooms.rogue.editor.disk import DiskFile
from sixrooms.rogue.editor.screens.editing import Editing
from sixrooms.rogue.editor.state import EditorState


def first_screen(context: Context, path: str) -> Screen:
    """A file that does not exist starts as one room. Refuses one that `check` would refuse."""
    return Editing(EditorState(DiskFile(path)), context)
