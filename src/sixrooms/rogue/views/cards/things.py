"""The Delve's things as cards, and the pack that holds them."""

from collections.abc import Sequence

from sixrooms.app import art
from sixrooms.app.frame import BOLD, DIM, PLAIN, Colour, Frame, Line, Style
from sixrooms.app.keys import Pick
from sixrooms.app.text import shortened, wrapped
from sixrooms.grammar import sentence
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.naming import item_note, noun
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.level.faces import ITEM_FACES
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.rulebooks.by_name import is_delve
from sixrooms.rogue.rulebooks.delve import delve_facts
from sixrooms.rogue.views.cards.card import GILT, KEY, Card, framed
from sixrooms.rogue.views.cards.emblems import emblem

_BARRED = Style(Colour.RED, bold=True)
_SLOT_ROWS, _SLOT_COLS = 6, 11
_NAME_COL, _RULE_COL = 4, 27


def card_of(game: Game, item: Item, key: str = "") -> Card:
    picture, shades = emblem(item.kind, item.name)
    name = f"{ITEM_FACES[item.kind].glyph} {name_of(game, item)}"
    card = Card(name, art.shaded(picture, shades), [(_rule(game, item), PLAIN)], key=key)
    if not item.price:
        return card
    price = f"{delve_facts().price_of(game, item)} gold"
    if not (why := hindrance(game, item)):
        return card._replace(foot=(price, GILT))
    return card._replace(picture=art.shaded(picture, art.ASH), foot=(f"{price}: {why}", _BARRED))


def purse_card(game: Game) -> Card:
    hero, size = game.hero, delve_facts().pack_size
    room = size - sum(item.kind is not Kind.KEY for item in hero.pack)
    text = [
        (f"{hero.gold} gold", GILT),
        (f"{hero.hit_points} of {hero.max_hit_points} Hp", PLAIN),
        (f"{room} of {size} slots free", PLAIN),
    ]
    return Card("You have", art.shaded(*emblem(Kind.GOLD, "")), text)


def hindrance(game: Game, item: Item) -> str:
    """Why the thing cannot be had, if it cannot."""
    facts = delve_facts()
    if (lack := facts.price_of(game, item) - game.hero.gold) > 0:
        return f"{lack} short"
    return "" if facts.can_be_had(game, item) else "pack full"


def put_pack(
    page: Frame, bottom: int, game: Game, things: Sequence[tuple[str, Item]], chosen: int
) -> int:
    """The slots, then each thing by its key, then the boons, as fully as they fit.

    Gives the row below them, or 0 if the things' rules alone are too long.
    """
    entries = [
        _entry(game, item, page.cols, key, index == chosen)
        for index, (key, item) in enumerate(things)
    ]
    listed = [line for entry in entries for line in entry]
    slots, (boons, names) = _slots(game, things, chosen, page.cols), _boons(game, page.cols)
    for above, below in ((slots, boons), (slots, names), ([], names), ([], [])):
        lines = [*above, *listed, *below]
        if len(lines) < bottom and page.cols >= art.PAGE_COLS:
            art.put_lines(page, 1, 0, lines)
            page.cursor = 1 + len(above) + sum(map(len, entries[:chosen])), 1
            for index, entry in enumerate(entries):
                top = 1 + len(above) + sum(map(len, entries[:index]))
                page.offer(Pick(index), top, 0, len(entry), page.cols)
            return 1 + len(lines)
    return 0


def name_of(game: Game, item: Item) -> str:
    name = item.name if item.kind is Kind.BOON else noun(game, item.kind, item.name)
    name = f"{item.damage_bonus:+} " * bool(item.damage_bonus) + name
    return f"{item.title} ({name})" if item.title else sentence(name)


def _rule(game: Game, item: Item) -> str:
    return f"{sentence(item_note(game, item))}."


def _entry(game: Game, item: Item, cols: int, key: str = "", chosen: bool = False) -> list[Line]:
    colour = emblem(item.kind, item.name)[1].colour
    name = shortened(name_of(game, item), _RULE_COL - _NAME_COL - 3)
    head: Line = (
        (1, key, KEY),
        (_NAME_COL, ITEM_FACES[item.kind].glyph, Style(colour, bold=True)),
        (_NAME_COL + 2, name, BOLD._replace(reverse=chosen)),
    )
    first, *rest = (
        ((_RULE_COL, it, PLAIN),) for it in wrapped(_rule(game, item), cols - _RULE_COL)
    )
    return [head + first, *rest]


def _slots(game: Game, things: Sequence[tuple[str, Item]], chosen: int, cols: int) -> list[Line]:
    """The hand, and apart from it the pack's slots. Keys take none."""
    frame = Frame(_SLOT_ROWS + 1, cols)
    held = [index for index, (_, item) in enumerate(things) if item is game.hero.weapon]
    packed = [index for index, (_, item) in enumerate(things) if item.kind is not Kind.KEY]
    contents = [next(iter(held), None), *(index for index in packed if index not in held)]
    for slot in range(1 + delve_facts().pack_size):
        if slot < len(contents) and (index := contents[slot]) is not None:
            key, item = things[index]
            face = art.shifted(art.shaded(*emblem(item.kind, item.name)), 2)
        else:
            key, index, face = "", None, [(), ((3, "empty", DIM._replace(ink=241)),)]
        foot = "" if slot else "in hand", PLAIN
        lines = framed(face, _SLOT_ROWS, _SLOT_COLS, is_chosen=index == chosen, key=key, foot=foot)
        art.put_lines(frame, 0, slot * _SLOT_COLS + 3 * bool(slot), lines)
    return frame.lines


def _boons(game: Game, cols: int) -> tuple[list[Line], list[Line]]:
    """With their rules, and by name alone."""
    if not (names := game.hero.boons if is_delve(game) else ()):
        return [], []
    rules = [line for name in names for line in _entry(game, Item(Kind.BOON, name), cols)]
    listed = wrapped(f"Boons: {', '.join(names)}.", cols - 1)
    return [((1, "─" * (cols - 2), DIM), (3, " Boons ", BOLD)), *rules], [
        ((1, text, PLAIN),) for text in listed
    ]
