"""The two open pages, under a tab for each chapter."""

from collections.abc import Sequence

from sixrooms.app import art
from sixrooms.app.frame import BOLD, DIM, PLAIN, Colour, Frame, Line, Style
from sixrooms.app.keys import Pick
from sixrooms.app.text import printable, shortened, width
from sixrooms.app.widgets.pager import paragraph
from sixrooms.rogue.views.book.chapters import PICTURE_COLS, Contents, Page, Topic
from sixrooms.rogue.views.cards.card import GILT, framed, width_of

_LEFT_COLS = 26
_LIST_TOP = 3  # Below the count, its bar and a gap.
_COVER = 52
_TAB = Style(ink=180, paper=_COVER)
_OPEN_TAB = Style(Colour.YELLOW, bold=True, reverse=True, ink=16, paper=221)
_CHOSEN = Style(bold=True, reverse=True, ink=16, paper=221)
_HEADING = Style(Colour.YELLOW, ink=180)
_FILLED, _EMPTY = Style(Colour.YELLOW, ink=178), Style(dim=True, ink=239)
_NOTHING_YET = Page((), [("Nothing is written here yet. What you meet in the Delve will be.", DIM)])


def put_spread(
    page: Frame, titles: Sequence[str], chapter: int, contents: Contents, chosen: Topic | None
) -> None:
    """It leaves the last row for the keys."""
    rows = page.rows - 2
    page.lines[0] = _tabs(titles, chapter, page.cols)
    listing, rows_of_topics = _listing(contents, chosen, rows - 2)
    art.put_lines(page, 1, 0, framed(listing, rows, _LEFT_COLS))
    shown, cols = chosen.page() if chosen else _NOTHING_YET, page.cols - _LEFT_COLS
    face, foot = _face(shown, rows - 2, cols), (printable(shown.foot), DIM)
    right = framed(face, rows, cols, title=chosen.name if chosen else "", foot=foot)
    art.put_lines(page, 1, _LEFT_COLS, right)
    page.cursor = 2, 1
    for index, topic in enumerate(contents.topics):
        if row := rows_of_topics[index]:
            page.offer(Pick(index), row + 2, 0, 1, _LEFT_COLS)
            page.cursor = (row + 2, 1) if topic is chosen else page.cursor


def tally(contents: Contents) -> str:
    return f"{contents.had} of {contents.total} {contents.verb}"


def _tabs(titles: Sequence[str], chosen: int, cols: int) -> Line:
    frame, col = Frame(1, cols), _LEFT_COLS
    frame.put(0, 2, "The Book of the Delve", GILT)
    for index, title in enumerate(titles):
        frame.put(0, col, f" {title} ", _OPEN_TAB if index == chosen else _TAB)
        col += len(title) + 4
    return art.backed(frame, lambda *_: _COVER)[0]


def _listing(contents: Contents, chosen: Topic | None, rows: int) -> tuple[list[Line], list[int]]:
    """With the row of each topic, or 0 for one that is out of view."""
    lines: list[Line] = []
    at, places, cols = 0, [], _LEFT_COLS - 4
    for title, topics, unmet in contents.sections:
        lines += [()] * bool(lines) + [((2, title, _HEADING),)] * bool(title)
        for topic in topics:
            at = len(lines) if topic is chosen else at
            places.append(len(lines))
            lines.append(_entry(topic, topic is chosen))
            lines += [((6, topic.note, DIM),), ()] * bool(topic.note)
        lines += [((2, f"{unmet} still unmet", DIM),)] * bool(unmet)
    filled = -(-cols * contents.had // contents.total)
    bar = (2, "━" * filled, _FILLED), (2 + filled, "─" * (cols - filled), _EMPTY)
    height = rows - _LIST_TOP
    first = max(min(at - height // 2, len(lines) - height), 0)
    shown = lines[first : first + height]
    if first + height < len(lines):
        shown[-1] = ((_LEFT_COLS // 2, "▼", DIM),)
    above: Line = ((_LEFT_COLS // 2, "▲", DIM),) if first else ()
    in_view = [(_LIST_TOP + it - first) * (first <= it < first + height) for it in places]
    return [((2, tally(contents), BOLD),), bar, above, *shown], in_view


def _entry(topic: Topic, is_chosen: bool) -> Line:
    badge, badge_style = topic.badge
    col = 2 + width(badge) if badge else 1
    name = shortened(topic.name, _LEFT_COLS - col - 2)
    style = _CHOSEN if is_chosen else PLAIN if topic.is_had else DIM
    return (2, badge, badge_style), (col, f" {name}".ljust(_LEFT_COLS - col - 1), style)


def _face(page: Page, rows: int, cols: int) -> list[Line]:
    """The picture gives way to the words."""
    text = [line for words, style in page.text for line in paragraph(words, PICTURE_COLS, style)]
    left = (cols - width_of(text)) // 2
    picture = art.shifted(page.picture, (cols - width_of(page.picture)) // 2)
    lines = [*picture, *[()] * bool(text), *art.shifted(text, left)]
    lines = lines if len(lines) <= rows else lines[len(picture) + 1 :]
    return [()] * ((rows - len(lines)) // 2) + lines
