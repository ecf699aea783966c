"""What the script talks to. It opens first screens, as the command line does on a terminal."""

import traceback
from collections.abc import Callable
from functools import partial

from sixrooms.app.app import App
from sixrooms.app.context import Context, Report
from sixrooms.app.keys import Key
from sixrooms.app.screen import Screen
from sixrooms.app.settings import Settings, read_settings
from sixrooms.app.text import shortened
from sixrooms.errors import Refusal
from sixrooms.home.front_door import Home
from sixrooms.home.lists import FreshMenu, notice
from sixrooms.home.ways_in import WayIn
from sixrooms.hosts.browser.browser import Browser, Bytes
from sixrooms.hosts.browser.keyboard import key_of
from sixrooms.hosts.browser.locks import TabStore
from sixrooms.hosts.browser.mirror import Mirror
from sixrooms.hosts.browser.tab import Tab
from sixrooms.page import parcels
from sixrooms.page.desk import Desk, reading
from sixrooms.page.front_door import PageHome
from sixrooms.page.parcels import Parcel
from sixrooms.page.report import report_screen
from sixrooms.page.shelf import Shelf

_TITLE_COLS = 18


class Page:
    def __init__(self, browser: Browser) -> None:
        store = TabStore(browser)
        self.mirror = Mirror(store.path(), self._expect_changes)
        self._context = Context(store)
        self._desk = Desk(browser, self._context, Shelf(store.path("files")))
        self._present: WayIn | None = None  # The adventure of the gift or the link.
        self._tab = tab = Tab(browser, self._context, App(PageHome(self._desk, None)))
        self._events: dict[str, Callable[..., None]] = {
            "begin": self._begin,
            "linked": self._open_present,
            "dropped": self._open_dropped,
            "chosen": self._open_chosen,
            "tick": tab.tick,
            "resize": tab.resize,
            "press": tab.press,
            "release": tab.release,
            "paste": tab.paste,
            "point": tab.point,
            "scroll": tab.scroll,
            "interrupt": tab.interrupt,
        }

    def key_of(self, name: str, shift: bool, ctrl: bool, other: bool) -> Key:
        return key_of(name, shift, ctrl, other, self._tab.app.top.takes_text)

    def wants_key_releases(self) -> bool:
        return self._tab.app.wants_key_releases

    def handle(self, event: str, *details: object) -> None:
        desk, tab = self._desk, self._tab
        try:
            desk.shelf.newly_saved()  # By another tab, which has downloaded them.
            self._events[event](*details)
            for name in desk.shelf.newly_saved():
                desk.browser.download(*desk.shelf.get(name))
            self._show_the_report()
            tab.shows_cursor = self._context.settings.cursor
            tab.show()
        except Exception as error:
            traceback.print_exc()
            words = f"{error!r}\n\nA game in play is kept as it was before that key."
            self._open(partial(reading, "Stopped by a bug of ours", words), after_a_bug=True)
            tab.show()

    def _expect_changes(self) -> None:
        """Another tab has played, so the home screen may have another game to go on with."""
        self._context.store.let_go()
        if isinstance(top := self._tab.app.top, Home):
            top.enter()

    def _begin(self, rows: int, cols: int, fragment: str) -> None:
        self._tab.resize(rows, cols)
        try:
            self._context.settings = read_settings()
        except Refusal:  # A newer copy of the page wrote them, and there is no editor to mend them.
            self._context.settings = Settings()
        is_linked = fragment.startswith(parcels.PREFIX)
        self._open_present(fragment if is_linked else self._desk.browser.text("gift"))

    def _open_present(self, packed: str) -> None:
        def first_screen() -> Screen:
            from sixrooms.page.presents import where_it_was_left

            file = parcels.unpacked(packed).read()
            self._desk.browser.entitle(title := parcels.title_of(file))
            play = partial(where_it_was_left, file)
            name = shortened(title, _TITLE_COLS)
            self._present = WayIn("1", name, play, "The adventure that you were given")
            return play(self._context)

        if packed.startswith(parcels.PREFIX):
            self._open(first_screen)

    def _open_dropped(self, name: str, data: Bytes | None) -> None:
        from sixrooms.page import records, room_files
        from sixrooms.store.carrying import SIGNATURE

        of_rooms = room_files.opener_of_a_drop(self._desk, self._tab.app.top)

        def opener(parcel: Parcel) -> Screen:
            if parcel.data.startswith(SIGNATURE):
                return records.bring_back(self._desk, parcel)
            return of_rooms(parcel)

        self._desk.opener = opener
        self._open_chosen(name, data)

    def _open_chosen(self, name: str, data: Bytes | None) -> None:
        def first_screen() -> Screen:
            if data is None or not self._desk.opener:
                raise Refusal(f"{name}: cannot be read; is it a folder?")
            return self._desk.opener(Parcel(parcels.plain_name(name), data.to_bytes()))

        self._open(first_screen)

    def _open(self, first_screen: Callable[[], Screen], after_a_bug: bool = False) -> None:
        """Over a new home screen. What was open is left as if it had been quit, but unreported."""
        self._tab.app.close(after_a_bug)
        self._context.report = Report()
        try:
            screen = first_screen()
        except Refusal as refusal:
            screen = notice(refusal)
        self._tab.app = App(PageHome(self._desk, self._present))
        self._tab.app.show(screen)

    def _show_the_report(self) -> None:
        """What a terminal prints on leaving is shown once a game has led back to the lists."""
        if not isinstance(self._tab.app.top, Home | FreshMenu):
            return
        report, self._context.report = self._context.report, Report()
        if screen := report_screen(report, self._desk.browser.trouble):
            self._tab.app.show(screen)
