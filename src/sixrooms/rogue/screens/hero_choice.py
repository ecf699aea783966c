"""The Delve's first screen."""

from collections.abc import Callable
from functools import partial

from sixrooms.app.frame import BOLD, PLAIN, Frame
from sixrooms.app.keys import ENTER, Key
from sixrooms.app.menu import Entry
from sixrooms.app.screen import DONE, Answer
from sixrooms.app.text import wrapped
from sixrooms.rogue.controls import Bindings
from sixrooms.rogue.delve.lore import details, summary
from sixrooms.rogue.grammar import sentence
from sixrooms.rogue.rulebooks import delve_heroes
from sixrooms.rogue.screens.card_menus import CardMenu
from sixrooms.rogue.views.cards.card import put_cards
from sixrooms.rogue.views.cards.heroes import hero_card

_RULE_ROWS = 5


class HeroChoice(CardMenu):
    def __init__(self, bindings: Bindings, then: Callable[[str], Answer], usual: str) -> None:
        entries = [
            Entry(str(number), sentence(name), partial(then, name), "", f"{summary(it)}. {it.note}")
            for number, (name, it) in enumerate(delve_heroes().items(), 1)
        ]
        cursor = [*delve_heroes()].index(usual)
        super().__init__("The Delve: who goes down?", entries, bindings, cursor=cursor)
        self.cards = [*map(hero_card, delve_heroes(), (entry.key for entry in entries))]
        self._bindings = bindings

    def press(self, key: Key) -> Answer:
        return DONE if key != ENTER and self._bindings.quits(key) else super().press(key)

    def put_picture(self, page: Frame, bottom: int) -> bool:
        if below := put_cards(page, 1, bottom - _RULE_ROWS, self.cards, self.cursor):
            move, weapon = details([*delve_heroes().values()][self.cursor])
            lines = [(line, BOLD) for line in wrapped(move, page.cols - 4)]
            lines += [(line, PLAIN) for line in wrapped(weapon, page.cols - 4)]
            for row, (text, style) in enumerate(lines, below + 1):
                page.centre(row, text, style)
        return bool(below)
