"""Playing the level from the cursor."""

from sixrooms.app.context import Context
from sixrooms.app.screen import Screen
from sixrooms.errors import Refusal
from sixrooms.rogue.controls import bindings_from
from sixrooms.rogue.editor.state import EditorState
from sixrooms.rogue.rulebooks.games import rehearsal
from sixrooms.rogue.screens.playing import Playing
from sixrooms.rogue.session.session import Session

_GREETING = "This is a trial, and nothing is stored. {quit} goes back to the editor."


def trial(state: EditorState, context: Context) -> Screen:
    start = state.preview.floor_near(state.spot)
    if not start:
        raise Refusal("The hero has nowhere to stand in this room.")
    levels = state.layout.file.levels[:]
    rooms = tuple(
        room._replace(hero=start.cell if number == start.room else None)
        for number, room in enumerate(levels[start.level].rooms)
    )
    levels[start.level] = levels[start.level]._replace(rooms=rooms)
    bindings = bindings_from(context.settings)
    state.say("Back in the editor. v lets the solver try.")  # First seen when the trial is over.
    session = Session(rehearsal(levels, start.level + 1), bindings, is_watched=True)
    session.prefer(context.settings.view)
    return Playing(session, bindings.fill(_GREETING))
