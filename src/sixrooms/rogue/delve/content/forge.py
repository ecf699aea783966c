"""The monsters of the Forge: lava, gates, and all of it together."""

from functools import partial

from sixrooms.rogue.delve.aiming import Line, all_round, hit_all, leaving, lob
from sixrooms.rogue.delve.bestiary import Breed, Gait
from sixrooms.rogue.delve.bosses import calls, falls
from sixrooms.rogue.delve.catalogue import Attack, Behaviour, declare_monster
from sixrooms.rogue.delve.state import Delve, Foe
from sixrooms.rogue.delve.wounds import hurt, slay
from sixrooms.rogue.engine.elements import kindle
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import Hazard

_breed = partial(Breed, region=3)


def _smoulder(game: Delve, cinder: Foe, start: Cell) -> None:
    if game.stage.ground_at(cinder.cell).conducts:
        slay(game, cinder, "{monster} hisses, and goes out.")
    elif start != cinder.cell:
        kindle(game, start)


def _scorch(game: Delve, cell: Cell) -> None:
    if cell != game.hero.cell:  # Or the blow would do more than its rule says.
        kindle(game, cell)


def _explode(game: Delve, exploder: Foe) -> None:
    leaving(_scorch)(game, exploder)
    if game.lives(exploder):
        slay(game, exploder, "{monster} blows up.")


def _row_of(cell: Cell) -> list[Cell]:
    return [Cell(cell.row, cell.col + aside) for aside in range(-3, 4)]


def _column_of(cell: Cell) -> list[Cell]:
    return [Cell(cell.row + aside, cell.col) for aside in range(-2, 3)]


def _prick(game: Delve, urchin: Foe) -> None:
    if urchin.cell.steps_to(game.hero.cell) == 1:
        hurt(game, 1, "{monster} pricks you for {amount}.", urchin)


declare_monster(
    "cinder",
    _breed(
        "c",
        hit_points=8,
        bite=3,
        shrugs_off=Hazard.FIRE,
        note="It hits for 3, leaves fire where it walks, is proof against it, and dies in water.",
    ),
    Behaviour(on_step=_smoulder),
)
declare_monster(
    "hammerer",
    _breed(
        "h",
        hit_points=10,
        note="It marks a T of five cells, and hammers them for 4.",
    ),
    Behaviour(attacks=(Attack(Line(3, wide=True), hit_all, 4, "hammers", "hammers"),)),
)
declare_monster(
    "exploder",
    _breed(
        "x",
        hit_points=7,
        note="It runs two steps a turn; next to you it marks all round itself, and blows up "
        "for 4, leaving fire.",
    ),
    Behaviour(pace=lambda *_: 2, attacks=(Attack(all_round, _explode, 4, "blasts", "blows up"),)),
)
declare_monster(
    "zealot",
    _breed(
        "z",
        hit_points=10,
        bite=2,
        rallies=True,
        note="It hits for 2, and every other monster within four steps of it hits for 1 more.",
    ),
    Behaviour(),
)
declare_monster(
    "oracle",
    _breed(
        "o",
        hit_points=6,
        gait=Gait.ROOTED,
        note="From its place it sears seven cells of your row for 3, and next time five of your "
        "column.",
    ),
    Behaviour(
        attacks=(
            Attack(lob(_row_of, 14), hit_all, 3, "sears", "sears a row"),
            Attack(lob(_column_of, 14), hit_all, 3, "sears", "sears a column"),
        )
    ),
)
declare_monster(
    "urchin",
    _breed(
        "u",
        hit_points=11,
        bite=2,
        note="It walks every other turn. It hits for 2, and pricks for 1 whoever strikes it "
        "from beside it.",
    ),
    Behaviour(pace=lambda game, _: game.turns % 2, on_struck=_prick),
)
declare_monster(
    "forgemaster",
    _breed(
        "F",
        hit_points=56,
        is_boss=True,
        bite=3,
        shrugs_off=Hazard.FIRE,
        note="His hammer covers a T, what he sears burns, and fire does him no harm. Each 7 Hp "
        "lost calls a cinder.",
    ),
    Behaviour(
        on_wounded=calls("cinder", 7),
        on_death=falls("His hammer falls for the last time."),
        attacks=(
            Attack(Line(3, wide=True), hit_all, 5, "hammers", "hammers", winds=True),
            Attack(lob(_row_of, 14), leaving(_scorch), 3, "sears", "sears a row", pause=4),
            Attack(all_round, hit_all, 4, "scythes", "sweeps all round", winds=True),
            Attack(lob(_column_of, 14), leaving(_scorch), 3, "sears", "sears a column", pause=4),
        ),
    ),
)
