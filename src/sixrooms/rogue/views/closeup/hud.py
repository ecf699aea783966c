"""The close-up's status line: a health bar with what waiting would cost, and the other figures."""

from functools import lru_cache

from sixrooms.app.frame import BOLD, DIM, PLAIN, Colour, Line, Span, Style
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.rules import Status
from sixrooms.rogue.views.fight_words import HARMFUL
from sixrooms.rogue.views.status import CAUTION

_KEPT = Style(Colour.GREEN, ink=71)
_LOW = Style(Colour.YELLOW, ink=214)
_AT_STAKE = Style(Colour.RED, bold=True, reverse=True, ink=231, paper=160)
_LOST = Style(dim=True, ink=242)
# Of the status line's fields. The first is the hero's own move, or armor; then level and gold.
_BY_IMPORTANCE, _IN_ORDER = (4, 0, 1, 5, 3), (3, 4, 5, 1, 0)


def health_bar(health: int, most: int, cost: int, length: int) -> Line:
    """Any cost shows, and so does any life that it would leave."""
    left = max(health - cost, 0)
    full, kept = (-(-length * min(each, most) // most) for each in (health, left))
    if cost and kept == full:
        kept, full = (kept - 1, full) if kept > 1 else (kept, min(full + 1, length))
    parts = (
        (0, "█" * kept, _LOW if health * 3 <= most else _KEPT),
        (kept, "×" * (full - kept), _AT_STAKE),
        (full, "░" * (length - full), _LOST),
    )
    return tuple(part for part in parts if part[1])


def hud_line(game: Game, cols: int, cost: int = 0, health: int | None = None) -> Line:
    hero, status = game.hero, game.rules.lore.status(game)
    if game.rules.is_certain:  # The picture shows a mark.
        status = status._replace(alarms=())
    health = hero.hit_points if health is None else min(health, hero.max_hit_points)
    words = f"{'' if game.rules.is_certain else 'up to '}-{cost}{' if you wait' * (cols >= 80)}"
    return _laid_out(status, health, hero.max_hit_points, cost, words * bool(cost), cols)


@lru_cache(maxsize=8)
def _laid_out(status: Status, health: int, most: int, cost: int, words: str, cols: int) -> Line:
    flags = [(it, _AT_STAKE) for it in status.alarms] + [(it, CAUTION) for it in status.cautions]
    figures = [(f"Hp {health}/{most}", _AT_STAKE if health * 3 <= most else BOLD)]
    figures += [(words, HARMFUL)] * bool(words)
    spans: list[Span] = [*health_bar(health, most, cost, cols // 6)]
    col = cols // 6 + 1
    for text, style in (*figures, *flags):
        spans.append((col, text, style))
        col += len(text) + 1
    fields, room = [text.format(*status.figures) for text in status.forms[0]], cols - col
    shown = [at for at in _BY_IMPORTANCE if (room := room - len(fields[at]) - 2) >= -1]
    others = [fields[at] for at in _IN_ORDER if at in shown]
    col = cols - len("  ".join(others))
    for text in others:
        name, colon, value = text.rpartition(":")
        spans += [(col, name + colon, DIM), (col + len(name + colon), value, PLAIN)]
        col += len(text) + 2
    return tuple((at, text, style) for at, text, style in spans if text and at + len(text) <= cols)
