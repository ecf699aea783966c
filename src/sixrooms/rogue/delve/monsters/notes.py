"""A monster's whole rule, made from its parts, with its numbers as they stand."""

from sixrooms.grammar import aside, counted, listed, some
from sixrooms.rogue.delve.aiming import power
from sixrooms.rogue.delve.catalogue import TRAITS
from sixrooms.rogue.delve.monsters.attacks import AIMS, LANDINGS
from sixrooms.rogue.delve.monsters.bestiary import Attack, Effect, Gait, Shape, Temper
from sixrooms.rogue.delve.monsters.foes import WINDED_TURNS, bite_of
from sixrooms.rogue.delve.monsters.traits import USUAL_WOUNDS
from sixrooms.rogue.delve.state import Delve, Foe
from sixrooms.rogue.delve.states import NOTES
from sixrooms.rogue.engine.naming import introduction, the_monster
from sixrooms.rogue.engine.things import Mood, State, shallow_copy


def monster_note(game: Delve, foe: Foe) -> str:
    game = _as_seen(game)
    health = f"{foe.hit_points} of {foe.max_hit_points} Hp"
    heading = ", ".join([introduction(foe), health, *_states(foe)])
    rule = _of_a_boss(game, foe) if foe.is_boss and _in_order(foe) else _of_a_lesser(game, foe)
    return " ".join([f"{heading}.", *rule, *_rage(foe)])


def _as_seen(game: Delve) -> Delve:
    """So that no number tells of a monster that the hero has not seen."""
    seen = shallow_copy(game)
    seen.stage = shallow_copy(game.stage)
    seen.stage.monsters = {foe.cell: foe for foe in game.seen_foes}
    return seen


def _states(foe: Foe) -> list[str]:
    stunned = "winded" if foe.is_boss else "stunned"
    turns = {State.BURNING: foe.burning, State.CHILLED: foe.chilled, State.WET: foe.wet}
    return [
        *["asleep"] * (foe.mood is Mood.ASLEEP),
        *[f"{stunned} for {counted(foe.stunned, 'turn')}"] * bool(foe.stunned),
        *[f"recovering for {counted(foe.pause, 'turn')}"] * bool(foe.pause),
        *(f"{it} for {counted(turns[it], 'turn')} (it {NOTES[it]})" for it in turns if turns[it]),
        *["in a rage"] * (foe.hit_points <= foe.rages_at),
        *["a champion"] * foe.breed.is_champion,
        *["here only to help"] * foe.is_extra,
        *[f"facing {foe.facing.name.lower()}"] * foe.breed.has_shield,
    ]


def _of_a_lesser(game: Delve, foe: Foe) -> list[str]:
    breed, rule, now = foe.breed, [], []
    for index, attack in enumerate(_in_order(foe)):
        deed = f"{attack.deed} for {attack.damage}{_leaving(attack)}"
        rule.append(f"{'Next time it' if index else 'It'} marks {_marked(attack)}, and {deed}.")
        rule += _effect(foe, attack)
    for attack in _in_order(foe)[:1]:
        if attack.effect is not Effect.EXPLODE and (rest := _rest(attack)):
            rule.append(f"Then it {rest}.")
        if (damage := power(game, foe, attack.damage)) != attack.damage:
            now.append(f"{attack.deed} for {damage}")
    if breed.bite:
        rule.append(f"It {breed.verb} for {breed.bite}.")
        if (damage := bite_of(game, foe)) != breed.bite:
            now.append(f"{breed.verb} for {damage}")
    rallier = game.rallier_of(foe)
    why = f", with 1 from {the_monster(rallier)}" if rallier else ""
    return [*rule, *_traits(foe), *([f"Just now it {listed(now)}{why}."] if now else [])]


def _of_a_boss(game: Delve, foe: Foe) -> list[str]:
    attacks = _in_order(foe)
    due, *others = (_move(game, foe, attack) for attack in attacks)
    when = "Now" if foe.marks else "Next, if you are in reach"
    is_winded = any(attack.winds for attack in attacks)
    return [
        f"{when}: {due}.",
        *[f"Then, in turn: {'; '.join(others)}."] * bool(others),
        *[f"While winded, for {WINDED_TURNS} turns, does nothing: strike then."] * is_winded,
        *[f"While recovering, {foe.breed.verb} for {bite_of(game, foe)}."] * bool(foe.breed.bite),
        *_traits(foe),
    ]


def _in_order(foe: Foe) -> tuple[Attack, ...]:
    """From the one that is marked, or due."""
    attacks = foe.breed.attacks
    due = foe.phase % len(attacks) if attacks else 0
    marked = attacks[due : due + bool(foe.marks)]
    return marked + tuple(filter(foe.would_make, attacks[due + len(marked) :] + attacks[:due]))


def _rage(foe: Foe) -> list[str]:
    if foe.hit_points <= foe.rages_at or not foe.rages_at:
        return []
    new = (it for it in foe.breed.attacks if it.temper is Temper.RAGING)
    deeds = dict.fromkeys(f"{it.deed} for {it.damage}" for it in new)
    return [f"At {foe.rages_at} Hp it rages{f', and {listed([*deeds])}' * bool(deeds)}."]


def _move(game: Delve, foe: Foe, attack: Attack) -> str:
    deed = f"{attack.deed} for {power(game, foe, attack.damage)}{_leaving(attack)}"
    effects = aside(it[0].lower() + it[1:-1] for it in _effect(foe, attack))
    return f"{deed}{effects}, and {rest}" if (rest := _rest(attack)) else deed + effects


def _marked(attack: Attack) -> str:
    if attack.past:
        return f"a line from up to {attack.reach} cells away to {attack.past} past you"
    if attack.shape is Shape.POOL and attack.reach:
        return f"{AIMS[Shape.POOL].note}, or else {AIMS[Shape.SPLASH].note}"
    return AIMS[attack.shape].note.format(reach=attack.reach)


def _leaving(attack: Attack) -> str:
    return attack.leaves and f", leaving {attack.leaves}"


def _effect(foe: Foe, attack: Attack) -> list[str]:
    falls_in = attack.effect is Effect.CHARGE and not (foe.flies or foe.is_boss)
    return [*filter(None, [LANDINGS[attack.effect].note, "A gap swallows it." * falls_in])]


def _rest(attack: Attack) -> str:
    if attack.winds:
        return "is winded"
    return f"recovers for {counted(attack.pause, 'turn')}" if attack.pause else ""


def _traits(foe: Foe) -> list[str]:
    """What adds to a bite comes first, to follow it."""
    breed = foe.breed
    words = [
        it for it in TRAITS if it in breed.parts and (it == breed.gait or it not in tuple(Gait))
    ]
    words = [
        word for word in words if breed.bite or not (TRAITS[word].fury or TRAITS[word].on_bite)
    ]
    words.sort(key=lambda word: not TRAITS[word].fury)
    notes = [TRAITS[word].note.format(*breed.parts[word]) for word in words]
    if "calls" in breed.parts:
        kind, count = breed.parts["calls"]
        wounds = breed.number("every", USUAL_WOUNDS)
        notes.insert(
            len(notes) - foe.is_boss, f"Each {wounds} Hp lost calls {some(int(count), kind)}."
        )
    if foe.drops:
        notes.append(f"It carries {foe.drops.text or 'something'}.")
    return [*filter(None, [*notes, breed.word("note")])]
