"""Going to a level or a room by its name."""

from collections.abc import Iterator
from functools import partial

from sixrooms.app.screen import Screen
from sixrooms.app.widgets.menu import Entry, SearchedMenu
from sixrooms.rogue.editor.screens.asking import option
from sixrooms.rogue.editor.state import EditorState


def jump(state: EditorState) -> Screen:
    return SearchedMenu("Go to", [*_places(state)])


def _places(state: EditorState) -> Iterator[Entry]:
    layout = state.layout
    for level, plan in enumerate(layout.file.levels):
        number, go = f"level {level + 1}", partial(state.go_to, layout.start_of(level))
        yield option(plan.name or number, number if plan.name else "", go)
        for room, site in enumerate(layout.levels[level]):
            note = f"{number}, room {room + 1}, {site.room.rows}X{site.room.cols}"
            go = partial(state.go_to, layout.middle_of(level, room))
            yield option(f"  {site.room.name or f'room {room + 1}'}", note, go)
