"""The page's home screen. It cannot be quit, and its files come from the browser."""

from collections.abc import Callable
from functools import partial

from sixrooms.app.context import Context
from sixrooms.app.frame import Hint
from sixrooms.app.keys import Key
from sixrooms.app.screen import LEAVE, STAY, Answer, Screen, push
from sixrooms.app.widgets.menu import Entry
from sixrooms.home.front_door import Home
from sixrooms.home.ways_in import WAYS_IN, WayIn
from sixrooms.page.desk import Desk, reading


class PageHome(Home):
    def __init__(self, desk: Desk, present: WayIn | None) -> None:
        ours: dict[Key, Callable[[Context], Screen]] = {
            "f": partial(_file_to_play, desk),
            "m": partial(_file_to_edit, desk),
            "e": partial(_records, desk),
            "o": partial(_settings, desk),
        }
        ways = [way._replace(first_screen=ours.get(way.key, way.first_screen)) for way in WAYS_IN]
        note = "Your adventure as a page or a link, for a friend"
        after_making = [way.key for way in ways].index("m") + 1
        ways.insert(after_making, WayIn("g", "Give it away", partial(_file_to_give, desk), note))
        super().__init__(desk.context, [*filter(None, [present]), *ways])

    def route(self, key: Key, top: Screen, is_held: bool) -> Answer:
        answer = super().route(key, top, is_held)
        return STAY if answer == LEAVE else answer

    def hints(self) -> list[Hint]:
        return super().hints()[:-1]


def _file_to_play(desk: Desk, _: Context) -> Screen:
    from sixrooms.page.room_files import file_to_play

    return file_to_play(desk)


def _file_to_edit(desk: Desk, _: Context) -> Screen:
    from sixrooms.page.room_files import file_to_edit

    return file_to_edit(desk)


def _file_to_give(desk: Desk, _: Context) -> Screen:
    from sixrooms.page.room_files import file_to_give

    return file_to_give(desk)


def _records(desk: Desk, _: Context) -> Screen:
    from sixrooms.page.records import records_with_files

    return records_with_files(desk)


def _settings(desk: Desk, context: Context) -> Screen:
    from sixrooms.home.settings import settings_menu

    menu = settings_menu(context)
    licences = reading("Licences", desk.browser.text("licences").strip())
    menu.extras = [Entry("", "Licences", partial(push, licences), "of what this page carries")]
    return menu
