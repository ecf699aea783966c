"""What can be done to the room, to the level, and to the story."""

from functools import partial
from itertools import starmap

from sixrooms.app.screen import Screen
from sixrooms.app.widgets.menu import Entry, SearchedMenu
from sixrooms.rogue.editor.level_view import LevelView
from sixrooms.rogue.editor.screens.asking import Step, ask, option
from sixrooms.rogue.editor.screens.dragging import Drag, within
from sixrooms.rogue.editor.screens.drawing import draw
from sixrooms.rogue.editor.screens.texts.commenting import room_comment
from sixrooms.rogue.editor.screens.texts.story import PARAGRAPHS, event_options, monster_options
from sixrooms.rogue.editor.screens.texts.writing import Writing
from sixrooms.rogue.editor.sketch import Sketch, resized
from sixrooms.rogue.editor.state import EditorState
from sixrooms.rogue.editor.text import outline, placing
from sixrooms.rogue.editor.text.draft import Draft
from sixrooms.rogue.editor.text.layout import Spot
from sixrooms.rogue.editor.text.pictures import with_form
from sixrooms.rogue.editor.text.script import from_page, to_page
from sixrooms.rogue.level.geometry import Rect
from sixrooms.rogue.level.room import MAX_SIDE, MIN_SIDE
from sixrooms.rogue.roomfile.texts import plain_text
from sixrooms.rogue.roomfile.writer import Form

_CORNERS = Rect(MIN_SIDE - 1, MIN_SIDE - 1, MAX_SIDE - 1, MAX_SIDE - 1)
_QUALITIES = {
    "dark": ("make the room dark", "light the room", "A dark room is seen only around the hero."),
    "live": ("make the room live", "calm the room", "The monsters of a live room chase."),
    "sealed": ("seal the room", "unseal the room", "Its doors shut until its monsters are dead."),
}
_FORMS = (
    (Form.PICTURES, "picture", "drawn as it looks, with a legend"),
    (Form.LINES, "line", "one line of words"),
)
_HEADERS = {
    "title": "The adventure's title, shown at the start.",
    "by": "Its author, shown at the start.",
    "intro": "The story so far, shown at the start.",
    "ending": "Shown on winning. With an ending, the last level's stairs win the game.",
    "goal": "What ? tells the player to do. Without one, it gives the intro.",
    "seed": "A number that fixes all that is left to chance. Empty leaves it open.",
    "gear": "What the hero starts with, as in: long-sword, potion-of-healing. Or: nothing.",
}
_PROSE = ("intro", "ending")
_RULES = {
    "combat": "Monsters roam and chase, and the hero gets hungry.",
    "hallways": "Hallways join the doors.",
    "close-up": "The game starts in the close-up view.",
    "auto-stairs": "Stepping onto stairs takes them.",
    "m-is-monster": "A bare m is a monster, as in some years of the course.",
    "delve": "The Delve's monsters, items and fighting.",
}


def room_options(view: LevelView) -> list[Entry]:
    state = view.state
    layout, spot, room = state.layout, state.spot, state.site.room

    def name(text: str) -> None:
        if text != room.name:
            state.change(placing.with_quality(layout, spot, "name", plain_text(text)))

    def toggle(word: str, is_so: bool) -> None:
        state.change(placing.with_quality(layout, spot, word, not is_so))

    def swap(other: int) -> None:
        draft = outline.with_rooms_swapped(layout, spot.level, spot.room, other)
        state.change(draft, spot._replace(room=other))

    def remove() -> None:
        state.change(outline.without_room(layout, spot))
        state.say("The room is gone. u brings it back.")

    def reform(form: Form) -> None:
        state.change(with_form(layout, spot, form))
        state.say(f"In the file, the room is now a {shape}. It plays the same.")

    form, shape, how = _FORMS[bool(state.site.source.picture)]
    naming = "The room's name, shown on entering it."
    return [
        option(
            "add a room",
            "After this level's last, joined by doors. A level holds six.",
            partial(_add_room, state),
        ),
        option("resize the room", "Drag its south-east corner.", partial(_resize, view)),
        option("name the room", naming, partial(ask, view, naming, room.name, name)),
        option("draw the room", "Cell by cell, by typing its characters.", partial(draw, view)),
        *event_options(view),
        room_comment(state),
        *(
            option(_QUALITIES[word][is_so], _QUALITIES[word][2], partial(toggle, word, is_so))
            for word, is_so in (("dark", room.dark), ("live", room.live), ("sealed", room.sealed))
        ),
        option(
            "copy the room", "To the end of this level, or of another.", partial(_copy_room, state)
        ),
        *(
            option(
                f"swap with room {other + 1}",
                "Reorders rooms. 1 to 3 are the top row.",
                partial(swap, other),
            )
            for other in range(len(state.preview.sites))
            if other != spot.room
        ),
        option(f"make it a {shape}", f"In the file, it is {how}.", partial(reform, form)),
        option("remove the room", "With all that is in it.", remove),
    ]


