"""How a Delve or an adventure ended, as a picture to share."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from sixrooms.app import art
from sixrooms.app.frame import BOLD, DIM, PLAIN, Colour, Frame, Line, Style
from sixrooms.app.text import printable, shortened, width, wrapped
from sixrooms.app.widgets.pager import paragraph
from sixrooms.grammar import counted, listed, one
from sixrooms.rogue.engine.game import TWIST_OF_FATE, Game, Outcome
from sixrooms.rogue.engine.sight import seen_monsters
from sixrooms.rogue.level.cues import paragraphs
from sixrooms.rogue.level.faces import Tone
from sixrooms.rogue.level.geometry import Rect
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.recording.recap import End, Recap
from sixrooms.rogue.rulebooks.by_name import is_delve
from sixrooms.rogue.rulebooks.delve import delve_facts
from sixrooms.rogue.views.cards.card import framed
from sixrooms.rogue.views.cards.emblems import emblem
from sixrooms.rogue.views.cards.snapshot import snapshot
from sixrooms.rogue.views.recap import honours, who_played

_TOMBSTONE = (
    "    ▄▄███████▄▄     ",
    "  ▄█████████████▄   ",
    "  ███████████████   ",
    "  ███████████████   ",
    "  ████████████▀██   ",
    "  ███████████▄▀██   ",
    " ▄█████████████▄█▄  ",
)
_AMULET = (
    "  °  ▀▄      ▄▀     ",
    "       ▀▄  ▄▀    ·  ",
    "  ·    ▄████▄       ",
    "     ▄██▀▀▀▀██▄   ° ",
    "     ██      ██     ",
    " °   ▀██▄▄▄▄██▀  ·  ",
    "       ▀████▀       ",
)
_CUP = (
    "  °  ▄▄▄▄▄▄▄▄▄▄     ",
    "   █▀██████████▀█ · ",
    "   █ ██████████ █   ",
    "    ▀▀████████▀▀  ° ",
    " ·      ▀██▀        ",
    "        ▄██▄     ·  ",
    "      ████████      ",
)
_GEM = "▄██▄", "████", "▀██▀"
_CARVED = Style(bold=True, reverse=True, ink=235)
_SHADES = {Tone.GROWTH: art.LEAF, Tone.WATER: art.WATER, Tone.FROST: art.ICE, Tone.STONE: art.FLAME}
_SCENE_ROWS, _WORDS_COL, _MARGIN = 9, 24, 2
_BOON = Style(Colour.MAGENTA)
_HONOUR = Style(Colour.YELLOW)
_PAPER = 233
_EMBLEM_COLS, _MOMENT_COLS, _STUMP_COLS = 9, 20, 12
_MOST_LEVELS = 12  # More have no track.


class _Level(NamedTuple):
    name: str
    shades: art.Shades


def put_ending(page: Frame, game: Game, recap: Recap, end: End, last_words: str) -> None:
    """It leaves the last two rows for the keys. The picture gives way to the words."""
    levels, is_won = _levels(game, recap), game.outcome is Outcome.WON
    rows, cols = page.rows - 2, page.cols - 2 * _MARGIN * (page.cols == art.PAGE_COLS)
    how = last_lines(last_words, cols, 3)
    if is_won or game.killer == TWIST_OF_FATE:
        told = paragraphs(victory_words(game) if is_won else game.story.ending)
        how = [line for each in told for line in ("", *wrapped(each, cols))][1:]
    is_large = page.cols == art.PAGE_COLS and _SCENE_ROWS + len(how) + 8 <= rows
    headline, figures = _headline(game, len(levels)), _figures(game, recap)
    boons = game.hero.boons if is_delve(game) else ()
    track = _track(levels, game.depth, is_won, cols, is_large)
    words: list[Line] = [((0, line, BOLD if is_large else PLAIN),) for line in how]
    names = paragraph(f"Boons: {listed([*boons])}.", cols, _BOON) if boons else []
    who = [f"{who_played(end)}.", *honours(recap, end)] if end.hero else []
    played = paragraph(printable(" ".join(who)), cols, _HONOUR) if who else []
    if not is_large:
        rule = _first_sentences(end.about_killer, cols, rows)
        heading = paragraph(" ".join(headline), cols, BOLD)
        lines = _fitted(
            [heading, words, played, track, names, rule, paragraph(figures, cols)], rows
        )
        page.lines[: len(lines)], page.cursor = lines, (lines.index(heading[0]), 0)
        return
    below, emblems = Frame(rows - _SCENE_ROWS, page.cols), _emblems(boons, cols)
    words += _first_sentences(
        end.about_killer, cols, below.rows - len(track + words + played + names)
    )
    words += played
    if len(track + words + emblems + names) + 3 <= below.rows:
        names = emblems + names
    art.put_lines(below, 0, _MARGIN, _fitted([track, words, names], below.rows))
    ground = levels[game.depth - 1].shades if levels else art.LEAF
    page.lines[:-2] = _scene(game, ground, headline, figures) + art.backed(below, lambda *_: _PAPER)
    page.cursor = _SCENE_ROWS - 2, _WORDS_COL


def _first_sentences(text: str, cols: int, rows: int) -> list[Line]:
    """As many whole ones as fit."""
    while text and len(lines := paragraph(printable(text), cols, DIM)) > rows:
        text = "".join(text.rpartition(". ")[:2]).rstrip()
    return lines if text else []


def last_lines(words: str, cols: int, rows: int) -> list[str]:
    """As many of the last sentences as are whole in so many rows."""
    while len(lines := wrapped(words, cols)) > rows and ". " in words:
        words = words.partition(". ")[2]
    return lines[-rows:]


def victory_words(game: Game) -> str:
    return game.story.ending or (
        game.rules.lore.victory if game.hero.has_amulet else "You have won."
    )


def _fitted(parts: Sequence[list[Line]], rows: int) -> list[Line]:
    """Spaced out as far as there is room. Of the first two some is better than none."""
    kept: list[list[Line]] = []
    for index, part in enumerate(parts):
        if part and (len(part) <= rows or index < 2):
            kept.append(part[:rows])
            rows -= len(kept[-1])
    return [line for index, part in enumerate(kept) for line in [()] * (index < rows) + part]


def _emblems(boons: Sequence[str], cols: int) -> list[Line]:
    pictures = [
        art.shifted(art.shaded(*emblem(Kind.BOON, name)), col)
        for col, name in zip(range(0, cols - _EMBLEM_COLS + 2, _EMBLEM_COLS), boons, strict=False)
    ]
    return [sum(row, ()) for row in zip(*pictures, strict=True)]


def _headline(game: Game, levels: int) -> list[str]:
    """In parts, between which a line may end."""
    if game.outcome is Outcome.WON:
        who = f"The {game.options.hero}" if game.options.hero else "You"
        what = printable(game.story.title) or "the Delve" * _is_for_the_amulet(game)
        return [f"{who} won {what}".rstrip()]
    where = f"on level {game.depth}" + f" of {levels}" * (levels > 1)
    if game.killer == TWIST_OF_FATE:
        return ["The story ends", where]
    return [f"Killed by {one(game.killer or 'mishap')}", where]


def _figures(game: Game, recap: Recap) -> str:
    kills = sum(stay.kills for stay in recap.stays)
    figures = [counted(game.turns, "turn"), *[counted(kills, "kill")] * bool(kills)]
    is_practice = game.practice and not is_delve(game)  # There it is said with the rank.
    return ", ".join([*figures, f"{game.hero.gold} gold", *["practice"] * is_practice])


def _is_for_the_amulet(game: Game) -> bool:
    """Whether the game ends where the Delve does, and not at an end of its file's own."""
    if not is_delve(game) or game.story.ending or any(plan.last for plan in game.levels_ahead):
        return False
    last = len(delve_facts().regions) * delve_facts().levels_in_region
    return game.depth == last or (game.depth < last and not game.stage.terms.last)


