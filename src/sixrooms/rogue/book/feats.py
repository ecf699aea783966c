"""Things worth doing once. Their names are stored, and so are never changed."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from sixrooms.rogue.book import contents
from sixrooms.rogue.book.book import TOP_RANK, Book, Chapter
from sixrooms.rogue.delve.catalogue import BOONS, HEROES
from sixrooms.rogue.delve.state import Delve
from sixrooms.rogue.engine.events import Event, EventKind
from sixrooms.rogue.engine.game import Outcome
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.ground import CHASM, LAVA, Ground
from sixrooms.rogue.recording.recap import Bout, Recap


class Occasion(NamedTuple):
    """How things stand after an action."""

    game: Delve
    events: Sequence[Event]
    recap: Recap
    book: Book

    def has(self, kind: EventKind) -> bool:
        return any(event.kind is kind for event in self.events)

    @property
    def slain(self) -> list[Monster]:
        return [it.monster for it in self.events if it.kind is EventKind.SLAIN and it.monster]

    @property
    def is_won(self) -> bool:
        return self.game.outcome is Outcome.WON


Test = Callable[[Occasion], bool]


class Feat(NamedTuple):
    task: str
    is_done: Test


def _fight_won(how: Callable[[Bout, Delve], bool]) -> Test:
    def test(now: Occasion) -> bool:
        bout = now.recap.bout
        return bout is not None and now.has(EventKind.FIGHT_WON) and how(bout, now.game)

    return test


def _fell_into(gap: Ground) -> Test:
    return lambda now: any(
        it.kind is EventKind.FELL and now.game.stage.ground_at(it.cells[0]) is gap
        for it in now.events
    )


def _was_killed_by_its_own(now: Occasion) -> bool:
    wounds = (it for it in now.events if it.kind is EventKind.WOUNDED)
    last_wounded_by = {it.monster: it.by for it in wounds}
    return any(last_wounded_by.get(foe) not in (None, foe) for foe in now.slain)


def _most_damage_to_one(now: Occasion) -> int:
    losses = Counter[Monster | None]()
    for event in now.events:
        losses[event.monster] += event.amount * (event.kind is EventKind.WOUNDED)
    return max(losses.values(), default=0)


def _left_a_level_unhurt(now: Occasion) -> bool:
    left = [stay for stay in now.recap.stays if stay.depth == now.game.depth - 1]
    is_known = now.has(EventKind.ARRIVED) and not now.recap.first_turn
    return is_known and any(not stay.damage for stay in left)


def _most_of_one_school(now: Occasion) -> int:
    schools = Counter(filter(None, (BOONS[name].school for name in now.game.hero.boons)))
    return max(schools.values(), default=0)


def _has_beaten_every_boss(now: Occasion) -> bool:
    bosses = (it.name for it in contents.monsters() if now.game.breeds[it.name].is_boss)
    return bool(now.slain) and all(now.book.mention(Chapter.BEATEN, name) for name in bosses)


FEATS = {
    "Clean hands": Feat(
        "Win a fight without striking a blow with your weapon.",
        _fight_won(lambda bout, _: not bout.has_struck),
    ),
    "Not a scratch": Feat(
        "Win a fight against five or more, and lose no Hp.",
        _fight_won(lambda bout, _: bout.foes >= 5 and not bout.was_hurt),
    ),
    "Short work": Feat(
        "Win a fight against three or more, within six turns.",
        _fight_won(lambda bout, game: bout.foes >= 3 and game.turns - bout.first_turn <= 6),
    ),
    "Like a rock": Feat(
        "Win a fight against three or more, and never leave the cell where it began.",
        _fight_won(lambda bout, _: bout.foes >= 3 and not bout.has_moved),
    ),
    "By a hair": Feat(
        "Win a fight with 1 Hp left.", _fight_won(lambda _, game: game.hero.hit_points == 1)
    ),
    "Friendly fire": Feat("Have one monster kill another.", _was_killed_by_its_own),
    "Three at a stroke": Feat(
        "See three monsters die in one turn.", lambda now: len(now.slain) > 2
    ),
    "Mind the gap": Feat("Send a monster into a chasm.", _fell_into(CHASM)),
    "Slag": Feat("Send a monster into lava.", _fell_into(LAVA)),
    "Wildfire": Feat(
        "Have three monsters burning at once.",
        lambda now: sum(foe.burning > 0 for foe in now.game.stage.monsters.values()) > 2,
    ),
    "Hammer blow": Feat(
        "Take 10 Hp from one monster in one turn.", lambda now: _most_damage_to_one(now) >= 10
    ),
    "Uncrowned": Feat("Slay a champion.", lambda now: any(foe.is_champion for foe in now.slain)),
    "Daredevil": Feat(
        "Win every fight of level 4 or a deeper one, the dares too.",
        _fight_won(lambda _, game: game.depth > 3 and not game.stage.pending),
    ),
    "Ghost": Feat("Go down from a level on which you took no damage.", _left_a_level_unhurt),
    "Deep pockets": Feat("Carry 200 gold.", lambda now: now.game.hero.gold >= 200),
    "Single-minded": Feat(
        "Hold four boons of one sort, such as fire.", lambda now: _most_of_one_school(now) >= 4
    ),
    "Matador": Feat(
        "Beat a boss, and lose no Hp.",
        _fight_won(lambda bout, _: bout.has_boss and not bout.was_hurt),
    ),
    "Big game": Feat("Beat every boss, in however many games.", _has_beaten_every_boss),
    "The Amulet": Feat("Win the Delve.", lambda now: now.is_won),
    "In a hurry": Feat(
        "Win within 1,800 turns.", lambda now: now.is_won and now.game.turns <= 1800
    ),
    "Full company": Feat(
        "Win with each of the heroes.",
        lambda now: now.is_won and all(map(now.book.ranks_won, HEROES)),
    ),
    "Rock bottom": Feat(
        f"Win at rank {TOP_RANK}.", lambda now: now.is_won and now.game.options.rank == TOP_RANK
    ),
}
