"""A card, and a hand of them laid out side by side."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from sixrooms.app import art
from sixrooms.app.art import shifted
from sixrooms.app.frame import BOLD, DIM, PLAIN, Colour, Frame, Line, Style
from sixrooms.app.keys import Pick
from sixrooms.app.text import shortened, width, wrapped
from sixrooms.app.widgets.pager import paragraph

MOST_IN_A_ROW = 4
KEY = Style(Colour.YELLOW, bold=True)
GILT = Style(bold=True, ink=221)  # Only on a card. With few colours, yellow may be on white.

_WIDEST = 26
_PAPER, _CHOSEN_PAPER = 234, 236
_EDGE = "┌─┐│└┘", Style(dim=True, ink=241)
_CHOSEN_EDGE = "╔═╗║╚╝", GILT

Words = tuple[str, Style]


class Card(NamedTuple):
    name: str
    picture: Sequence[Line]
    text: Sequence[Words]  # Paragraphs.
    foot: Words = "", PLAIN  # On its lower edge.
    key: str = ""


def put_cards(page: Frame, top: int, bottom: int, cards: Sequence[Card], chosen: int) -> int:
    """A few stand in a row, and more lie in two columns.

    Gives the row below them, or 0 if they would not be whole above `bottom`.
    """
    is_row = len(cards) <= MOST_IN_A_ROW
    across = len(cards) if is_row else 2
    down = -(-len(cards) // across)
    cols = min(page.cols // across, _WIDEST) if is_row else page.cols // across
    faces = [(_upright if is_row else _lying)(card, cols) for card in cards]
    rows = max(map(len, faces)) + 2
    if (spare := bottom - top - rows * down) < 0 or page.cols < art.PAGE_COLS:
        return 0
    top += spare // 2
    for index, (card, face) in enumerate(zip(cards, faces, strict=True)):
        row = top + index % down * rows
        col = (page.cols - cols * across) // 2 + index // down * cols
        title = "" if is_row else card.name
        lines = framed(
            face, rows, cols, is_chosen=index == chosen, key=card.key, title=title, foot=card.foot
        )
        art.put_lines(page, row, col, lines)
        page.offer(Pick(index), row, col, rows, cols)
        if index == chosen:
            page.cursor = row, col + 3
    return top + rows * down


def framed(
    face: Sequence[Line],
    rows: int,
    cols: int,
    *,
    is_chosen: bool = False,
    key: str = "",
    title: str = "",
    foot: Words = ("", PLAIN),
) -> list[Line]:
    """The face's columns count from the card's own edge."""
    frame = Frame(rows, cols)
    glyphs, edge = _CHOSEN_EDGE if is_chosen else _EDGE
    top_left, level, top_right, side, low_left, low_right = tuple(glyphs)
    frame.put(0, 0, top_left + level * (cols - 2) + top_right, edge)
    frame.put(rows - 1, 0, low_left + level * (cols - 2) + low_right, edge)
    for row in range(1, rows - 1):
        frame.put(row, 0, side + " " * (cols - 2) + side, edge)
    art.put_lines(frame, 1, 0, face)
    if heading := shortened(" ".join(filter(None, (key, title))), cols - 6):
        frame.put(0, 2, f" {heading} ", GILT._replace(reverse=True) if is_chosen else BOLD)
    if key and not is_chosen:
        frame.put(0, 3, key, GILT)
    if words := foot[0]:
        frame.centre(rows - 1, f" {words} ", foot[1])
    return art.backed(frame, lambda *_: _CHOSEN_PAPER if is_chosen else _PAPER)


def width_of(picture: Sequence[Line]) -> int:
    return max((col + width(text) for line in picture for col, text, _ in line), default=0)


def _upright(card: Card, cols: int) -> list[Line]:
    """The picture, the name and the text, from the top down."""
    name = ["", *wrapped(card.name, cols - 2)] if card.name else []
    name = name[len(name) > 2 :]  # A second line takes the place of the gap.
    return [
        *shifted(card.picture, (cols - width_of(card.picture)) // 2),
        *((((cols - width(text)) // 2, text, BOLD),) for text in name),
        ((2, "─" * (cols - 4), DIM._replace(ink=239)),),
        *shifted(_paragraphs(card, cols - 4), 2),
    ]


def _lying(card: Card, cols: int) -> list[Line]:
    """The picture beside the text. The name is on the upper edge."""
    left = width_of(card.picture) + 3
    text = shifted(_paragraphs(card, cols - left - 1), left)
    pairs = zip_longest(shifted(card.picture, 2), text, fillvalue=())
    return [picture + words for picture, words in pairs]


def _paragraphs(card: Card, cols: int) -> list[Line]:
    return [line for words, style in card.text for line in paragraph(words, cols, style)]
