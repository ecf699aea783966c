"""Harm to the hero and to monsters, whatever its source."""

from collections.abc import Sequence

from sixrooms.grammar import aside
from sixrooms.rogue.delve.catalogue import BOONS, TRAITS, boons_of, hero_type_of, traits_of
from sixrooms.rogue.delve.state import Delve, Foe
from sixrooms.rogue.engine.carrying import let_fall
from sixrooms.rogue.engine.events import EventKind
from sixrooms.rogue.engine.things import Mood, shallow_copy
from sixrooms.rogue.engine.turn import check_for_death, lose_hit_points
from sixrooms.rogue.level.ground import Hazard

_DAMAGE = {Hazard.FIRE: 2, Hazard.LIGHTNING: 3, Hazard.GAS: 1}
_KILLERS = {Hazard.FIRE: "blaze", Hazard.LIGHTNING: "bolt of lightning", Hazard.GAS: "cloud of gas"}


def hurt(
    game: Delve,
    damage: int,
    sentence: str,
    foe: Foe | None = None,
    rallier: Foe | None = None,
    killer: str = "",
    causes: Sequence[str] = (),
) -> None:
    """The sentence has a blank for the {amount}, which counts the rally."""
    hero, killer = game.hero, foe.kind if foe else killer
    if game.outcome:
        return
    damage += bool(rallier)
    softener = softener_of(game, damage, foe)
    damage -= bool(softener)
    warded = min(hero.ward, damage)
    hero.ward -= warded
    lose_hit_points(game, damage - warded, killer, foe)
    changes = aside([*causes, "+1 from {by}" * bool(rallier), softener and f"-1 from {softener}"])
    game.tell(sentence.replace("{amount}", "{amount}" + changes), foe, amount=damage, by=rallier)
    if warded:
        game.show(EventKind.WARDED, [hero.cell], amount=warded, by=foe)
        game.tell(f"Your ward takes {warded} of it.")
    for boon in boons_of(game) if damage > warded else ():
        if boon.on_hurt:
            boon.on_hurt(game)
    check_for_death(game, killer)


def softener_of(game: Delve, damage: int, foe: Foe | None) -> str:
    """The boon, if any, that would take 1 from this."""
    for name in game.hero.boons if damage > 1 else ():
        if (softens := BOONS[name].softens) and softens(game, foe):
            return name
    return ""


def heal(game: Delve, amount: int, boon: str = "") -> None:
    hero = game.hero
    if gained := min(amount, hero.max_hit_points - hero.hit_points):
        hero.hit_points += gained
        game.tell(f"You regain {gained} Hp{aside([boon])}.", routine=True)


def recharge(game: Delve, blows: int = 1, boon: str = "") -> None:
    left = max(game.hero.blows_to_go - blows, 0)
    if boon and game.hero.blows_to_go and not left:
        game.tell(f"You can {hero_type_of(game).move} again ({boon}).", routine=True)
    game.hero.blows_to_go = left


def raise_ward(game: Delve, least: int, boon: str) -> None:
    if game.hero.ward < least:
        game.hero.ward = least
        game.tell(f"You have a ward of {least} ({boon}).", routine=True)


def can_be_hurt(game: Delve, foe: Foe) -> bool:
    return game.lives(foe) and not game.stage.is_sealed_off(foe.cell)


def absorbed(game: Delve, foe: Foe, damage: int) -> int:
    """What is left of a wound."""
    for trait in traits_of(foe):
        if trait.absorbs and damage > 1:
            damage -= trait.absorbs(game, foe, damage)
    return damage


def defences_of(foe: Foe) -> list[str]:
    return [word for word in foe.breed.parts if word in TRAITS and TRAITS[word].absorbs]


def wound(game: Delve, foe: Foe, damage: int, sentence: str, by: Foe | None = None) -> None:
    if not can_be_hurt(game, foe):
        return
    if (left := absorbed(game, foe, damage)) < damage:
        why = aside(defences_of(foe))
        sentence, damage = sentence.replace("{amount}", f"only {{amount}}{why}"), left
    foe.mood, game.has_pressed_on = Mood.HUNTING, True
    game.show(EventKind.WOUNDED, [foe.cell], foe, min(damage, foe.hit_points), by)
    foe.hit_points -= damage
    game.tell_of(foe, sentence, damage, by)
    if foe.hit_points <= 0:
        slay(game, foe)
        return
    if foe.hit_points <= foe.rages_at < foe.hit_points + damage:
        game.tell("{monster} flies into a rage!", foe)
    for trait in traits_of(foe):
        if trait.on_wounded:
            trait.on_wounded(game, foe)


def slay(game: Delve, foe: Foe, sentence: str = "{monster} dies.") -> None:
    if game.is_in_view(foe):
        game.tell(sentence, foe)
    game.report(EventKind.SLAIN, foe, routine=True, cells=[foe.cell])
    dismiss(game, foe)
    for hook in (
        *(it.on_death for it in traits_of(foe)),
        *(boon.on_kill for boon in boons_of(game)),
    ):
        if hook:
            hook(game, foe)


def dismiss(game: Delve, foe: Foe) -> None:
    """It leaves the level, and what it stole stays."""
    game.stage.remove_monster(foe)
    if foe.loot:
        let_fall(game.stage, foe.cell, shallow_copy(foe.loot))


def stun(game: Delve, foe: Foe, turns: int = 1, boon: str = "") -> None:
    """A boss keeps its feet, and its aim."""
    if can_be_hurt(game, foe) and not foe.is_boss:
        if turns > foe.stunned:  # A stun of one turn is over before the hero's next.
            sentence = "You stun {monster}" if turns > 1 else "{monster} loses its turn"
            game.tell_of(foe, f"{sentence}{aside([boon])}.")
        foe.stunned, foe.marks = max(foe.stunned, turns), ()


def harm(game: Delve, foe: Foe | None, hazard: Hazard) -> None:
    if foe is None:
        if hazard not in (
            hero_type_of(game).shrugs_off,
            *(boon.shrugs_off for boon in boons_of(game)),
        ):
            hurt(
                game,
                _DAMAGE[hazard],
                f"The {hazard} hurts you for {{amount}}.",
                killer=_KILLERS[hazard],
            )
    elif hazard is Hazard.FALL:
        slay(
            game,
            foe,
            "{monster} falls " + ("out of sight." if game.stage.fight else "to the level below."),
        )
        if foe.hit_points > 2 and not game.stage.fight:  # Nothing comes back from a sealed room.
            foe.hit_points, foe.marks, foe.loot, foe.home = foe.hit_points - 2, (), None, None
            game.followers += (foe,)
    elif hazard is Hazard.LAVA:
        slay(game, foe, "{monster} sinks into the lava.")
    elif hazard is not foe.breed.shrugs_off:
        sentence = f"The {hazard} hurts {{monster}} for {{amount}}."
        wound(game, foe, _DAMAGE[hazard], sentence)
