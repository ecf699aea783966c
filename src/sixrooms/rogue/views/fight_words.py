"""The forecast in words, which both views show: what each enemy does, and what each move brings."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from sixrooms.app.frame import BOLD, DIM, PLAIN, Colour, Line, Style
from sixrooms.app.text import shortened, width, wrapped
from sixrooms.grammar import counted, sentence
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.naming import the_monster
from sixrooms.rogue.engine.sight import seen_monsters
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.foresight.forecast import Fate, Forecast, Preview
from sixrooms.rogue.foresight.lookout import nearby_monsters
from sixrooms.rogue.level.geometry import Cell, Direction
from sixrooms.rogue.level.ground import PERSON
from sixrooms.rogue.rulebooks.by_name import is_delve
from sixrooms.rogue.views.map_lines import WISP, WISP_STYLE
from sixrooms.rogue.views.prompting import Prompting
from sixrooms.rogue.views.sights import name_of, way_to, what_stands_on

DOOMED = "†"
WARDED = "◊"
WISP_TOKEN = WISP_STYLE._replace(ink=16, paper=86)

_Entry = list[tuple[str, Style]]
HARMFUL = Style(Colour.RED, bold=True, ink=167)  # Light enough for those who see no red.
_DAMAGE = re.compile(r"\b(for (?:up to )?\d+\b)(?! turn)")
_TOLL = re.compile(r"(\bok|DIE|-\d+( ward|\+\d+)?)$")
_SAFE = Style(Colour.GREEN)
_PERSON = Style(Colour.GREEN, bold=True, reverse=True, ink=16, paper=120)
_NOBODY = "hits nobody"
_GAP = 2
_WIDE = 60


def has_danger(forecast: Forecast) -> bool:
    moves = forecast.waiting, *forecast.steps.values()
    return bool(forecast.marks) or any(each.wounds or each.warded for each in moves)


def choices(game: Game, forecast: Forecast) -> list[tuple[Direction | None, str]]:
    """What each step and waiting would cost, while there is danger."""
    if not has_danger(forecast):
        return []
    told: list[tuple[Direction | None, str]] = []
    for way in Direction.NORTH, Direction.WEST, Direction.SOUTH, Direction.EAST:
        if step := forecast.steps.get(way):
            target = game.hero.cell.step(way)
            struck = [target] if target in forecast.intents else []
            is_from_afar = step.hero == game.hero.cell or target.step(way) in step.fates
            struck = struck or [*step.fates] * is_from_afar
            blow = "finish " if forecast.doomed.intersection(struck) else "attack "
            catches = is_delve(game) and game.wisp and game.wisp.cell == step.hero
            told.append((way, ("catch " if catches else blow * bool(struck)) + toll(step)))
    return [*told, (None, f"wait {toll(forecast.waiting)}")]


def toll(preview: Preview, ward: str = " ward") -> str:
    """`ok` means unhurt, so a wound shows even if it is healed at once."""
    if preview.is_fatal:
        return "DIE"
    if preview.wounds:
        return f"-{min(preview.wounds, 99)}" + f"+{preview.healed}" * bool(preview.healed)
    return f"-{preview.warded}{ward}" if preview.warded else "ok"


def enemies(game: Game) -> list[Monster]:
    """Those that have marked first, and then the nearest that are awake."""
    near = {*nearby_monsters(game)}
    return sorted(
        (it for it in seen_monsters(game) if it in near or it.threatens),
        key=lambda it: (not it.threatens, it.is_helpless, it.cell.steps_to(game.hero.cell)),
    )


def fight_lines(
    game: Game,
    prompting: Prompting,
    forecast: Forecast,
    cols: int,
    rows: range,
    style_of: Callable[[Monster], Style],
) -> list[Line]:
    """In the fewest of these numbers of rows that leaves nothing out."""
    previews = prompting.previews
    if previews is None:
        entries = _intents(game, forecast, style_of) + _wisp(game)
    else:
        entries = _outcomes(game, previews)
        pieces = [piece for entry in entries for piece in _in_lines(entry, cols)]
        if len(entries) < len(pieces) <= rows[-1]:
            return [line for piece in pieces for line in _laid_out([piece], [(0, 0)], cols, 1)]
    if not (entries or prompting.passages or game.questions):  # A box would cover half of it.
        entries = _people(game)
    widths = [sum(width(text) for text, _ in entry) for entry in entries]
    for count in (min(each, len(entries)) for each in rows):
        if all(places := _places(widths, cols, count)):
            return _laid_out(entries, places, cols, count)
    more = " +{} more" if cols >= _WIDE else " +{}"
    places = _places(widths, cols - len(more), count)
    lines = _laid_out(entries, places, cols - len(more), count)
    more = more.format(places.count(None))
    return [*lines[:-1], (*lines[-1], (cols - len(more), more, BOLD))] if lines else []


def with_tolls_in_colour(hints: Line) -> Line:
    return tuple(
        (col, text, _SAFE if text.endswith("ok") else HARMFUL)
        if _TOLL.search(text)
        else (col, text, style)
        for col, text, style in hints
    )


def _intents(game: Game, forecast: Forecast, style_of: Callable[[Monster], Style]) -> list[_Entry]:
    """Like enemies that do the same share a line."""
    groups: dict[tuple[str, str], list[Monster]] = {}
    for monster in enemies(game):
        key = monster.title or monster.kind, forecast.intents[monster.cell]
        groups.setdefault(key, []).append(monster)
    entries, names = [], Counter(name for name, _ in groups)
    for (name, intent), (first, *others) in groups.items():
        if others:
            name, intent = f"{counted(len(others) + 1, name)}:", f"each {intent}"
        elif names[name] > 1 and _DAMAGE.search(intent):  # Or it could be taken for its twin.
            name += f", {way_to(game, first.cell)} of you,"
        head = [(f" {first.letter} ", style_of(first)), (f" {name} ", BOLD)]
        entries.append([*head, *_with_numbers_in_red(intent, DIM if first.is_helpless else PLAIN)])
    return sorted(entries, key=_urgency)


def _wisp(game: Game) -> list[_Entry]:
    if not (is_delve(game) and (wisp := game.wisp)):
        return []
    name = f" wisp, under {cover}, " if (cover := what_stands_on(game, wisp.cell)) else " wisp "
    return [[(f" {WISP} ", WISP_TOKEN), (name, BOLD), (f"{wisp.gist}.", PLAIN)]]


def _people(game: Game) -> list[_Entry]:
    """They are all drawn alike, so in peace those in the hero's room are named, nearest first."""
    stage, here = game.stage, game.hero.cell
    near = [it for it in stage.beneath if stage.room_at(it) == stage.room_at(here)]
    return [
        [
            (f" {PERSON.glyph} ", _PERSON),
            (f" {sentence(name_of(game, cell))} ", BOLD),
            (way_to(game, cell), DIM),
        ]
        for cell in sorted(near, key=here.steps_to)
        if stage.memory_of(cell) is PERSON
    ]


