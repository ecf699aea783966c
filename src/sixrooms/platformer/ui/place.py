"""An unfinished level, kept as the turns that led to it, so that they can still be undone."""

from typing import NotRequired, TypedDict

from sixrooms.platformer.ui.attempt import Attempt
from sixrooms.platformer.ui.puzzles import Puzzle
from sixrooms.platformer.ui.records import level_key
from sixrooms.store.bests import fingerprint
from sixrooms.store.bookmarks import Bookmark
from sixrooms.store.store import Store


class Place(TypedDict):
    turns: list[str]
    hinted: NotRequired[bool]


def bookmark_in(store: Store, puzzle: Puzzle) -> Bookmark[Place]:
    name = fingerprint(level_key(puzzle.level))
    return Bookmark(store, "platformer", name, Place, lambda it: Attempt(puzzle, it["turns"]))


def place_of(attempt: Attempt) -> Place | None:
    if attempt.is_won or not (attempt.turns or attempt.is_hinted):
        return None
    place = Place(turns=attempt.turns)
    if attempt.is_hinted:
        place["hinted"] = True
    return place


def go_to(attempt: Attempt, place: Place | None) -> None:
    attempt.begin_with(place["turns"] if place else ())
    attempt.is_hinted = bool(place and place.get("hinted"))
