"""What can be done to the room, to the level, and to the story."""

from functools import partial
from itertools import starmap

from sixrooms.app.menu import Entry, SearchedMenu
from sixrooms.app.screen import Screen
from sixrooms.rogue.editor.desk import Desk
from sixrooms.rogue.editor.screens.asking import ask, option
from sixrooms.rogue.editor.screens.board import Board
from sixrooms.rogue.editor.screens.dragging import Drag
from sixrooms.rogue.editor.text import outline, placing
from sixrooms.rogue.editor.text.draft import Draft
from sixrooms.rogue.editor.text.survey import Spot
from sixrooms.rogue.level.geometry import Cell, Direction, Rect
from sixrooms.rogue.level.room import MAX_SIDE, MIN_SIDE
from sixrooms.rogue.roomfile.texts import plain_text

_CORNERS = Rect(MIN_SIDE - 1, MIN_SIDE - 1, MAX_SIDE - 1, MAX_SIDE - 1)
_QUALITIES = {
    "dark": ("make the room dark", "light the room", "A dark room is seen only around the hero."),
    "live": ("make the room live", "calm the room", "The monsters of a live room chase."),
}
_HEADERS = {
    "title": "The adventure's title, shown at the start.",
    "by": "Its author, shown at the start.",
    "intro": "The story so far, shown at the start.",
    "ending": "Shown on winning. With an ending, the last level's stairs win the game.",
    "gear": "What the hero starts with, as in: long-sword, potion-of-healing. Or: nothing.",
}
_RULES = {
    "combat": "Monsters roam and chase, and the hero gets hungry.",
    "hallways": "Hallways join the doors.",
    "auto-stairs": "Stepping onto stairs takes them.",
    "m-is-monster": "A bare m is a monster, as in some years of the course.",
    "delve": "The Delve's monsters, items and fighting.",
}


def room_options(board: Board) -> list[Entry]:
    desk = board.desk
    survey, spot, room = desk.survey, desk.spot, desk.site.room

    def name(text: str) -> None:
        if text != room.name:
            desk.change(placing.with_quality(survey, spot, "name", plain_text(text)))

    def toggle(word: str, is_so: bool) -> None:
        desk.change(placing.with_quality(survey, spot, word, not is_so))

    def swap(other: int) -> None:
        draft = outline.with_rooms_swapped(survey, spot.level, spot.room, other)
        desk.change(draft, spot._replace(room=other))

    def remove() -> None:
        desk.change(outline.without_room(survey, spot))
        desk.say("The room is gone. u brings it back.")

    naming = "The room's name, shown on entering it."
    return [
        option(
            "add a room",
            "After this level's last, joined by doors. A level holds six.",
            partial(_add_room, desk),
        ),
        option("resize the room", "Drag its south-east corner.", partial(_resize, board)),
        option("name the room", naming, partial(ask, board, naming, room.name, name, True)),
        *(
            option(_QUALITIES[word][is_so], _QUALITIES[word][2], partial(toggle, word, is_so))
            for word, is_so in (("dark", room.dark), ("live", room.live))
        ),
        option(
            "copy the room", "To the end of this level, or of another.", partial(_copy_room, desk)
        ),
        *(
            option(
                f"swap with room {other + 1}",
                "Reorders rooms. 1 to 3 are the top row.",
                partial(swap, other),
            )
            for other in range(len(desk.scene.sites))
            if other != spot.room
        ),
        option("remove the room", "With all that is in it.", remove),
    ]


def level_options(board: Board) -> list[Entry]:
    desk = board.desk
    survey, level = desk.survey, desk.spot.level
    old_name = survey.file.levels[level].name

    def show(draft: Draft, other: int, message: str) -> None:
        desk.change(draft)
        desk.go_to(desk.survey.start_of(min(other, len(desk.survey.levels) - 1)))
        desk.say(message)

    def add() -> None:
        message = f"Stairs on level {level + 1} lead here. < and > go between levels."
        show(outline.with_new_level(survey, level), level + 1, message)

    def name(text: str) -> None:
        if text != old_name:
            desk.change(outline.with_level_name(survey, level, plain_text(text)))

    def copy() -> None:
        show(outline.with_level_copied(survey, level), level + 1, "This is the copy.")

    def swap(other: int) -> None:
        draft = outline.with_levels_swapped(survey, min(level, other))
        show(draft, other, f"This is now level {other + 1}.")

    def remove() -> None:
        show(outline.without_level(survey, level), level, "The level is gone. u brings it back.")

    naming = "The level's name, shown on coming to it."
    return [
        option("add a level", "Below this one, with one room and the hero.", add),
        option("name the level", naming, partial(ask, board, naming, old_name, name, True)),
        option("copy the level", "The copy comes next.", copy),
        *(
            option(
                f"move the level {way}",
                f"Reorders levels: it swaps with level {other + 1}.",
                partial(swap, other),
            )
            for way, other in (("up", level - 1), ("down", level + 1))
            if 0 <= other < len(survey.levels)
        ),
        option("remove the level", "With all its rooms.", remove),
    ]


def story_options(board: Board) -> list[Entry]:
    desk = board.desk
    survey, rules = desk.survey, desk.survey.story.rules

    def write(word: str, text: str) -> None:
        if text != outline.header_text(survey.draft, word):
            desk.change(outline.with_header(survey, word, plain_text(text)))
            desk.say(f"{word}: {plain_text(text)}" if text else f"There is now no {word} line.")

    def header(word: str, note: str) -> Entry:
        text = outline.header_text(survey.draft, word)
        prompt = partial(ask, board, note, text, partial(write, word))
        return option(word, f'"{text}"' if text else note, prompt)

    return [
        *starmap(header, _HEADERS.items()),
        *(
            option(
                f"turn {'off' if rule in rules else 'on'} {rule}",
                f"Rule: {note}",
                partial(write, "rules", " ".join(sorted({*rules} ^ {rule}))),
            )
            for rule, note in _RULES.items()
        ),
    ]


def _add_room(desk: Desk) -> None:
    _show_last_room(desk, outline.with_new_room(desk.survey, desk.spot.level), desk.spot.level)


def _copy_room(desk: Desk) -> Screen | None:
    def copy(level: int) -> None:
        _show_last_room(desk, outline.with_room_copied(desk.survey, desk.spot, level), level)

    levels = desk.survey.file.levels
    if len(levels) == 1:
        copy(0)
        return None
    order = sorted(range(len(levels)), key=lambda level: level != desk.spot.level)
    options = [option(f"level {n + 1}", levels[n].name, partial(copy, n)) for n in order]
    return SearchedMenu("Copy the room to", options)


def _show_last_room(desk: Desk, draft: Draft, level: int) -> None:
    desk.change(draft)
    sites = desk.survey.levels[level]
    middle = Cell(sites[-1].room.rows // 2, sites[-1].room.cols // 2)
    desk.go_to(Spot(level, len(sites) - 1, middle))


def _resize(board: Board) -> Screen:
    desk = board.desk

    def step(spot: Spot, direction: Direction) -> Spot:
        return spot._replace(cell=_CORNERS.nearest_to(spot.cell.step(direction)))

    def resized(spot: Spot) -> Draft:
        return placing.with_size(desk.survey, spot, spot.cell.row + 1, spot.cell.col + 1)

    corner = desk.spot._replace(cell=Cell(desk.site.walls.bottom, desk.site.walls.right))
    return Drag(board, "Drag the corner.", corner, step, resized)
