"""The pack, and the menus for using, throwing and dropping what is in it."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from sixrooms.app.frame import BOLD, DIM, Line
from sixrooms.app.keys import QUIT_KEYS
from sixrooms.app.menus import LETTERS, Entry, paragraph
from sixrooms.rogue.engine.actions import Action, Drop, Throw, Use
from sixrooms.rogue.engine.events import EventKind
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.naming import item_name, item_note
from sixrooms.rogue.engine.rules import Handling
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.grammar import sentence
from sixrooms.rogue.level.kinds import KIND_ORDER, Kind
from sixrooms.rogue.ui.screens.modes import Choice, Mode, Reading, Step, WhichWay
from sixrooms.rogue.ui.session import Session

_DISCOVERIES_KEY = "D"
_MORE_KEY = "M"
_SLOT_KEYS = [key for key in LETTERS if key not in (_DISCOVERIES_KEY, _MORE_KEY)]
_PINNED_KEYS = "1379"  # For things whose letters belong to a later page. These do not browse.
_WHERE_USED = {Kind.WEAPON: " (in hand)", Kind.ARMOR: " (worn)", Kind.RING: " (worn)"}


def pack_menu(session: Session) -> Mode:
    game = session.game
    known = Reading(session, "Discoveries", partial(_discoveries, game))
    extra: Entry[Step] = Entry(
        _DISCOVERIES_KEY, game.rules.lore.discoveries_label, lambda: known, style=DIM
    )
    items = _by_kind(game.hero.belongings)
    pinned = game.hero.equipment if session.bindings.on_terminal else []
    return _item_menu(session, "Your pack", items, partial(_what_to_do, session), [extra], pinned)


def use_menu(session: Session) -> Mode | None:
    items = _by_kind(
        [item for item in session.game.hero.belongings if _handling(session, item).verb]
    )
    if not items:
        session.say("You have nothing to use.")
        return None
    return _item_menu(session, "Use what?", items, partial(_use, session), [])


def throw_menu(session: Session) -> Mode | None:
    hero = session.game.hero
    items = [item for item in hero.belongings if _handling(session, item).throwable]
    if not items:
        session.say("You have no weapon to throw.")
        return None
    items.sort(
        key=lambda item: (not _handling(session, item).missile, item is hero.weapon, item.slot)
    )
    return _item_menu(session, "Throw or shoot what?", items, partial(_throw, session), [])


def letter_of(item: Item) -> str:
    return _SLOT_KEYS[item.slot % len(_SLOT_KEYS)]


def _handling(session: Session, item: Item) -> Handling:
    return session.game.rules.lore.handling(session.game, item)


def _by_kind(items: Iterable[Item]) -> list[Item]:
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
    return Entry(letter_of(item), _label(game, item), step, note, f"{sentence(note)}.")


def _label(game: Game, item: Item) -> str:
    where = _WHERE_USED[item.kind] if item in game.hero.equipment else ""
    return item_name(game, item) + where


def _what_to_do(session: Session, item: Item) -> Mode:
    game = session.game
    options: list[tuple[str, str, Step]] = []
    if verb := _handling(session, item).verb:
        options.append(("e", verb, partial(_use, session, item)))
    if _handling(session, item).throwable:
        options.append(("t", "throw", partial(_throw, session, item)))
    options.append(("d", "drop", partial(_perform, session, Drop(item))))
    detail = f"{sentence(item_note(game, item))}."
    entries = [Entry(*option, detail=detail) for option in options]
    return Choice(session, sentence(_label(game, item)), entries, back=pack_menu(session))


def _perform(session: Session, action: Action) -> None:
    session.perform(action)


def _throw(session: Session, item: Item) -> Mode:
    question = f"Which way does the {item.name} fly?"
    return WhichWay(session, question, lambda way: session.perform(Throw(item, way)))


def _use(session: Session, item: Item) -> Mode | None:
    game = session.game
    if (handling := _handling(session, item)).aimed:
        return WhichWay(
            session,
            f"{sentence(handling.verb)} which way?",
            lambda way: session.perform(Use(item, way)),
        )
    if all(event.kind is not EventKind.MUST_CHOOSE for event in session.perform(Use(item))):
        return None
    title, items, words = game.rules.lore.question(game, item)
    if items:
        return _item_menu(
            session, title, _by_kind(items), lambda it: _perform(session, Use(item, it)), []
        )
    entries: list[Entry[Step]] = [
        Entry(
            word[1] if key in QUIT_KEYS else key, word, partial(_perform, session, Use(item, word))
        )
        for key, word in words
    ]
    return Choice(session, title, entries)


def _discoveries(game: Game, cols: int) -> list[Line]:
    lines: list[Line] = []
    for heading, entries in game.rules.lore.discoveries(game).items():
        lines += paragraph(heading, cols, BOLD)
        lines += [line for entry in entries for line in paragraph(f"  {entry}", cols)]
    return lines
