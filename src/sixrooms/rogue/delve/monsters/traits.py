"""What a monster can do beyond walking, biting and marking. Each trait is one word of a file."""

from sixrooms.grammar import some
from sixrooms.rogue.delve.aiming import LEAVINGS, may_enter, unwalled, way_to
from sixrooms.rogue.delve.catalogue import TRAITS, Trait
from sixrooms.rogue.delve.fights.spoils import offer_forms
from sixrooms.rogue.delve.monsters.bestiary import ROLES, Gait
from sixrooms.rogue.delve.state import RALLY_RANGE, Delve, Foe
from sixrooms.rogue.delve.states import soak
from sixrooms.rogue.delve.wounds import dismiss, hurt, slay
from sixrooms.rogue.engine.events import EventKind
from sixrooms.rogue.engine.terrain.elements import release_gas
from sixrooms.rogue.level.cells import joined_cells
from sixrooms.rogue.level.designs import COMMON_PARTS, Takes, Usage
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import Hazard

USUAL_WOUNDS = 6  # Between calls for help.

_MENDING_RANGE, _HANGING_BACK = 5, 4
_HELPERS_RANGE = 3
_GUARD_RANGE = 3


def _mob(game: Delve, foe: Foe) -> int:
    others = sum(it is not foe for it in game.foes_within(game.hero.cell, 1))
    return foe.breed.number("mobs") * others


def _wait_for_the_pack(game: Delve, foe: Foe) -> int:
    """It stops a step short while another biter is on its way, so that they close in as one."""
    here = game.hero.cell
    steps = [
        it.cell.steps_to(here)
        for it in game.foes_within(here, 5)
        if it is not foe and it.can_bite and _is_coming(game, it)
    ]
    return int(foe.cell.steps_to(here) > 2 or min(steps, default=0) <= 2)


def _is_coming(game: Delve, foe: Foe) -> bool:
    here = game.hero.cell
    nearer = [it for it in foe.cell.neighbours() if it.steps_to(here) < foe.cell.steps_to(here)]
    return not (foe.stays_put or foe.breed.hides) and any(map(game.stage.is_clear, nearer))


def _lie_in_wait(game: Delve, foe: Foe) -> int:
    is_alone = all(it.breed.hides or it.stays_put for it in game.foes_within(foe.cell, 12))
    return int(is_alone or not game.stage.ground_at(foe.cell).stops_sight)


def _is_wet(game: Delve, foe: Foe) -> bool:
    return game.stage.ground_at(foe.cell).conducts


def _unwatched(game: Delve, foe: Foe) -> int:
    is_watched = way_to(foe.cell, game.hero.cell) and foe.cell in game.stage.sight
    return 0 if is_watched else foe.breed.number("stalks")


def _at_an_open_back(game: Delve, foe: Foe) -> int:
    way = way_to(foe.cell, game.hero.cell)
    is_covered = way and not game.stage.is_open(game.hero.cell.step(way))
    return 0 if is_covered else foe.breed.number("flanks")


def _feed(game: Delve, foe: Foe) -> None:
    if gained := min(foe.breed.number("feeds"), foe.max_hit_points - foe.hit_points):
        foe.hit_points += gained
        game.tell_of(foe, "{monster} regains {amount} Hp.", gained)


def _split(game: Delve, foe: Foe) -> None:
    beside = sorted(foe.cell.neighbours(), key=game.hero.cell.steps_to)
    if foe.hit_points > 1 and (half := game.spawn(foe, foe.kind, beside)):
        half.hit_points = half.max_hit_points = foe.hit_points // 2
        foe.hit_points = foe.max_hit_points = foe.hit_points - half.hit_points
        half.drops = None
        game.tell_of(foe, "{monster} splits in two.")


def _prick(game: Delve, foe: Foe) -> None:
    if foe.cell.steps_to(game.hero.cell) == 1:
        hurt(game, foe.breed.number("spiny"), "{monster} pricks you for {amount}.", foe)


def _turn_slowly(game: Delve, foe: Foe) -> bool:
    """It does nothing at all while it recovers, and turning takes it a whole turn."""
    way = way_to(foe.cell, game.hero.cell)
    if foe.pause or not way or way is foe.facing or foe.cell.steps_to(game.hero.cell) > 2:
        return foe.pause > 0
    foe.facing = way
    game.tell_of(foe, "{monster} turns to face you.")
    return True