def _urgency(entry: _Entry) -> tuple[bool, bool]:
    """Harm comes first, and then harm that is being made ready."""
    return all(style is not HARMFUL for _, style in entry), "damage" not in entry[-1][0]


def _with_numbers_in_red(intent: str, style: Style) -> _Entry:
    parts = _DAMAGE.split(intent)
    return [(part, HARMFUL if number % 2 else style) for number, part in enumerate(parts)]


def _outcomes(game: Game, previews: Mapping[Direction, Preview]) -> list[_Entry]:
    entries = []
    for way, preview in previews.items():
        told = [
            _fate(game, cell, fate, cell in preview.dead) for cell, fate in preview.fates.items()
        ]
        if steps := preview.hero.steps_to(game.hero.cell):
            told.insert(0, f"you go {counted(steps, 'cell')}")
        healed = f" and regain {preview.healed}" * bool(preview.healed)
        cost = f"you lose {preview.wounds}{healed}; " * bool(preview.wounds)
        cost = "you DIE; " if preview.is_fatal else cost
        words = f"{'; '.join(told) or _NOBODY}."  # Last, since a long line loses its end.
        entries.append([(f"{way.name.capitalize()}: ", BOLD), (cost, HARMFUL), (words, PLAIN)])
    entries.sort(key=lambda entry: entry[-1][0].startswith(_NOBODY))
    return entries or [[("It would do nothing from here.", DIM)]]


def _in_lines(entry: _Entry, cols: int) -> list[_Entry]:
    """Its last words run on, indented, where it is too long for one."""
    *head, (words, style) = entry
    indent = " " * sum(width(text) for text, _ in head)
    first, *more = wrapped(words, max(cols - len(indent), cols // 2))
    return [[*head, (first, style)], *([(indent + it, style)] for it in more)]


def _fate(game: Game, cell: Cell, fate: Fate, dies_later: bool) -> str:
    monster = game.stage.monsters[cell]
    name = the_monster(monster).removeprefix("the ")
    if fate.dies:
        falls = game.stage.ground_at(fate.cell).is_gap and not monster.flies
        return f"{name} {'falls in' if falls else 'dies'}"
    happenings = [
        f"-{fate.loss}" * bool(fate.loss),
        f"flies {cell.steps_to(fate.cell)}" * (fate.cell != cell),
        "stunned" * fate.stunned,
    ]
    otherwise = "is hit" + ", for no damage" * game.rules.is_certain
    told = ", ".join(filter(None, happenings)) or otherwise
    return f"{name} {told}" + ", then dies" * dies_later


def _places(widths: Sequence[int], cols: int, rows: int) -> list[tuple[int, int] | None]:
    """Down and then across, in columns where they fit. None for each that finds no room."""
    places: list[tuple[int, int] | None] = []
    ends, stop = [0] * rows, cols // 2 if len(widths) <= 2 * rows else 0
    for needs in widths:
        start = min(stop, cols - needs)
        starts = [end and max(end + _GAP, start) for end in ends]
        col = min(starts, default=None)
        if col is None or (col and col + needs > cols):
            places.append(None)
        else:
            places.append((row := starts.index(col), col))
            ends[row] = col + needs
    return places


def _laid_out(
    entries: Sequence[_Entry], places: Sequence[tuple[int, int] | None], cols: int, rows: int
) -> list[Line]:
    lines: list[Line] = [()] * rows
    for entry, place in zip(entries, places, strict=True):
        if not place:
            continue
        row, col = place
        for text, style in entry:
            if text and (cols - col > 3 or width(text) <= cols - col):
                lines[row] += ((col, text := shortened(text, cols - col), style),)
                col += width(text)
    return lines
