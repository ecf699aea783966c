"""The Delve's first screen: a hero, and for each a rank."""

from collections.abc import Callable, Mapping
from functools import partial

from sixrooms.app import art, keys
from sixrooms.app.frame import BOLD, PLAIN, Colour, Frame, Hint, Line, Style
from sixrooms.app.keys import Key
from sixrooms.app.screen import DONE, STAY, Answer, Deed
from sixrooms.app.text import wrapped
from sixrooms.app.widgets.menu import Entry
from sixrooms.app.widgets.pager import BACK
from sixrooms.grammar import sentence
from sixrooms.rogue.book.book import TOP_RANK, Book
from sixrooms.rogue.controls import Bindings
from sixrooms.rogue.delve.lore import details, summary
from sixrooms.rogue.rulebooks.delve import delve_heroes
from sixrooms.rogue.screens.menus.card_menus import CardMenu
from sixrooms.rogue.views.cards.card import GILT, put_cards
from sixrooms.rogue.views.cards.heroes import hero_card
from sixrooms.rogue.views.cards.ranks import rank_rule, rank_track

_RULE_ROWS, _RANK_ROWS = 4, 2
_BAND = 234
_LESSON_KEY = "?"
_OFFER = f" Your first Delve? Press {_LESSON_KEY} to learn it in five minutes. "
_OFFER_STYLE = Style(Colour.YELLOW, bold=True, reverse=True, ink=16, paper=221)
_RANK_KEYS = {"+": 1, "=": 1, "-": -1}
_RANK_ARROWS = {keys.UP: 1, keys.DOWN: -1}


class HeroChoice(CardMenu):
    def __init__(
        self,
        bindings: Bindings,
        then: Callable[[str, int], Answer],
        usual: str,
        ranks: Mapping[str, int],
        book: Book,
        lesson: Deed | None,
    ) -> None:
        super().__init__("The Delve: who goes down?", [], bindings, cursor=[*ranks].index(usual))
        self._bindings, self._then, self._ranks, self._book = bindings, then, dict(ranks), book
        self._lesson, self._shows_cards = lesson, True
        self._deal()

    def press(self, key: Key) -> Answer:
        if key != keys.ENTER and self._bindings.quits(key):
            return DONE
        if self._lesson and key == _LESSON_KEY:
            return self._lesson()
        # A list needs these arrows for browsing. The number pad has them too, but 2 is a hero.
        arrows = _RANK_ARROWS if self._shows_cards and not key.isdigit() else {}
        if step := _RANK_KEYS.get(key) or arrows.get(self._bindings.arrow(key)):
            self._ranks[self._hero] = max(min(self._ranks[self._hero] + step, TOP_RANK), 0)
            self._deal()
            return STAY
        return super().press(key)

    def hints(self) -> list[Hint]:
        lesson = [(_LESSON_KEY, "lesson")] * bool(self._lesson)
        ranks = [("+", "rank up"), ("-", "down")]
        if not self._shows_cards:
            return [*lesson, *ranks, ("Enter", "go"), BACK]
        return [("Left/Right", "hero"), *ranks, *lesson, ("Enter", "begin"), BACK]

    def put_picture(self, page: Frame, bottom: int) -> bool:
        below = put_cards(page, 1, bottom - _RULE_ROWS - _RANK_ROWS, self.cards, self.cursor)
        self._shows_cards = bool(below)
        if below:
            move, weapon = details(delve_heroes()[self._hero])
            lines = [(line, BOLD) for line in wrapped(move, page.cols - 2)]
            lines += [(line, PLAIN) for line in wrapped(weapon, page.cols - 2)]
            for row, (text, style) in enumerate(lines, below + (len(lines) < _RULE_ROWS)):
                page.centre(row, text, style)
            art.put_lines(page, bottom - _RANK_ROWS, 0, self._band(page.cols))
        return bool(below)

    def _band(self, cols: int) -> list[Line]:
        band, rank = Frame(_RANK_ROWS, cols), self._ranks[self._hero]
        band.lines[0] = rank_track(self._book, self._hero, rank, cols)
        if self._lesson and not rank:
            band.centre(1, _OFFER, _OFFER_STYLE)
        else:
            band.centre(1, rank_rule(rank))
        return art.backed(band, lambda *_: _BAND)

    @property
    def _hero(self) -> str:
        return [*self._ranks][self.cursor]

    def _deal(self) -> None:
        entries, cards = [], []
        for number, (hero, rank) in enumerate(self._ranks.items(), 1):
            label = f"rank {rank}" + ", practice" * (rank > self._book.highest_open(hero))
            kind = delve_heroes()[hero]
            about = f"{rank_rule(rank)} " * bool(rank) + f"{summary(kind)}. {kind.note}"
            begin = partial(self._then, hero, rank)
            entries.append(Entry(str(number), sentence(hero), begin, label, about))
            cards.append(hero_card(hero, str(number), rank)._replace(foot=(label, GILT)))
        self.entries, self.cards = entries, cards
