"""Saving the records to a file, and bringing them back. The file is the terminal's database."""

from functools import partial

from sixrooms.app.screen import DONE, Answer, Screen, push, replace
from sixrooms.app.widgets.menu import Entry, Menu
from sixrooms.home.records import records
from sixrooms.page.desk import Desk, reading
from sixrooms.page.parcels import Parcel
from sixrooms.store.carrying import contents_of, put_in_place, vetted
from sixrooms.store.store import NAME


def records_with_files(desk: Desk) -> Screen:
    menu = records(desk.context)
    ask = partial(desk.ask_for_a_file, partial(bring_back, desk))
    menu.extras = [
        Entry(
            "f", "Save the records to a file", partial(_save, desk), "to keep, or for the terminal"
        ),
        Entry("b", "Bring records back", ask, "from a file, in place of these"),
    ]
    return menu


def bring_back(desk: Desk, parcel: Parcel) -> Screen:
    data = vetted(parcel.name, parcel.data)

    def go_ahead(saves_first: bool) -> Answer:
        if saves_first:
            _save(desk)
        put_in_place(desk.context.store, data)
        return replace(records_with_files(desk))

    entries = [
        Entry("n", "No, keep mine", lambda: DONE),
        Entry("f", "Yes, but save mine to a file first", partial(go_ahead, True)),
        Entry("y", "Yes, replace mine for good", partial(go_ahead, False)),
    ]
    return Menu(f"Replace your records with {parcel.name}?", entries)


def _save(desk: Desk) -> Answer:
    desk.browser.download(NAME, contents_of(desk.context.store))
    text = f"{NAME} is in your downloads, with every game, score and replay. Any copy of this"
    return push(reading("Saved", f"{text} page can bring it back, and the terminal can use it."))
