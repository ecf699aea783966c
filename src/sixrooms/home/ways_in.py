"""What the home screen offers. Each imports what it plays."""

from collections.abc import Callable
from typing import NamedTuple

from sixrooms.app.context import Context
from sixrooms.app.keys import Key
from sixrooms.app.screen import Screen


class WayIn(NamedTuple):
    key: Key
    name: str
    first_screen: Callable[[Context], Screen]
    note: str


def go_on(game_id: int, context: Context) -> Screen:
    from sixrooms.rogue.starting.resuming import resume

    return resume(context, game_id)


def _delve(context: Context) -> Screen:
    from sixrooms.rogue.starting import kept_game, recipes

    return kept_game.begin(context, recipes.delve())


def _todays_delve(context: Context) -> Screen:
    from sixrooms.rogue.starting.daily import todays_game

    return todays_game(context)


def _adventures(context: Context) -> Screen:
    from sixrooms.home.adventures import adventure_list

    return adventure_list(context)


def _rogue(context: Context) -> Screen:
    from sixrooms.rogue.starting import kept_game, recipes

    return kept_game.begin(context, recipes.rogue())


def _lessons(context: Context) -> Screen:
    from sixrooms.home.lessons import lesson_list

    return lesson_list(context)


def _file_to_play(context: Context) -> Screen:
    from sixrooms.home.room_files import file_to_play

    return file_to_play(context)


def _file_to_edit(context: Context) -> Screen:
    from sixrooms.home.room_files import file_to_edit

    return file_to_edit(context)


def _records(context: Context) -> Screen:
    from sixrooms.home.records import records

    return records(context)


def _book(context: Context) -> Screen:
    from sixrooms.rogue.controls import bindings_from
    from sixrooms.rogue.saves.book import read_book
    from sixrooms.rogue.screens.menus.book import BookScreen

    return BookScreen(read_book(context.store), bindings_from(context.settings))


def _platformer(context: Context) -> Screen:
    from sixrooms.platformer.opening import first_screen

    return first_screen(context)


def _shooter(context: Context) -> Screen:
    from sixrooms.shooter.opening import first_screen

    return first_screen(context)


def _settings(context: Context) -> Screen:
    from sixrooms.home.settings import settings_menu

    return settings_menu(context)


WAYS_IN = (
    WayIn("d", "The Delve", _delve, "Try this first: tactics with no dice, twelve levels deep"),
    WayIn("t", "Today's Delve", _todays_delve, "The same for everybody, and the first try counts"),
    WayIn("b", "The book", _book, "Your ranks, your feats, and all that you have met"),
    WayIn("a", "Adventures", _adventures, "Stories with people, locks, ice and boulders"),
    WayIn("r", "Rogue", _rogue, "The classic: 26 levels down to the Amulet, and back"),
    WayIn("l", "Learn to play", _lessons, "New here? The Delve in five minutes, or Rogue"),
    WayIn("f", "Play a file", _file_to_play, "A room file of yours or a friend's"),
    WayIn("m", "Make a level", _file_to_edit, "Draw rooms, and try them as you go"),
    WayIn("e", "Records", _records, "Unfinished games, scores, recaps and replays"),
    WayIn("p", "Platformer", _platformer, "A puzzle of ramps, keys and switched platforms"),
    WayIn("x", "Shooter", _shooter, "Fly a campaign in a vertical shooter"),
    WayIn("o", "Settings", _settings, "Keys, the view and the cursor"),
)