def _face_forward(game: Delve, foe: Foe, start: Cell) -> None:
    foe.facing = way_to(start, foe.cell) or foe.facing


def _mend(game: Delve, foe: Foe) -> bool:
    near = game.foes_within(foe.cell, _MENDING_RANGE)
    if patient := next(
        (it for it in near if it is not foe and it.hit_points < it.max_hit_points), None
    ):
        amount = min(foe.breed.number("mends"), patient.max_hit_points - patient.hit_points)
        patient.hit_points += amount
        game.show(EventKind.MENDED, [patient.cell], patient, amount, by=foe)
    is_harmless = not (foe.breed.bite or foe.breed.attacks)
    return bool(patient) or (is_harmless and foe.cell.steps_to(game.hero.cell) <= _HANGING_BACK)


def _go_out(game: Delve, foe: Foe) -> None:
    slay(game, foe, "{monster} hisses, and goes out.")


def _leave_a_trail(game: Delve, foe: Foe, start: Cell) -> None:
    if start != foe.cell:
        LEAVINGS[foe.breed.word("trail")](game, start)


def _burst(game: Delve, foe: Foe) -> None:
    game.tell_of(foe, f"{{monster}} bursts into {(what := foe.breed.word('bursts'))}.")
    if what == Hazard.GAS:  # It spreads by itself.
        release_gas(game.stage, foe.cell, 6)
    else:
        for cell in unwalled(game, foe.cell.around().cells()):
            LEAVINGS[what](game, cell)


def _behind_armor(game: Delve, foe: Foe, damage: int) -> int:
    is_bare = foe.stunned or foe.chilled or foe.wet or _is_wet(game, foe)
    return 0 if is_bare else min(foe.breed.number("armored"), damage - 1)


def _soak_through(game: Delve, foe: Foe, _: Cell) -> None:
    if _is_wet(game, foe):
        soak(game, foe)


def _behind_guards(game: Delve, foe: Foe, damage: int) -> int:
    return (damage - 1) * (len(game.foes_within(foe.cell, _GUARD_RANGE)) > 1)


def calls_at(foe: Foe) -> int:
    """The Hp at which it next calls for help, if that is over 0."""
    if "calls" not in foe.breed.parts:
        return 0
    return foe.max_hit_points - foe.breed.number("every", USUAL_WOUNDS) * (foe.calls + 1)


def _call(game: Delve, foe: Foe) -> None:
    """After each so many wounds, so that the helpers have an end."""
    kind, count = foe.breed.parts["calls"]
    while foe.hit_points <= calls_at(foe):
        foe.calls += 1
        cells = _behind_the_hero(game, foe)
        came = [*filter(None, (game.spawn(foe, kind, cells) for _ in range(int(count))))]
        for helper in came:
            helper.is_extra = True
        if came:
            game.tell("{monster} calls {name}.", foe, name=some(len(came), kind))


def _behind_the_hero(game: Delve, foe: Foe) -> list[Cell]:
    """Places for a helper, the best first: near the hero, on the side away from its caller."""
    stage, here = game.stage, game.hero.cell
    floor = joined_cells(foe.cell, lambda it: stage.bears(foe, it) and may_enter(game, foe, it))
    return sorted(
        floor, key=lambda it: (abs(it.steps_to(here) - _HELPERS_RANGE), -it.steps_to(foe.cell), it)
    )


def _fall(game: Delve, boss: Foe) -> None:
    servants = game.foes_posted_in(game.stage.room_at(boss.post))
    if any(foe.is_boss for foe in servants):
        return
    if words := " ".join(
        filter(None, [boss.breed.word("epitaph"), "The rest flee." * bool(servants)])
    ):
        game.tell("{name}", name=words)
    for foe in servants:
        dismiss(game, foe)
    if game.is_dealt and not game.stage.terms.last:
        offer_forms(game)


def _number(usual: int, most: int = 9, least: int = 1) -> Usage:
    return Usage((range(least, most + 1),), (str(usual),))


