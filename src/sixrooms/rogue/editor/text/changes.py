"""Words that come and go in rooms, whether each room is a line or a picture."""

import re
from collections import defaultdict

from sixrooms.rogue.editor.text.canvas import GROUND, Canvas, role_of
from sixrooms.rogue.editor.text.draft import Draft, Lines
from sixrooms.rogue.editor.text.layout import DOOR, Layout, Piece, Site
from sixrooms.rogue.level.geometry import Cell, between
from sixrooms.rogue.level.ground import WALL
from sixrooms.rogue.level.room import Door
from sixrooms.rogue.roomfile.room_line import is_ground, written_area
from sixrooms.rogue.roomfile.tokens import LONG_WORDS, PLACE, Placement, Token, tokenize
from sixrooms.rogue.roomfile.words import door_word, lock_of

_PLACE = re.compile(rf"\s*{PLACE}")


class Changes:
    """All are to one layout, and are made together."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._reworded: dict[Token, str] = {}
        self._added: dict[int, list[str]] = defaultdict(list)
        self._canvases: dict[Site, Canvas] = {}

    def canvas(self, site: Site) -> Canvas:
        if site not in self._canvases:
            self._canvases[site] = Canvas(self._layout, site)
        return self._canvases[site]

    def add(self, site: Site, word: str) -> None:
        if not site.source.picture:
            self._added[site.line].append(word)
            return
        canvas, (token,) = self.canvas(site), tokenize(word, 0)
        role = role_of(new := without_place(word))
        for cell in _cells_of(site, token):
            roles = {old: role_of(old) for old in canvas.words_at(cell)}
            things = [old for old in roles if roles[old] not in (GROUND, DOOR)]
            if role not in (GROUND, DOOR):
                canvas.put(cell, [*roles, new])
            elif role == DOOR or DOOR not in roles.values():
                canvas.put(cell, [new, *things])

    def remove(self, site: Site, token: Token) -> None:
        if not site.is_drawn(token):
            self.reword(token, "")
            return
        canvas, meaning = self.canvas(site), token.meaning
        is_thing = isinstance(meaning, Placement) and not is_ground(meaning)
        gone = {meaning.letter} if isinstance(meaning, Placement) and is_thing else {GROUND, DOOR}
        for cell in _cells_of(site, token):
            words = canvas.words_at(cell)
            if isinstance(meaning, Placement) and not is_thing and cell in site.doorways:
                continue
            left = [word for word in words if role_of(word) not in gone]
            is_wall = isinstance(meaning, Door) or not site.room.floor.holds(cell)
            canvas.put(cell, [WALL.name] * (is_wall and not left) + left)

    def replace(self, site: Site, token: Token, *words: str) -> None:
        """On a line they take its place among the words."""
        if not site.is_drawn(token):
            self.reword(token, " ".join(words))
            return
        self.remove(site, token)
        for word in words:
            self.add(site, word)

    def reword(self, token: Token, text: str) -> None:
        """Where it is written, on any line. In a legend, that is for all of its cells."""
        self._reworded[token._replace(meaning=None, slips=(), open_quote=0)] = text

    def written(self, site: Site, piece: Piece) -> str:
        """Its word as a room's line would have it."""
        token, meaning = piece.token, piece.token.meaning
        if not site.is_drawn(token):
            return self._layout.draft.written(token)
        if isinstance(meaning, Door):
            return door_word(meaning)
        assert isinstance(meaning, Placement)
        role = GROUND if piece.is_patch else meaning.letter
        words = Canvas(self._layout, site).words_at(meaning.cell)
        word = next((it for it in reversed(words) if role_of(it) == role), meaning.letter)
        start = re.split("[^A-Za-z]", word)[0]
        return LONG_WORDS.get(start.lower(), start) + written_area(piece.area) + word[len(start) :]

    def lines(self) -> Lines:
        draft = self._layout.draft.reworded(self._reworded)
        for number, words in self._added.items():
            draft = draft.with_more(number, *words)
        numbers = {*self._added, *(token.line for token in self._reworded)}
        lines: Lines = {number: [draft.line(number)] for number in numbers}
        for canvas in self._canvases.values():
            for number, new in canvas.lines().items():
                is_kept = new[:1] == [self._layout.draft.line(number)]
                lines[number] = [draft.line(number), *new[1:]] if is_kept else new
        return lines

    def draft(self) -> Draft:
        return self._layout.draft.with_lines(self.lines())


def without_place(word: str) -> str:
    """For a legend."""
    door = tokenize(word, 0)[0].meaning
    return DOOR + lock_of(door) if isinstance(door, Door) else _PLACE.sub("", word, 1)


def _cells_of(site: Site, token: Token) -> list[Cell]:
    if isinstance(meaning := token.meaning, Door):
        return [site.cell_of(meaning)]
    assert isinstance(meaning, Placement)
    return between(meaning.cell, meaning.corner or meaning.cell).cells()
