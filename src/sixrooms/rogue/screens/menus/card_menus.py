"""Menus that are drawn as cards, and as lists where they do not fit."""

from collections.abc import Sequence

from sixrooms.app import art, keys
from sixrooms.app.frame import BOLD, REVERSE, Frame
from sixrooms.app.keys import Key
from sixrooms.app.screen import DONE, Answer
from sixrooms.app.text import shortened
from sixrooms.app.widgets.menu import Entry, Menu
from sixrooms.app.widgets.pager import TOP
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.session.session import Session
from sixrooms.rogue.views.cards.card import KEY, MOST_IN_A_ROW, Card, put_cards
from sixrooms.rogue.views.cards.things import card_of, put_pack
from sixrooms.rogue.views.closeup.hud import hud_line


class CardMenu(Menu):
    """It has a card for each entry."""

    cards: Sequence[Card] = ()

    def step_of(self, key: Key) -> int:
        count = len(self.cards)
        column = 1 if count <= MOST_IN_A_ROW else (count + 1) // 2
        return {keys.LEFT: -column, keys.RIGHT: column}.get(key) or super().step_of(key)

    def frame(self, rows: int, cols: int) -> Frame:
        page = art.new_page(rows, cols)
        title, bottom = shortened(self.title, page.cols), self.put_foot(page)
        if self.put_picture(page, bottom):
            top = next(row for row, line in enumerate(page.lines) if line)
            page.centre(max(top - 2, 0), title, BOLD)
        else:
            page.put(0, 0, title, BOLD)
            self.put_list(page, TOP, bottom)
        page.put_hints(self.hints())
        return art.centred(page, rows, cols)

    def put_foot(self, page: Frame) -> int:
        """What goes above the hints. Gives its first row."""
        return page.rows - 1

    def put_picture(self, page: Frame, bottom: int) -> bool:
        """False if it does not fit above that row."""
        return bool(put_cards(page, 1, bottom, self.cards, self.cursor))

    def put_entries(self, page: Frame, top: int, col: int, first: int = 0) -> None:
        """Those that have no card."""
        for row, index in enumerate(range(first, len(self.entries)), top):
            entry = self.entries[index]
            page.put(row, col, entry.key, KEY)
            page.put(row, col + 3, entry.text, REVERSE if index == self.cursor else entry.style)
            page.offer(keys.Pick(index), row, 0, 1, page.cols)
            page.cursor = (row, col) if index == self.cursor else page.cursor


class ThingMenu(CardMenu):
    """Its first entries stand for these things. The game's status stays in view."""

    def __init__(
        self,
        session: Session,
        title: str,
        entries: Sequence[Entry],
        things: Sequence[Item],
        back: Answer = DONE,
    ) -> None:
        super().__init__(title, entries, session.bindings, back)
        self.game = session.game
        self.things = [(entry.key, item) for entry, item in zip(entries, things, strict=False)]
        self.cards = [card_of(self.game, item, key) for key, item in self.things]

    def put_foot(self, page: Frame) -> int:
        page.lines[-2] = hud_line(self.game, page.cols)
        return page.rows - 2


class PackMenu(ThingMenu):
    def step_of(self, key: Key) -> int:
        return super().step_of({keys.LEFT: keys.UP, keys.RIGHT: keys.DOWN}.get(key, key))

    def put_picture(self, page: Frame, bottom: int) -> bool:
        others = len(self.entries) - len(self.things)
        if below := put_pack(page, bottom - others, self.game, self.things, self.cursor):
            self.put_entries(page, below, 1, len(self.things))
        return bool(below)


class DeedMenu(ThingMenu):
    """One thing's card, over what can be done with it."""

    def put_picture(self, page: Frame, bottom: int) -> bool:
        card = self.cards[0]._replace(key="")
        if below := put_cards(page, 1, bottom - len(self.entries), [card], chosen=0):
            page.targets.clear()  # This card is no entry.
            self.put_entries(page, below, page.cols // 2 - 4)
        return bool(below)
