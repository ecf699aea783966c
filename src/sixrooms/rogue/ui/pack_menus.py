"""The pack, and the menus for using, throwing and dropping what is in it."""

from collections.abc import Callable, Sequence
from functools import partial

from sixrooms.rogue.content.items import WANDS, WEAPONS
from sixrooms.rogue.content.kinds import KIND_ORDER, Kind
from sixrooms.rogue.content.monsters import MONSTERS
from sixrooms.rogue.engine.actions import Action, Drop, Throw, Use
from sixrooms.rogue.engine.events import What
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.scrolls import unidentified
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.ui import names
from sixrooms.rogue.ui.item_notes import EFFECTS, item_note
from sixrooms.rogue.ui.modes import Choice, Mode, Reading, Step, WhichWay
from sixrooms.rogue.ui.session import Session
from sixrooms.rogue.ui.words import VERBS
from sixrooms.terminal.frame import BOLD, DIM, Line
from sixrooms.terminal.keys import QUIT_KEYS
from sixrooms.terminal.menus import LETTERS, Entry, paragraph

_DISCOVERIES_KEY = "D"
_MORE_KEY = "M"
_SLOT_KEYS = [key for key in LETTERS if key not in (_DISCOVERIES_KEY, _MORE_KEY)]
_PINNED_KEYS = "1379"  # For things whose letters belong to a later page. These do not browse.
_WHERE_USED = {Kind.WEAPON: " (in hand)", Kind.ARMOR: " (worn)", Kind.RING: " (worn)"}


def pack_menu(session: Session) -> Mode:
    game = session.game
    known = Reading(session, "Discoveries", partial(_discoveries, game))
    extra: Entry[Step] = Entry(
        _DISCOVERIES_KEY, "what you have discovered", lambda: known, style=DIM
    )
    items = _by_kind(game.hero.belongings)
    pinned = game.hero.equipment if session.bindings.on_terminal else []
    return _item_menu(session, "Your pack", items, partial(_what_to_do, session), [extra], pinned)


def use_menu(session: Session) -> Mode | None:
    items = _by_kind([item for item in session.game.hero.belongings if item.kind in VERBS])
    if not items:
        session.say("You have nothing to use.")
        return None
    return _item_menu(session, "Use what?", items, partial(_use, session), [])


def throw_menu(session: Session) -> Mode | None:
    hero = session.game.hero
    items = [item for item in hero.belongings if item.kind is Kind.WEAPON]
    if not items:
        session.say("You have no weapon to throw.")
        return None
    items.sort(key=lambda item: (not WEAPONS[item.name].bundled, item is hero.weapon, item.slot))
    return _item_menu(session, "Throw or shoot what?", items, partial(_throw, session), [])


def _by_kind(items: list[Item]) -> list[Item]:
    return sorted(items, key=lambda item: (KIND_ORDER[item.kind], item.slot))


def _item_menu(
    session: Session,
    title: str,
    items: list[Item],
    then: Callable[[Item], Mode | None],
    extras: list[Entry[Step]],
    pinned: Sequence[Item] = (),
    page: int = 0,
) -> Mode:
    """A thing keeps its letter while it is carried; when letters run out, pages begin.

    What is `pinned` heads the first page.
    """
    pages = sorted({item.slot // len(_SLOT_KEYS) for item in items}) or [0]
    own = [item for item in items if item.slot // len(_SLOT_KEYS) == pages[page]]
    head = pinned if page == 0 else ()
    entries = [
        _entry(session.game, item, partial(then, item))
        for item in (*head, *(item for item in own if item not in head))
    ]
    for index, item in enumerate(head):
        if item not in own:
            entries[index] = entries[index]._replace(key=_PINNED_KEYS[index])
    if len(pages) > 1:
        turn = partial(
            _item_menu, session, title, items, then, extras, pinned, (page + 1) % len(pages)
        )
        entries.append(Entry(_MORE_KEY, f"more (page {page + 1} of {len(pages)})", turn, style=DIM))
    return Choice(session, title, entries + extras)


def _entry(game: Game, item: Item, step: Step) -> Entry[Step]:
    note = item_note(game, item)
    key = _SLOT_KEYS[item.slot % len(_SLOT_KEYS)]
    return Entry(key, _label(game, item), step, note, f"{names.sentence(note)}.")


def _label(game: Game, item: Item) -> str:
    where = _WHERE_USED[item.kind] if item in game.hero.equipment else ""
    return names.item_name(game, item) + where


def _what_to_do(session: Session, item: Item) -> Mode:
    game = session.game
    options: list[tuple[str, str, Step]] = []
    if item.kind in VERBS:
        verb = VERBS[item.kind][item in game.hero.equipment]
        options.append(("e", verb, partial(_use, session, item)))
    if item.kind is Kind.WEAPON:
        options.append(("t", "throw", partial(_throw, session, item)))
    options.append(("d", "drop", partial(_perform, session, Drop(item))))
    detail = f"{names.sentence(item_note(game, item))}."
    entries = [Entry(*option, detail=detail) for option in options]
    return Choice(session, names.sentence(_label(game, item)), entries, back=pack_menu(session))


def _perform(session: Session, action: Action) -> None:
    session.perform(action)


def _throw(session: Session, item: Item) -> Mode:
    question = f"Which way does the {item.name} fly?"
    return WhichWay(session, question, lambda way: session.perform(Throw(item, way)))


def _use(session: Session, item: Item) -> Mode | None:
    game = session.game
    if item.kind is Kind.WAND and (WANDS[item.name].aimed or not game.knows(item)):
        return WhichWay(session, "Zap which way?", lambda way: session.perform(Use(item, way)))
    if all(event.what is not What.MUST_CHOOSE for event in session.perform(Use(item))):
        return None
    if item.name == "genocide":
        return _genocide_menu(session, item)
    title = "Identify what? (Esc keeps the scroll.)"
    choices = _by_kind(unidentified(game))
    return _item_menu(session, title, choices, lambda it: _perform(session, Use(item, it)), [])


def _genocide_menu(session: Session, scroll: Item) -> Mode:
    entries: list[Entry[Step]] = [
        Entry(
            kind[1] if row.letter in QUIT_KEYS else row.letter,
            kind,
            partial(_perform, session, Use(scroll, kind)),
        )
        for kind, row in sorted(MONSTERS.items(), key=lambda pair: pair[1].letter)
        if kind not in session.game.extinct
    ]
    return Choice(session, "Wipe out what? (Esc keeps the scroll.)", entries)


def _discoveries(game: Game, cols: int) -> list[Line]:
    lines: list[Line] = []
    for kind, looks in game.looks.items():
        known = [name for each, name in game.known if each is kind]
        lines += paragraph(f"{kind.capitalize()}s: {len(known)} of {len(looks)} known", cols, BOLD)
        for name in known:
            lines += paragraph(f"  {name} ({looks[name]}): {EFFECTS[kind][name]}", cols)
    return lines
