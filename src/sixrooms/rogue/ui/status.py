"""Rogue's status line."""

from functools import lru_cache

from sixrooms.rogue.engine import stats
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.things import Condition, Hero
from sixrooms.terminal.frame import PLAIN, Colour, Line, Span, Style

ALARM = Style(Colour.RED, bold=True, reverse=True)
_CAUTION = Style(Colour.YELLOW, bold=True, reverse=True)

_CONDITIONS = {
    Condition.TRAPPED: "Trapped",
    Condition.CONFUSED: "Confused",
    Condition.BLIND: "Blind",
    Condition.HASTED: "Fast",
}
# From the longest to the shortest; the first that fits is used. Hit points come third.
_FORMS = (
    ("Level: {0}", "Gold: {1}", "Hp: {2}({3})", "Str: {4}", "Ac: {5}", "Exp: {6}/{7}"),
    ("Lv{0}", "Gold{1}", "Hp{2}({3})", "Str{4}", "Ac{5}", "Exp{6}/{7}"),
    ("L{0}", "*{1}", "Hp{2}({3})", "S{4}", "Ac{5}", "X{6}"),
    ("L{0}", "*{1}", "Hp{2}({3})"),
)


def is_badly_hurt(hero: Hero) -> bool:
    return hero.hit_points * 3 <= hero.max_hit_points


def status_line(game: Game, cols: int) -> Line:
    hero = game.hero
    strength, drained = stats.strength(hero), hero.max_strength - hero.strength
    figures = (
        game.depth,
        hero.gold,
        hero.hit_points,
        hero.max_hit_points,
        f"{strength}({strength + drained})" if drained else strength,
        stats.armor_class(hero),
        hero.level,
        hero.experience,
    )
    flags = [(_CONDITIONS[each], _CAUTION) for each in hero.conditions if each in _CONDITIONS]
    if stats.is_hungry(hero):
        flags.insert(0, _hunger(hero))
    return _laid_out(figures, is_badly_hurt(hero), tuple(flags), cols)


def _hunger(hero: Hero) -> tuple[str, Style]:
    if hero.food >= stats.WEAK_BELOW:
        return "Hungry", _CAUTION
    return "Weak" if hero.food else "Fainting", ALARM


@lru_cache(maxsize=8)
def _laid_out(
    figures: tuple[int | str, ...],
    badly_hurt: bool,
    flags: tuple[tuple[str, Style], ...],
    cols: int,
) -> Line:
    for form in _FORMS:
        fields = [(field.format(*figures), PLAIN) for field in form]
        if badly_hurt:
            fields[2] = f"{fields[2][0]}!", ALARM
        spans: list[Span] = []
        col = 0
        for text, style in (*fields, *flags):
            spans.append((col, text, style))
            col += len(text) + (2 if form is _FORMS[0] else 1)
        if col <= cols:
            break
    return tuple((col, text[: cols - col], style) for col, text, style in spans if col < cols)
