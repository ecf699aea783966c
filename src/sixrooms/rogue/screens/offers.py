"""Choosing among what a shrine or a shop holds, without walking from one to the next."""

from collections.abc import Callable
from functools import partial

from sixrooms.app.frame import BOLD, REVERSE, Frame
from sixrooms.app.menu import Entry, Menu
from sixrooms.app.screen import Answer, Screen
from sixrooms.app.text import wrapped
from sixrooms.rogue.engine.actions import Take
from sixrooms.rogue.engine.naming import item_name, item_note
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.foresight.lookout import threats
from sixrooms.rogue.foresight.routes import route
from sixrooms.rogue.grammar import sentence
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.rulebooks import is_delve
from sixrooms.rogue.session.session import Session
from sixrooms.rogue.views.status import status_line

_MOST_OFFERS = 9  # They are chosen by digit, so that no key meant for the map buys anything.


def take(session: Session, fetch: Callable[[Cell], Answer]) -> Screen | None:
    """With nobody watching, what is underfoot is taken unasked."""
    game, here = session.game, session.game.hero.cell
    if not is_delve(game):
        session.say("Here you take things by walking over them.")
        return None
    offers = game.nearest_offers()
    is_meant = session.is_watched if here in offers else here not in game.stage.items
    if offers and is_meant:
        return _Offers(session, offers, fetch)
    session.perform(Take())
    return None


class _Offers(Menu):
    def __init__(
        self, session: Session, offers: dict[Cell, Item], fetch: Callable[[Cell], Answer]
    ) -> None:
        game, here = session.game, session.game.hero.cell
        cells = sorted(sorted(offers, key=here.steps_to)[:_MOST_OFFERS])
        entries = [
            Entry(
                str(number),
                sentence(item_name(game, offers[cell])),
                partial(fetch, cell),
                detail=f"{sentence(item_note(game, offers[cell]))}.",
            )
            for number, cell in enumerate(cells, 1)
        ]
        is_in_reach = not threats(game) and route(game, cells.__contains__, rash=True)
        is_shop = any(item.price for item in offers.values())
        question = "Buy what?" if is_shop else "Take which one? The others will vanish."
        title = question if here in cells or is_in_reach else "These are out of reach for now."
        cursor = cells.index(here) if here in cells else 0
        super().__init__(title, entries, session.bindings, cursor=cursor)
        self._game = game

    def frame(self, rows: int, cols: int) -> Frame:
        frame = self._in_full(rows, cols) or super().frame(rows, cols)
        frame.lines[-2] = status_line(self._game, cols)
        frame.put_hints(self.hints())
        return frame

    def _in_full(self, rows: int, cols: int) -> Frame | None:
        """Each with its whole rule, if they all fit."""
        frame, row = Frame(rows, cols), 2
        frame.put(0, 0, self.title, BOLD)
        for index, entry in enumerate(self.entries):
            frame.put(row, 1, entry.key, BOLD)
            frame.put(row, 4, entry.text, REVERSE if index == self.cursor else BOLD)
            frame.cursor = (row, 1) if index == self.cursor else frame.cursor
            for line in wrapped(entry.detail, cols - 4):
                frame.put(row := row + 1, 4, line)
            row += 2
        return frame if row < rows else None
