"""The status line."""

from functools import lru_cache

from sixrooms.app.frame import PLAIN, Colour, Line, Span, Style
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.rules import Status
from sixrooms.rogue.engine.things import Hero

ALARM = Style(Colour.RED, bold=True, reverse=True)
CAUTION = Style(Colour.YELLOW, bold=True, reverse=True)


def is_badly_hurt(hero: Hero) -> bool:
    return hero.hit_points * 3 <= hero.max_hit_points


def status_line(game: Game, cols: int) -> Line:
    return _laid_out(game.rules.lore.status(game), is_badly_hurt(game.hero), cols)


@lru_cache(maxsize=8)
def _laid_out(status: Status, badly_hurt: bool, cols: int) -> Line:
    flags = [(flag, ALARM) for flag in status.alarms] + [
        (flag, CAUTION) for flag in status.cautions
    ]
    for form in status.forms:
        fields = [(text.format(*status.figures), PLAIN) for text in form]
        if badly_hurt:
            fields[2] = f"{fields[2][0]}!", ALARM
        spans: list[Span] = []
        col = 0
        for text, style in (*fields, *flags):
            spans.append((col, text, style))
            col += len(text) + (2 if form is status.forms[0] else 1)
        if col <= cols:
            break
    return tuple((col, text[: cols - col], style) for col, text, style in spans if col < cols)
