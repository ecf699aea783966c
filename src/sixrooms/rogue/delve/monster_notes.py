"""A monster's whole rule, with its numbers as they stand."""

from sixrooms.rogue.delve.aiming import power
from sixrooms.rogue.delve.catalogue import BEHAVIOURS, Attack
from sixrooms.rogue.delve.foes import WINDED_TURNS, bite_of
from sixrooms.rogue.delve.state import Delve, Foe
from sixrooms.rogue.engine.naming import introduction, the_monster
from sixrooms.rogue.engine.things import Mood, shallow_copy
from sixrooms.rogue.grammar import counted, listed


def monster_note(game: Delve, foe: Foe) -> str:
    game = _as_seen(game)
    health = f"{foe.hit_points} of {foe.max_hit_points} Hp"
    heading = ", ".join([introduction(foe), health, *_states(foe)])
    rule = _of_a_boss(game, foe) if foe.is_boss else _of_a_lesser(game, foe)
    return " ".join([f"{heading}.", *rule])


def _as_seen(game: Delve) -> Delve:
    """So that no number tells of a monster that the hero has not seen."""
    seen = shallow_copy(game)
    seen.stage = shallow_copy(game.stage)
    seen.stage.monsters = {foe.cell: foe for foe in game.seen_foes}
    return seen


def _states(foe: Foe) -> list[str]:
    stunned = "winded" if foe.is_boss else "stunned"
    return [
        *["asleep"] * (foe.mood is Mood.ASLEEP),
        *[f"{stunned} for {counted(foe.stunned, 'turn')}"] * bool(foe.stunned),
        *[f"recovering for {counted(foe.pause, 'turn')}"] * bool(foe.pause),
        *[f"facing {foe.facing.name.lower()}"] * foe.breed.has_shield,
    ]


def _of_a_lesser(game: Delve, foe: Foe) -> list[str]:
    breed, rule, now = foe.breed, [foe.breed.note], []
    for attack in _in_order(foe)[:1]:
        rule.append(f"It aims a turn ahead, and recovers for {counted(attack.pause, 'turn')}.")
        if (damage := power(game, foe, attack.damage)) != attack.damage:
            now.append(f"{attack.deed} for {damage}")
    if breed.bite and (damage := bite_of(game, foe)) != breed.bite:
        now.append(f"{breed.verb} for {damage}")
    rallier = game.rallier_of(foe)
    why = f", with 1 from {the_monster(rallier)}" if rallier else ""
    return [*rule, f"Just now it {listed(now)}{why}."] if now else rule


def _of_a_boss(game: Delve, foe: Foe) -> list[str]:
    due, *others = (_move(game, foe, attack) for attack in _in_order(foe))
    when = "Now" if foe.marks else "Next, if you are in reach"
    return [
        f"{when}: {due}. Then, in turn: {'; '.join(others)}.",
        f"While recovering, {foe.breed.verb} for {bite_of(game, foe)}.",
        f"While winded, for {WINDED_TURNS} turns, does nothing: strike then.",
        foe.breed.note,
        "You cannot push or stun a boss, and when one falls the rest flee.",
    ]


def _in_order(foe: Foe) -> tuple[Attack, ...]:
    """From the one that is marked, or due."""
    attacks = BEHAVIOURS[foe.kind].attacks
    due = foe.phase % len(attacks) if attacks else 0
    return attacks[due:] + attacks[:due]


def _move(game: Delve, foe: Foe, attack: Attack) -> str:
    deed = f"{attack.deed} for {power(game, foe, attack.damage)}"
    if attack.winds:
        return f"{deed}, and is winded"
    return f"{deed}, and recovers for {counted(attack.pause, 'turn')}" if attack.pause else deed
