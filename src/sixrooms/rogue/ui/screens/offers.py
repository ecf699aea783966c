"""Choosing among what a shrine or a shop holds, without walking from one to the next."""

from sixrooms.app import keys
from sixrooms.app.frame import BOLD, REVERSE, Frame
from sixrooms.app.keys import Key
from sixrooms.app.menus import Entry, Menu
from sixrooms.app.text import wrapped
from sixrooms.rogue.engine.actions import Take
from sixrooms.rogue.engine.naming import item_name, item_note
from sixrooms.rogue.engine.rules import Stall
from sixrooms.rogue.grammar import sentence
from sixrooms.rogue.ui.input import travel
from sixrooms.rogue.ui.input.routes import route
from sixrooms.rogue.ui.lookout import threats
from sixrooms.rogue.ui.screens.modes import BACK, Mode
from sixrooms.rogue.ui.session import Session
from sixrooms.rogue.ui.views.status import status_line

_MOST_OFFERS = 9  # They are chosen by digit, so that no key meant for the map buys anything.


def take(session: Session) -> Mode | None:
    game, here = session.game, session.game.hero.cell
    if not game.rules.lore.stall:
        session.say("Here you take things by walking over them.")
        return None
    stall = game.rules.lore.stall(game)
    is_meant = here in stall.offers or here not in game.stage.items
    if session.bindings.on_terminal and stall.offers and is_meant:
        return _Offers(session, stall)
    session.perform(Take())
    return None


class _Offers:
    def __init__(self, session: Session, stall: Stall) -> None:
        game, here = session.game, session.game.hero.cell
        cells = sorted(sorted(stall.offers, key=here.steps_to)[:_MOST_OFFERS])
        entries = [
            Entry(
                str(number),
                sentence(item_name(game, stall.offers[cell])),
                cell,
                detail=f"{sentence(item_note(game, stall.offers[cell]))}.",
            )
            for number, cell in enumerate(cells, 1)
        ]
        is_in_reach = not threats(game) and route(game, cells.__contains__, rash=True)
        title = (
            stall.question if here in cells or is_in_reach else "These are out of reach for now."
        )
        self._session = session
        self._menu = Menu(title, entries, cells.index(here) if here in cells else 0)

    def press(self, key: Key) -> Mode | None:
        if key == keys.ESCAPE:
            return None
        if entry := self._menu.press(key, self._session.bindings.arrow(key)):
            self._session.walk = travel.fetch(self._session, entry.value)
            return None
        return self

    def frame(self, rows: int, cols: int) -> Frame:
        frame = self._in_full(rows, cols) or self._menu.frame(rows, cols)
        frame.lines[-2] = status_line(self._session.game, cols)
        frame.put_hints([("digit", "choose"), ("arrows, Enter", "browse, choose"), BACK])
        return frame

    def _in_full(self, rows: int, cols: int) -> Frame | None:
        """Each with its whole rule, if they all fit."""
        frame, menu, row = Frame(rows, cols), self._menu, 2
        frame.put(0, 0, menu.title, BOLD)
        for index, entry in enumerate(menu.entries):
            frame.put(row, 1, entry.key, BOLD)
            frame.put(row, 4, entry.text, REVERSE if index == menu.cursor else BOLD)
            frame.cursor = (row, 1) if index == menu.cursor else frame.cursor
            for line in wrapped(entry.detail, cols - 4):
                frame.put(row := row + 1, 4, line)
            row += 2
        return frame if row < rows else None
