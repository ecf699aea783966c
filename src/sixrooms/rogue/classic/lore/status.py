"""The figures of Rogue's status line, and the states that it names."""

from sixrooms.rogue.classic.hero import stats
from sixrooms.rogue.classic.state import Condition, Rogue
from sixrooms.rogue.engine.rules import Status

_CONDITIONS = {
    Condition.TRAPPED: "Trapped",
    Condition.CONFUSED: "Confused",
    Condition.BLIND: "Blind",
    Condition.HASTED: "Fast",
}
_FORMS = (
    ("Level: {0}", "Gold: {1}", "Hp: {2}({3})", "Str: {4}", "Ac: {5}", "Exp: {6}/{7}"),
    ("Lv{0}", "Gold{1}", "Hp{2}({3})", "Str{4}", "Ac{5}", "Exp{6}/{7}"),
    ("L{0}", "*{1}", "Hp{2}({3})", "S{4}", "Ac{5}", "X{6}"),
    ("L{0}", "*{1}", "Hp{2}({3})"),
)


def status(game: Rogue) -> Status:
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
    cautions = tuple([_CONDITIONS[each] for each in hero.conditions if each in _CONDITIONS])
    if not stats.is_hungry(hero):
        return Status(_FORMS, figures, cautions)
    if hero.food >= stats.WEAK_BELOW:
        return Status(_FORMS, figures, ("Hungry", *cautions), hungry=True)
    return Status(_FORMS, figures, cautions, ("Weak" if hero.food else "Fainting",), hungry=True)
