"""What a story says, and what it asks, in a box over the map."""

from collections.abc import Sequence

from sixrooms.app import art
from sixrooms.app.frame import BOLD, DIM, PLAIN, Frame, Line
from sixrooms.app.text import width
from sixrooms.app.widgets.pager import paragraph
from sixrooms.grammar import sentence
from sixrooms.rogue.engine.game import Asking
from sixrooms.rogue.level.cues import paragraphs
from sixrooms.rogue.views.cards.card import GILT, framed
from sixrooms.rogue.views.prompting import Passage

_WIDEST, _NARROWEST = 72, 30
_MARGIN = 2
_ROWS_SPARED = 1, 2  # For the message above, and for the status and the keys below.
_TELLING = PLAIN._replace(ink=187)


def put_speech(
    frame: Frame, passages: Sequence[Passage], asking: Asking | None, cols: int, log_key: str
) -> None:
    """On the side of the hero that has more room. What does not fit is in the log."""
    passages = [*passages, *([Passage(asking.speaker, asking.text)] if asking else [])]
    words = [it.text for it in passages] + [it.words for it in (asking.choices if asking else ())]
    longest = max(width(it) + 3 for text in words for it in (*paragraphs(text), ""))
    box_cols = min(max(longest + 2 * _MARGIN, _NARROWEST), _WIDEST, cols)
    text_cols, (top, spared) = box_cols - 2 * _MARGIN, _ROWS_SPARED
    most = frame.rows - top - spared - 2
    title = next((it.speaker for it in passages if it.speaker), "")
    answers = _answers(asking, text_cols)
    choices = [*[()] * bool(asking), *(line for _, line in answers)][-most:]
    told = _told(passages, title, text_cols)
    foot = f"{log_key} shows it all" * (len(told + choices) > most)
    lines = art.shifted(told[: most - len(choices)] + choices, _MARGIN)
    box = framed(lines, len(lines) + 2, box_cols, title=title and sentence(title), foot=(foot, DIM))
    hero_row = frame.cursor[0] if frame.cursor else 0
    lowest = frame.rows - spared - len(box)
    is_below = hero_row + 1 < lowest or hero_row - top <= frame.rows - spared - hero_row
    top, left = lowest if is_below else top, (cols - box_cols) // 2
    art.put_lines(frame, top, left, box)
    for up, (key, _) in enumerate(reversed(answers[-most:])):
        frame.offer(key, top + len(lines) - up, left, 1, box_cols)


def _told(passages: Sequence[Passage], title: str, cols: int) -> list[Line]:
    """A speech is plain, and the story's own voice is tinted."""
    lines: list[Line] = []
    for speaker, text in passages:
        if speaker not in ("", title):
            lines += [(), *paragraph(sentence(title := speaker), cols, BOLD)]
        for each in paragraphs(text):
            lines += [(), *paragraph(each, cols, PLAIN if speaker else _TELLING)]
    return lines[1:]


def _answers(asking: Asking | None, cols: int) -> list[tuple[str, Line]]:
    """Each line, with the key of its answer."""
    lines: list[tuple[str, Line]] = []
    for number, choice in enumerate(asking.choices if asking else (), 1):
        first, *rest = art.shifted(paragraph(choice.words, cols - 3, BOLD), 3)
        lines += [(str(number), line) for line in (((0, str(number), GILT), *first), *rest)]
    return lines
