"""Running a file's events. What happens leaves signals on the stage, and they are heeded here."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from heapq import heappop, heappush

from sixrooms.rogue.engine.carrying import let_fall, take_one
from sixrooms.rogue.engine.events import EventKind
from sixrooms.rogue.engine.game import TWIST_OF_FATE, Asking, Game, Outcome
from sixrooms.rogue.engine.sight import look
from sixrooms.rogue.engine.story import changing
from sixrooms.rogue.engine.terrain.locks import close_name, name_in, open_cleared_rooms, open_name
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.level.cues import (
    Condition,
    Cue,
    Deed,
    Verb,
    When,
    folded,
    gold_in,
    ways_to_call,
)
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.kinds import Kind

_Index = dict[tuple[When, Hashable], list[int]]


def run_cues(game: Game) -> None:
    """In the file's order. `end_turn` lets those that have run, run again."""
    stage = game.stage
    _see_to_the_fallen(game)
    if stage.labels or stage.cues:
        open_cleared_rooms(game)
    if not stage.signals:
        return
    index, due, was_won = _indexed(game), list[tuple[int, str]](), game.outcome is Outcome.WON
    while (due or stage.signals) and game.outcome in (None, Outcome.WON if was_won else None):
        signals, stage.signals = dict.fromkeys(stage.signals), ()
        for when, about in signals:
            for entry in _called(game, index, when, about):
                heappush(due, entry)
        if due and _run(game, *heappop(due)):
            look(game)
    stage.signals = ()


def end_turn(game: Game) -> None:
    run_cues(game)
    game.stage.has_run = frozenset()


def answer(game: Game, number: int) -> None:
    """It takes no turn."""
    if not (game.questions and 0 <= number < len(game.questions[0].choices)):
        return
    asked, game.questions = game.questions[0], game.questions[1:]
    words, name = asked.choices[number]
    game.report(EventKind.CHOSE, name=words)
    if game.questions:
        _pose(game)
    if name:
        open_name(game, name, asked.room)


def carried(game: Game, subject: str) -> Item | None:
    """One in the pack rather than one in use."""
    wanted, hero = folded(subject), game.hero
    items = (*hero.pack, *hero.equipment)
    return next((it for it in items if wanted in ways_to_call(it.kind, it.name, it.title)), None)


def holds(game: Game, condition: Condition, room: int) -> bool:
    subject = condition.subject
    if not condition.is_carried:
        is_so = subject in game.open_names or name_in(subject, room) in game.stage.opened
    elif pieces := gold_in(subject):
        is_so = game.hero.gold >= pieces
    else:
        is_so = carried(game, subject) is not None
    return is_so != condition.is_denied


def _see_to_the_fallen(game: Game) -> None:
    stage = game.stage
    fallen, stage.fallen = stage.fallen, ()
    for monster in fallen:
        if monster.drops:
            item, monster.drops = changing.item_for(game, monster.drops), None
            # What went into a gap might come to rest on its far side.
            let_fall(stage, monster.cell if stage.is_open(monster.cell) else game.hero.cell, item)
            game.report(EventKind.LEFT_BEHIND, monster, item, routine=True)
        for name in ways_to_call(Kind.MONSTER, monster.kind, monster.title):
            stage.signal(When.KILL, name)


def _indexed(game: Game) -> _Index:
    index: _Index = defaultdict(list)
    for number, (room, cue) in enumerate(game.stage.cues):
        index[cue.when, _heeded_by(cue, room)].append(number)
    return index


def _heeded_by(cue: Cue, room: int) -> Hashable:
    if cue.when in (When.ENTER, When.STEP):
        return room
    return (
        name_in(cue.subject, room) if cue.when in (When.OPEN, When.CLOSE) else folded(cue.subject)
    )


def _called(game: Game, index: _Index, when: When, about: Hashable) -> Iterator[tuple[int, str]]:
    """Each cue by its number, with who speaks in it."""
    stage = game.stage
    if not isinstance(about, Cell):
        yield from ((number, "") for number in index[when, about])
    elif when is When.STEP:
        areas = (
            (number, stage.cues[number][1].area) for number in index[when, stage.room_at(about)]
        )
        yield from ((number, "") for number, area in areas if area and area.holds(about))
    else:
        name = stage.labels[about]
        lines = index[when, folded(name)]
        lines = [it for it in lines if stage.cues[it][0] == stage.room_at(about)] or lines
        if (number := next((it for it in lines if _may_run(game, it)), None)) is None:
            game.report(EventKind.SILENT, name=name)
        else:
            yield number, name


def _may_run(game: Game, number: int) -> bool:
    stage = game.stage
    room, cue = stage.cues[number]
    is_fresh = number not in stage.spent and number not in stage.has_run
    return is_fresh and all(holds(game, condition, room) for condition in cue.conditions)


def _run(game: Game, number: int, speaker: str) -> bool:
    if not _may_run(game, number):
        return False
    stage = game.stage
    room, cue = stage.cues[number]
    stage.has_run |= {number}
    stage.spent |= {number} if cue.happens_once else set()
    for deed in cue.deeds:
        _do(game, deed, room, speaker)
    if cue.brings_monsters:
        open_cleared_rooms(game)
        if stage.chambers[room].sealed and not stage.fight:
            stage.pending |= {room}
    return True


def _do(game: Game, deed: Deed, room: int, speaker: str) -> None:
    match deed.verb:
        case Verb.SAY:
            game.say(EventKind.SAID, deed.text, speaker)
        case Verb.ASK:
            _ask(game, Asking(speaker, deed.text, deed.choices, room))
        case Verb.OPEN:
            open_name(game, deed.text, room)
        case Verb.CLOSE:
            close_name(game, deed.text, room)
        case Verb.GIVE if deed.thing:
            game.rules.receive(game, changing.item_for(game, deed.thing))
        case Verb.TAKE:
            _take(game, deed.text)
        case Verb.REMOVE:
            changing.remove_person(game.stage, deed.text, room)
        case Verb.WIN | Verb.LOSE:
            _end(game, deed)
        case Verb.PAINT if deed.patch:
            changing.paint_patch(game, deed.patch)
        case Verb.PUT if deed.thing:
            changing.put_thing(game, deed.thing)
        case Verb.MOVE if deed.cell:
            changing.put_hero(game, deed.cell)


def _ask(game: Game, asking: Asking) -> None:
    game.questions += (asking,)
    if len(game.questions) == 1:
        _pose(game)


def _pose(game: Game) -> None:
    speaker, text, choices, _ = game.questions[0]
    numbered = (f"({number}) {choice.words}" for number, choice in enumerate(choices, 1))
    game.say(EventKind.POSED, " ".join([text, *numbered]), speaker)


def _take(game: Game, subject: str) -> None:
    hero = game.hero
    if pieces := gold_in(subject):
        pieces = hero.gold if folded(subject) == Kind.GOLD else min(pieces, hero.gold)
        hero.gold -= pieces
        item = Item(Kind.GOLD, "gold", pieces) if pieces else None
    elif item := carried(game, subject):
        if item.count == 1:
            hero.stop_using(item)
        item = take_one(hero, item)
    if item:
        game.report(EventKind.GAVE_UP, item=item)


def _end(game: Game, deed: Deed) -> None:
    is_won = deed.verb is Verb.WIN
    game.outcome, game.killer = (Outcome.WON, None) if is_won else (Outcome.DIED, TWIST_OF_FATE)
    game.story = game.story._replace(ending=deed.text or game.story.ending * is_won)
    game.questions = ()
    game.say(EventKind.ENDED, deed.text)
