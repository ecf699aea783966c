"""Leafing through the book. In a small window it is a list, whose pages Enter opens."""

from functools import cache, partial

from sixrooms.app import art, keys
from sixrooms.app.frame import Frame, Hint, Line
from sixrooms.app.keys import Key
from sixrooms.app.screen import STAY, Answer, push
from sixrooms.app.widgets.menu import Entry, Menu
from sixrooms.app.widgets.pager import BACK, Pager, paragraph
from sixrooms.rogue.book.book import Book
from sixrooms.rogue.controls import Bindings
from sixrooms.rogue.views.book.chapters import CHAPTERS, Topic
from sixrooms.rogue.views.book.spread import put_spread, tally

_TITLES = [*CHAPTERS]
_TURNS = {keys.LEFT: -1, keys.RIGHT: 1, keys.TAB: 1}


class BookScreen(Menu):
    def __init__(self, book: Book, bindings: Bindings) -> None:
        super().__init__("", [], bindings)
        self._bindings, self._is_spread = bindings, True
        self._contents_of = cache(lambda title: CHAPTERS[title](book))  # Rooms are slow to read.
        self._open(0)

    def press(self, key: Key) -> Answer:
        if turn := _TURNS.get(self._bindings.arrow(key)):
            self._open((self._chapter + turn) % len(_TITLES))
            return STAY
        return super().press(key)

    def frame(self, rows: int, cols: int) -> Frame:
        self._is_spread = rows >= art.PAGE_ROWS and cols >= art.PAGE_COLS
        if not self._is_spread:
            return super().frame(rows, cols)
        page, chosen = art.new_page(rows, cols), self.topics[self.cursor] if self.topics else None
        put_spread(page, _TITLES, self._chapter, self._contents, chosen)
        page.put_hints(self.hints())
        return art.centred(page, rows, cols)

    def hints(self) -> list[Hint]:
        if self._is_spread:
            return [("Tab", "next chapter"), ("arrows", "browse"), BACK]
        return [("Tab", "chapter"), ("Enter", "read"), BACK]

    def _open(self, chapter: int) -> None:
        self._chapter, self._contents = chapter, self._contents_of(_TITLES[chapter])
        self.topics = self._contents.topics
        self.title, self.cursor = f"{_TITLES[chapter]}: {tally(self._contents)}", 0
        self.entries = [
            Entry("", it.name, partial(self._read, it), it.note or "not yet" * (not it.is_had))
            for it in self.topics
        ]

    def _read(self, topic: Topic) -> Answer:
        if self._is_spread:
            return STAY
        page = topic.page()

        def lines(cols: int) -> list[Line]:
            told = [*page.retold, *(words for words, _ in page.text)]
            text = [line for words in told for line in paragraph(words, cols)]
            return [*(text or page.picture), (), *paragraph(page.foot, cols)]

        return push(Pager(topic.name, lines, self._bindings))