_LEAVING = Usage((tuple(LEAVINGS),))
_GAIT = Usage(group="gait", note="It walks towards you, as most do.")
_GAITS = {
    Gait.CHASES: "",
    Gait.KEEPS_AWAY: "It keeps its distance while it has friends.",
    Gait.ROOTED: "It never walks.",
    Gait.SWIMS: "It never leaves the water.",
}
# fmt: off
TRAITS.update({
    **{str(gait): Trait(note, _GAIT) for gait, note in _GAITS.items()},
    "flies": Trait("It flies."),
    "fast": Trait(
        "It takes {0} steps a turn.", _number(2, 4, 2), pace=lambda _, it: it.breed.number("fast")
    ),
    "slow": Trait("It walks every other turn.", pace=lambda game, _: game.turns % 2),
    "darts": Trait(
        "In water it takes {0} steps a turn.", _number(3, 4, 2),
        pace=lambda game, it: it.breed.number("darts") if _is_wet(game, it) else 1,
    ),
    "stalks": Trait(
        "It cannot move while in line with you; else it takes {0} steps.", _number(3, 4),
        pace=_unwatched,
    ),
    "pack": Trait("It waits for its pack to close in.", pace=_wait_for_the_pack),
    "hides": Trait("It lies in wait in grass, unseen but in a sealed room.", pace=_lie_in_wait),
    "hears": Trait("It aims even round a corner."),
    "mobs": Trait(
        "That is {0} more for each other monster beside you.", _number(1), fury=_mob,
        cause="in a mob",
    ),
    "flanks": Trait(
        "That is {0} more, unless the cell behind you is a wall, a boulder or a gap.", _number(2),
        fury=_at_an_open_back, cause="at your open back",
    ),
    "lurks": Trait(
        "That is {0} more from water.", _number(2),
        fury=lambda game, it: it.breed.number("lurks") * _is_wet(game, it), cause="from water",
    ),
    "feeds": Trait("Each bite heals it by {0}.", _number(1), on_bite=_feed),
    "shield": Trait(
        "Its shield stops blows from the front, unless it is stunned. Turning takes it a turn.",
        instead=_turn_slowly, on_step=_face_forward,
    ),
    "splits": Trait("It splits in two when a weapon cuts it.", on_struck=_split),
    "spiny": Trait(
        "It pricks for {0} whoever strikes it from beside it.", _number(1), on_struck=_prick
    ),
    "mends": Trait(
        f"Each turn it mends by {{0}} a hurt monster within {_MENDING_RANGE} steps.", _number(1),
        instead=_mend,
    ),
    "rallies": Trait(f"Other monsters within {RALLY_RANGE} steps of it hit for 1 more."),
    "armored": Trait(
        "Each wound over 1 is {0} less, unless it is stunned, wet or chilled.", _number(1),
        absorbs=_behind_armor, on_step=_soak_through,
    ),
    "guarded": Trait(
        f"No wound does more than 1 while another monster is within {_GUARD_RANGE} steps of it.",
        absorbs=_behind_guards,
    ),
    "proof": Trait("It is proof against {0}.", Usage((("fire", "lightning", "gas"),))),
    "dies-in-water": Trait("Water kills it.", on_step=_soak_through, on_soaked=_go_out),
    "trail": Trait("It leaves {0} where it walks.", _LEAVING, on_step=_leave_a_trail),
    "bursts": Trait("It bursts into {0} when it dies.", _LEAVING, on_death=_burst),
    "calls": Trait(
        usage=Usage((Takes.MONSTER, range(1, 10)), ("1",), note="Wounded, it calls {1} of {0}."),
        on_wounded=_call,
    ),
    "yields": Trait(
        "It gives up a sealed fight once its side is down to {0}, if they all would.", _number(1)
    ),
    "boss": Trait(
        "You cannot push or stun a boss, and when one falls the rest flee.", on_death=_fall
    ),
})
# fmt: on
USAGES = {
    **COMMON_PARTS,
    **{word: it.usage._replace(note=it.note or it.usage.note) for word, it in TRAITS.items()},
    "verb": Usage((Takes.WORDS,), note="Its bite in messages, such as nips."),
    "role": Usage((ROLES,)),
    "every": Usage((range(1, 1000),), needs=("calls",), note="It calls at each {0} Hp lost."),
    "epitaph": Usage((Takes.PROSE,), note="What is said when it falls."),
}
