"""Playing, editing and giving away a room file, where there is no disk to browse."""

from collections.abc import Callable, Sequence
from functools import partial

from sixrooms.app import keys
from sixrooms.app.frame import BOLD, Hint
from sixrooms.app.keys import Key
from sixrooms.app.screen import DONE, Answer, Screen, push, replace
from sixrooms.app.text import printable
from sixrooms.app.widgets.menu import Entry, Menu
from sixrooms.app.widgets.pager import BACK, Pager, paragraph
from sixrooms.app.widgets.prompt import Prompt
from sixrooms.files import asset_path, read_bytes
from sixrooms.grammar import counted
from sixrooms.home.lists import FreshMenu
from sixrooms.home.room_files import unused_name, with_an_ending
from sixrooms.page.desk import Desk, Opener, reading
from sixrooms.page.parcels import Parcel, gift_of, plain_name, title_of
from sixrooms.rogue.roomfile.reader import RoomFile
from sixrooms.rogue.starting import kept_game, recipes

_MOST_FAULTS = 200
_LONGEST_SURE_LINK = 2000


class _Picker(FreshMenu):
    opener: Opener


def opener_of_a_drop(desk: Desk, top: Screen) -> Opener:
    """It is played, unless a list of files has asked for it."""
    return partial(_shelved, desk, top.opener if isinstance(top, _Picker) else partial(_play, desk))


def file_to_play(desk: Desk) -> Screen:
    ours = Parcel("room.txt", read_bytes(asset_path("room.txt")))
    first = Entry("", "Our first game", lambda: replace(_game(desk, ours.read())), "six calm rooms")
    return _picker(desk, "Play a file", partial(_play, desk), [first])


def file_to_edit(desk: Desk) -> Screen:
    def named(name: str) -> Answer:
        from sixrooms.rogue.editor.text.outline import NEW_LEVEL

        name = plain_name(with_an_ending(name))
        if name not in desk.shelf.names():  # It is listed at once, for its unsaved work's sake.
            desk.shelf.put(Parcel(name, "\n".join([*NEW_LEVEL, ""]).encode()))
        return replace(_edit(desk, desk.shelf.get(name)))

    def ask_for_a_name() -> Answer:
        return replace(Prompt("What is the new file called?", "", named, unused_name(".")))

    new = Entry("+", "A new file", ask_for_a_name, "saving it downloads it")
    return _picker(desk, "Edit a file", partial(_edit, desk), [new])


def file_to_give(desk: Desk) -> Screen:
    return _picker(desk, "Give away which file?", partial(_ways_to_give, desk), [])


def _shelved(desk: Desk, opener: Opener, parcel: Parcel) -> Screen:
    """A file that is refused replaces nothing."""
    parcel.read()
    desk.shelf.put(parcel)
    return opener(parcel)


def _play(desk: Desk, parcel: Parcel) -> Screen:
    file = parcel.read()
    if all(warning.formal for warning in file.warnings):
        return _game(desk, file)
    return _Faults(file, partial(_game, desk, file), partial(_edit, desk, parcel))


def _picker(desk: Desk, title: str, opener: Opener, ours: Sequence[Entry]) -> Screen:
    def listed(then: Callable[[str], Answer]) -> list[Entry]:
        return [Entry("", name, partial(then, name)) for name in desk.shelf.names()]

    def remove(name: str) -> Answer:
        desk.shelf.remove(name)
        return DONE

    def entries() -> list[Entry]:
        ask = partial(desk.ask_for_a_file, partial(_shelved, desk, opener))
        kept = listed(lambda name: replace(opener(desk.shelf.get(name))))
        removing = Menu("Remove which file from this browser?", listed(remove))
        return [
            *ours,
            Entry("o", "Open a file of yours", ask, "or drop one on the page"),
            *kept,
            *[Entry("-", "Remove a file from this list", partial(push, removing))] * bool(kept),
        ]

    picker = _Picker(desk.context, title, entries)
    picker.opener = opener
    return picker


def _game(desk: Desk, file: RoomFile) -> Screen:
    return kept_game.begin(desk.context, recipes.of_files([file]))


def _edit(desk: Desk, parcel: Parcel) -> Screen:
    from sixrooms.rogue.editor.opening import first_screen

    return first_screen(desk.context, parcel.name)


class _Faults(Pager):
    def __init__(
        self, file: RoomFile, play: Callable[[], Screen], edit: Callable[[], Screen]
    ) -> None:
        texts = [printable(it.located_in(file.name)) for it in file.warnings[:_MOST_FAULTS]]
        texts += ["The editor leads to the rest."] * (len(file.warnings) > _MOST_FAULTS)
        title = f"{counted(len(file.warnings), 'warning')}. The file plays as it is."
        super().__init__(title, lambda cols: [it for text in texts for it in paragraph(text, cols)])
        self._ways = {keys.ENTER: play, "e": edit}

    def answer(self, key: Key) -> Answer:
        return replace(self._ways[key]()) if key in self._ways else DONE

    def hints(self) -> list[Hint]:
        return [("Enter", "play"), ("arrows", "scroll"), ("e", "edit"), BACK]


def _ways_to_give(desk: Desk, parcel: Parcel) -> Screen:
    def as_a_page() -> Answer:
        name, html = gift_of(parcel, desk.browser.source())
        desk.browser.download(name, html.encode())
        text = f"{name} is in your downloads. It is the whole game in one file, and starts in your"
        return push(reading("Your page", f"{text} adventure. Send it, or put it on any web site."))

    def as_a_link() -> Answer:
        if not desk.browser.share(packed := parcel.packed()):
            text = "This page was opened from a file, which a friend's browser cannot reach. Put"
            return push(reading("No link", f"{text} it on a web site first, or give a page."))
        text = "The link is now in the address bar, and on the clipboard if the browser allows."
        if len(packed) > _LONGEST_SURE_LINK:
            text += f" It is over {len(packed):,} characters long, and a chat may cut it short."
        return push(reading("Your link", text))

    entries = [
        Entry("p", "As a page", as_a_page, "one file that plays in a browser", style=BOLD),
        Entry("l", "As a link", as_a_link, "to this page, with the adventure in it", style=BOLD),
    ]
    return Menu(f"Give away {title_of(parcel.read())}", entries)