def level_options(view: LevelView) -> list[Entry]:
    state = view.state
    layout, level = state.layout, state.spot.level
    old_name = layout.file.levels[level].name

    def show(draft: Draft, other: int, message: str) -> None:
        state.change(draft)
        state.go_to(state.layout.start_of(min(other, len(state.layout.levels) - 1)))
        state.say(message)

    def add() -> None:
        message = f"Stairs on level {level + 1} lead here. < and > go between levels."
        show(outline.with_new_level(layout, level), level + 1, message)

    def name(text: str) -> None:
        if text != old_name:
            state.change(outline.with_level_name(layout, level, plain_text(text)))

    def copy() -> None:
        show(outline.with_level_copied(layout, level), level + 1, "This is the copy.")

    def swap(other: int) -> None:
        draft = outline.with_levels_swapped(layout, min(level, other))
        show(draft, other, f"This is now level {other + 1}.")

    def remove() -> None:
        show(outline.without_level(layout, level), level, "The level is gone. u brings it back.")

    naming = "The level's name, shown on coming to it."
    return [
        option("add a level", "Below this one, with one room and the hero.", add),
        option("name the level", naming, partial(ask, view, naming, old_name, name)),
        option("copy the level", "The copy comes next.", copy),
        *(
            option(
                f"move the level {way}",
                f"Reorders levels: it swaps with level {other + 1}.",
                partial(swap, other),
            )
            for way, other in (("up", level - 1), ("down", level + 1))
            if 0 <= other < len(layout.levels)
        ),
        option("remove the level", "With all its rooms.", remove),
    ]


def story_options(view: LevelView) -> list[Entry]:
    state = view.state
    layout, rules = state.layout, state.layout.story.rules

    def write(word: str, text: str) -> None:
        if text != outline.header_text(layout.draft, word):
            state.change(outline.with_header(layout, word, plain_text(text)))
            state.say(f"{word}: {plain_text(text)}" if text else f"There is now no {word} line.")

    def with_prose(word: str, page: str) -> Draft:
        return outline.with_header(layout, word, from_page(page))

    def header(word: str, note: str) -> Entry:
        text = outline.header_text(layout.draft, word)
        prompt: Step = partial(ask, view, note, text, partial(write, word))
        if word in _PROSE:
            page, written = to_page(text), partial(with_prose, word)
            prompt = partial(Writing, state, f"The {word}", f"{note} {PARAGRAPHS}", page, written)
        return option(word, f'"{text}"' if text else note, prompt)

    return [
        *starmap(header, _HEADERS.items()),
        *monster_options(view),
        *(
            option(
                f"turn {'off' if rule in rules else 'on'} {rule}",
                f"Rule: {note}",
                partial(write, "rules", " ".join(sorted({*rules} ^ {rule}))),
            )
            for rule, note in _RULES.items()
        ),
    ]


def _add_room(state: EditorState) -> None:
    _show_last_room(state, outline.with_new_room(state.layout, state.spot.level), state.spot.level)


def _copy_room(state: EditorState) -> Screen | None:
    def copy(level: int) -> None:
        _show_last_room(state, outline.with_room_copied(state.layout, state.spot, level), level)

    levels = state.layout.file.levels
    if len(levels) == 1:
        copy(0)
        return None
    order = sorted(range(len(levels)), key=lambda level: level != state.spot.level)
    options = [option(f"level {n + 1}", levels[n].name, partial(copy, n)) for n in order]
    return SearchedMenu("Copy the room to", options)


def _show_last_room(state: EditorState, draft: Draft, level: int) -> None:
    levels = len(state.layout.levels)
    state.change(draft)
    level += len(state.layout.levels) - levels  # In a pool, a room is a level.
    state.go_to(state.layout.middle_of(level, len(state.layout.levels[level]) - 1))


def _resize(view: LevelView) -> Screen:
    state, walls = view.state, view.state.site.walls

    def sketch(spot: Spot) -> Sketch:
        return [*resized(spot.room, walls, Rect(0, 0, *spot.cell))]

    def put(spot: Spot) -> None:
        rows, cols = spot.cell.row + 1, spot.cell.col + 1
        state.change(placing.with_size(state.layout, spot, rows, cols), spot)

    corner = state.spot._replace(cell=walls.bottom_right)
    return Drag(view, "Drag the corner.", corner, within(_CORNERS), sketch, put)