def _levels(game: Game, recap: Recap) -> list[_Level]:
    """From the first to the last. None, if the game has no end that is near."""
    if _is_for_the_amulet(game):
        facts = delve_facts()
        regions = (_Level(it.name, _SHADES[it.tone]) for it in facts.regions)
        return [level for level in regions for _ in range(facts.levels_in_region)]
    ahead = game.levels_ahead
    names = {stay.depth: stay.name for stay in recap.stays} | {game.depth: game.level_name}
    last = game.depth + len(ahead)
    if last > _MOST_LEVELS or not (ahead[-1].last if ahead else game.stage.terms.last):
        return []
    return [_Level(names.get(depth, ""), art.GOLD) for depth in range(1, last + 1)]


def _scene(game: Game, ground: art.Shades, headline: list[str], figures: str) -> list[Line]:
    frame = Frame(_SCENE_ROWS, art.PAGE_COLS)
    cols = frame.cols - _WORDS_COL
    frame.put(_SCENE_ROWS - 1, _WORDS_COL, figures, DIM)
    if game.outcome is Outcome.DIED:
        is_slain, cols = game.killer != TWIST_OF_FATE, cols - _MOMENT_COLS - 1
        word = art.shaded(art.lettering("SLAIN" if is_slain else "LOST"), art.BLOOD)
        hero = f"A {game.options.hero or 'hero'}".upper()
        _put_grave(frame, ("HERE LIES", hero) if is_slain else ("HERE ENDS", "THE TALE"), ground)
        moment = framed(_last_moment(game), _SCENE_ROWS - 1, _MOMENT_COLS)
        art.put_lines(frame, 0, frame.cols - _MOMENT_COLS, moment)
    else:
        word, is_amulet = art.shaded(art.lettering("VICTORY"), art.GOLD), _is_for_the_amulet(game)
        art.put_lines(frame, 1, _MARGIN, art.shaded(_AMULET if is_amulet else _CUP, art.GOLD))
        art.put_lines(frame, 4, _MARGIN + 8, art.shaded(_GEM if is_amulet else (), art.BLOOD))
    art.put_lines(frame, 1, _WORDS_COL, word)
    lines = [line for part in headline for line in paragraph(part, cols, BOLD)][:2]
    art.put_lines(frame, _SCENE_ROWS - 1 - len(lines), _WORDS_COL, lines)
    return art.backed(frame, art.brick_at)


