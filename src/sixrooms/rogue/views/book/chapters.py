"""What each chapter lists, and the page for each thing in it."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from sixrooms.app import art
from sixrooms.app.frame import BOLD, DIM, PLAIN, Line, Style
from sixrooms.app.widgets.pager import paragraph
from sixrooms.grammar import counted, sentence
from sixrooms.rogue.book import contents, specimens
from sixrooms.rogue.book.book import RANK_RULES, TOP_RANK, Book, Chapter, Mention, Standing
from sixrooms.rogue.book.contents import Subject
from sixrooms.rogue.book.feats import FEATS
from sixrooms.rogue.engine.naming import item_note
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.rulebooks.delve import delve_heroes
from sixrooms.rogue.views.cards.card import GILT, Words
from sixrooms.rogue.views.cards.emblems import emblem
from sixrooms.rogue.views.cards.heroes import portrait
from sixrooms.rogue.views.cards.medals import medal
from sixrooms.rogue.views.cards.ranks import rank_tile
from sixrooms.rogue.views.cards.snapshot import empty_room, snapshot
from sixrooms.rogue.views.closeup.figures import token_style
from sixrooms.rogue.views.closeup.tiles import SIZES
from sixrooms.rogue.views.recap import local_time

PICTURE_ROWS, PICTURE_COLS = 18, 50

_MOST_RESULTS, _RESULT_COL, _RULE_COL = 3, 11, 4


class Page(NamedTuple):
    picture: Sequence[Line]
    text: Sequence[Words]  # Paragraphs.
    foot: str = ""
    retold: Sequence[str] = ()  # What the picture says, for a window that is too small for it.


class Topic(NamedTuple):
    name: str
    page: Callable[[], Page]
    badge: Words = "", PLAIN
    is_had: bool = True
    note: str = ""  # Under its name in the list.


class Section(NamedTuple):
    title: str
    topics: Sequence[Topic]
    unmet: int = 0


class Contents(NamedTuple):
    sections: Sequence[Section]
    had: int
    total: int
    verb: str  # For what is had.

    @property
    def topics(self) -> list[Topic]:
        return [topic for section in self.sections for topic in section.topics]


def _heroes(book: Book) -> Contents:
    def topic(hero: str) -> Topic:
        best = book.standing(hero, max(book.ranks_won(hero), default=0))
        note = f"won rank {best.rank}" if book.ranks_won(hero) else _result(best)
        page = partial(_hero_page, book, hero)
        return Topic(sentence(hero), page, rank_tile(book, hero, best.rank), note=note)

    heroes = delve_heroes()
    won = sum(len(book.ranks_won(hero)) for hero in heroes)
    section = Section("", [*map(topic, heroes)])
    return Contents([section], won, len(heroes) * (TOP_RANK + 1), "ranks won")


def _hero_page(book: Book, hero: str) -> Page:
    top, tried = book.highest_open(hero), _ranks_tried(book, hero)[::-1][:_MOST_RESULTS]
    results = [(f"Rank {it.rank}: {_result(it)}", BOLD) for it in tried]
    results += [(f"A win at rank {top} opens rank {top + 1}.", DIM)] * (top < TOP_RANK)
    lines = [*art.shifted(portrait(hero), 1), ()]
    for row, (words, style) in enumerate(results, 0 if tried else 1):
        lines[row] += ((_RESULT_COL, words, style),)
    for rank, rule in enumerate(RANK_RULES):
        told = paragraph(rule, PICTURE_COLS - _RULE_COL, PLAIN if rank <= top else DIM)
        first, *rest = art.shifted(told, _RULE_COL)
        lines += [((0, *rank_tile(book, hero, rank)), *first), *rest]
    rules = [f"{rank}: {rule}" for rank, rule in enumerate(RANK_RULES)]
    return Page(lines, [], retold=[*(words for words, _ in results), "", *rules])


def _ranks_tried(book: Book, hero: str) -> list[Standing]:
    return [it for rank in range(TOP_RANK + 1) if (it := book.standing(hero, rank)).depth]


def _result(standing: Standing) -> str:
    if (turns := standing.turns_to_win) is None:
        return f"reached level {standing.depth}" if standing.depth else "not played yet"
    return f"won in {counted(turns, 'turn')}" if turns else "won"


def _met(
    subjects: Callable[[], Sequence[Subject]],
    chapter: Chapter,
    page_of: Callable[[Subject], Page],
    badge_of: Callable[[Subject], Words] | None,
    book: Book,
) -> Contents:
    def topic(subject: Subject, mention: Mention) -> Topic:
        def page() -> Page:
            return page_of(subject)._replace(foot=_credit("met", mention))

        return Topic(sentence(subject.name), page, badge_of(subject) if badge_of else ("", PLAIN))

    sections = []
    for title, run in groupby(subjects(), lambda it: it.section):
        found = [(it, book.mention(chapter, it.name)) for it in run]
        topics = [topic(it, mention) for it, mention in found if mention]
        sections.append(Section(title, topics, len(found) - len(topics)))
    return Contents(sections, sum(len(it.topics) for it in sections), len(subjects()), "met")


def _monster_page(subject: Subject) -> Page:
    game, foe = specimens.with_monster(subject.name, subject.region)
    aiming = specimens.with_monster_aiming(subject.name, subject.region)
    floor = aiming.stage.chambers[0].walls.inside
    picture = snapshot(aiming, floor, marks=aiming.rules.lore.marks(aiming))
    return Page(picture, [(game.rules.lore.monster_note(game, foe), PLAIN)])


def _monster_badge(subject: Subject) -> tuple[str, Style]:
    _, foe = specimens.with_monster(subject.name, subject.region)
    return f" {foe.letter} ", token_style(foe)


def _boon_page(subject: Subject) -> Page:
    note = item_note(specimens.bare_game(), Item(Kind.BOON, subject.name))
    picture, shades = emblem(Kind.BOON, subject.name)
    return Page(art.shaded(art.doubled(picture), shades), [(f"{sentence(note)}.", PLAIN)])


def _boon_badge(subject: Subject) -> Words:
    return " ♦ ", emblem(Kind.BOON, subject.name)[1].style()


def _room_page(subject: Subject) -> Page:
    game = specimens.with_room(subject.name, subject.region)
    walls = game.stage.chambers[0].walls
    rows, cols = walls.bottom + 1 - walls.top, walls.right + 1 - walls.left
    fitting = (
        it for it in SIZES if rows * it.rows <= PICTURE_ROWS and cols * it.cols <= PICTURE_COLS + 2
    )
    return Page(empty_room(game, walls, next(fitting, SIZES[-1])), [])


def _feats(book: Book) -> Contents:
    def topic(name: str) -> Topic:
        mention = book.mention(Chapter.FEAT, name)
        picture = medal(name, is_earned=bool(mention))
        foot = _credit("earned", mention) if mention else "not earned yet"
        page = Page(picture, [(FEATS[name].task, PLAIN)], foot)
        return Topic(name, lambda: page, (" ♦ ", GILT) if mention else (" · ", DIM), bool(mention))

    topics = [*map(topic, FEATS)]
    return Contents([Section("", topics)], sum(it.is_had for it in topics), len(topics), "earned")


def _credit(deed: str, mention: Mention) -> str:
    return f"first {deed} by the {mention.hero}, {local_time(mention.noted_at, '%Y-%m-%d')}"


CHAPTERS: dict[str, Callable[[Book], Contents]] = {
    "Heroes": _heroes,
    "Feats": _feats,
    "Monsters": partial(_met, contents.monsters, Chapter.MONSTER, _monster_page, _monster_badge),
    "Boons": partial(_met, contents.boons, Chapter.BOON, _boon_page, _boon_badge),
    "Rooms": partial(_met, contents.rooms, Chapter.ROOM, _room_page, None),
}
