"""The pack, and the menus for using, throwing and dropping what is in it."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from sixrooms.app.frame import BOLD, DIM, Line
from sixrooms.app.keys import QUIT_KEYS
from sixrooms.app.screen import DONE, Answer, Deed, Screen, replace
from sixrooms.app.widgets.menu import LETTERS, Entry, Menu
from sixrooms.app.widgets.pager import Pager, paragraph
from sixrooms.grammar import sentence
from sixrooms.rogue.engine.actions import Action, Drop, Throw, Use
from sixrooms.rogue.engine.events import question_in
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.naming import item_name, item_note
from sixrooms.rogue.engine.rules import Handling
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.level.geometry import Direction
from sixrooms.rogue.level.kinds import KIND_ORDER, Kind
from sixrooms.rogue.rulebooks.by_name import is_delve
from sixrooms.rogue.screens.aiming import WhichWay
from sixrooms.rogue.screens.menus.card_menus import DeedMenu, PackMenu, ThingMenu
from sixrooms.rogue.session.session import Session

DROP_KEY = "d"
_DISCOVERIES_KEY = "D"
_MORE_KEY = "M"
SLOT_KEYS = [key for key in LETTERS if key not in (_DISCOVERIES_KEY, _MORE_KEY)]
_PINNED_KEYS = "1379"  # For things whose letters belong to a later page. These do not browse.
_WHERE_USED = {Kind.WEAPON: " (in hand)", Kind.ARMOR: " (worn)", Kind.RING: " (worn)"}


def pack_menu(session: Session) -> Screen:
    game = session.game
    known = replace(Pager("Discoveries", partial(_discoveries, game), session.bindings))
    extra = Entry(_DISCOVERIES_KEY, game.rules.lore.discoveries_label, lambda: known, style=DIM)
    items, pinned = _by_kind(game.hero.belongings), game.hero.equipment
    return _item_menu(session, "Your pack", items, partial(_what_to_do, session), [extra], pinned)


def use_menu(session: Session) -> Screen | None:
    items = _by_kind(
        [item for item in session.game.hero.belongings if _handling(session, item).verb]
    )
    if not items:
        session.say("You have nothing to use.")
        return None
    return _item_menu(session, "Use what?", items, partial(_use, session), [])


def throw_menu(session: Session) -> Screen | None:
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
    return SLOT_KEYS[item.slot % len(SLOT_KEYS)]


def _handling(session: Session, item: Item) -> Handling:
    return session.game.rules.lore.handling(session.game, item)


def _by_kind(items: Iterable[Item]) -> list[Item]:
    return sorted(items, key=lambda item: (KIND_ORDER[item.kind], item.slot))


def _item_menu(
    session: Session,
    title: str,
    items: list[Item],
    then: Callable[[Item], Answer],
    extras: list[Entry],
    pinned: Sequence[Item] = (),
    page: int = 0,
) -> Screen:
    """A thing keeps its letter while it is carried; when letters run out, pages begin.

    What is `pinned` heads the first page.
    """
    pages = sorted({item.slot // len(SLOT_KEYS) for item in items}) or [0]
    own = [item for item in items if item.slot // len(SLOT_KEYS) == pages[page]]
    head = pinned if page == 0 else ()
    shown = [*head, *(item for item in own if item not in head)]
    entries = [_entry(session.game, item, partial(then, item)) for item in shown]
    for index, item in enumerate(head):
        if item not in own:
            entries[index] = entries[index]._replace(key=_PINNED_KEYS[index])
    if len(pages) > 1:
        turn = partial(
            _item_menu, session, title, items, then, extras, pinned, (page + 1) % len(pages)
        )
        more = f"more (page {page + 1} of {len(pages)})"
        entries.append(Entry(_MORE_KEY, more, lambda: replace(turn()), style=DIM))
    entries += extras
    if not is_delve(session.game):
        return Menu(title, entries, session.bindings)
    menu = ThingMenu if len(entries) == len(shown) else PackMenu
    return menu(session, title, entries, shown)


def _entry(game: Game, item: Item, deed: Deed) -> Entry:
    note = item_note(game, item)
    return Entry(letter_of(item), _label(game, item), deed, note, f"{sentence(note)}.")


def _label(game: Game, item: Item) -> str:
    where = _WHERE_USED[item.kind] if item in game.hero.equipment else ""
    return item_name(game, item) + where


def _what_to_do(session: Session, item: Item) -> Answer:
    game = session.game
    options: list[tuple[str, str, Deed]] = []
    if verb := _handling(session, item).verb:
        options.append(("e", verb, partial(_use, session, item)))
    if _handling(session, item).throwable:
        options.append(("t", "throw", partial(_throw, session, item)))
    options.append((DROP_KEY, "drop", partial(_perform, session, Drop(item))))
    detail = f"{sentence(item_note(game, item))}."
    entries = [Entry(*option, detail=detail) for option in options]
    back = replace(pack_menu(session))
    title = sentence(_label(game, item))
    if is_delve(game):
        return replace(DeedMenu(session, title, entries, [item], back))
    return replace(Menu(title, entries, session.bindings, back))


def _perform(session: Session, action: Action) -> Answer:
    session.perform(action)
    return DONE


def _throw(session: Session, item: Item) -> Answer:
    question = f"Which way does the {item.name} fly?"
    return replace(WhichWay(session, question, partial(Throw, item)))


def _use(session: Session, item: Item) -> Answer:
    def use_on(target: Item | Direction | str) -> Answer:
        return _perform(session, Use(item, target))

    if (handling := _handling(session, item)).aimed:
        return replace(
            WhichWay(session, f"{sentence(handling.verb)} which way?", partial(Use, item))
        )
    if not (question := question_in(session.perform(Use(item)))):
        return DONE
    title, items, words = question
    if items:
        return replace(_item_menu(session, title, _by_kind(items), use_on, []))
    entries = [
        Entry(word[1] if key in QUIT_KEYS else key, word, partial(use_on, word))
        for key, word in words
    ]
    return replace(Menu(title, entries, session.bindings))


def _discoveries(game: Game, cols: int) -> list[Line]:
    lines: list[Line] = []
    for heading, entries in game.rules.lore.discoveries(game).items():
        lines += paragraph(heading, cols, BOLD)
        lines += [line for entry in entries for line in paragraph(f"  {entry}", cols)]
    return lines