def _put_grave(frame: Frame, epitaph: tuple[str, str], ground: art.Shades) -> None:
    stone = art.shaded(_TOMBSTONE, art.STEEL)
    for row, text in enumerate(("†", *epitaph), 1):
        (_, _, style), *_ = stone[row]
        stone[row] += ((3, f"{text:^13}", _CARVED._replace(paper=style.ink)),)
    art.put_lines(frame, 1, _MARGIN, stone)
    frame.put(_SCENE_ROWS - 1, 0, "▄▄███████████████████▄▄", ground.style(3))


def _last_moment(game: Game) -> list[Line]:
    """Six cells by three, with the hero and, if it is near enough, the killer."""
    here = game.hero.cell
    killers = [it.cell for it in seen_monsters(game) if it.kind == game.killer]
    row, col = min(killers, key=here.steps_to, default=here)
    top = min(max((here.row + row) // 2 - 1, here.row - 2), here.row)
    left = min(max((here.col + col) // 2 - 2, here.col - 5), here.col)
    return art.shifted(snapshot(game, Rect(top, left, top + 2, left + 5)), 1)


def _track(
    levels: Sequence[_Level], depth: int, is_won: bool, cols: int, is_named: bool
) -> list[Line]:
    """A tile for each level, lit as far as the hero came."""
    if len(levels) < 2:
        return []
    frame, each = Frame(3 if is_named else 1, cols), min(cols // len(levels), 18)
    for number, level in enumerate(levels, 1):
        colour, inks = level.shades
        if number == depth:
            style = Style(colour, bold=True, reverse=True, ink=16, paper=inks[0])
        elif number < depth:
            style = Style(colour, reverse=True, ink=16, paper=inks[2])
        else:
            style = Style(dim=True, ink=245, paper=236)
        mark = "·" if number > depth else "" if number < depth else "♦" if is_won else "†"
        for row, text in enumerate((str(number), mark) if is_named else (str(number),)):
            frame.put(row, (number - 1) * each, f"{text:^{each - 1}}", style)
    _put_names(frame, levels, depth, each)
    return art.shifted(frame.lines, (cols - each * len(levels) + 1) // 2)


def _put_names(frame: Frame, levels: Sequence[_Level], depth: int, each: int) -> None:
    """Where they would be cut to stumps, only the level that the hero came to is named."""
    runs = [(it, each * len([*run])) for it, run in groupby(levels)]
    if any(span <= min(width(it.name), _STUMP_COLS) for it, span in runs):
        (name, shades), cols = levels[depth - 1], each * len(levels) - 1
        name = shortened(printable(name), cols)
        col = (depth - 1) * each + (each - 1 - width(name)) // 2
        frame.put(2, min(max(col, 0), cols - width(name)), name, shades.style())
        return
    col = 0
    for (name, shades), span in runs:
        style = shades.style() if col < depth * each else DIM
        name = shortened(printable(name), span - 1)
        frame.put(2, col + (span - 1 - width(name)) // 2, name, style)
        col += span
