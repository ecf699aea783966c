"""The help screen, with the keys in force and the legend, and the message log."""

from functools import partial
from itertools import zip_longest

from sixrooms.app.frame import PLAIN, Line, Style
from sixrooms.app.screen import Screen
from sixrooms.app.widgets.pager import Pager, labelled, paragraph, text_pager
from sixrooms.rogue.controls import Command
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.story.quest import own_goal
from sixrooms.rogue.level.cues import paragraphs
from sixrooms.rogue.level.faces import FACES, HERO, ITEM_FACES, SENSED_MAGIC, Tone
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.rulebooks.by_name import is_delve, rank_in
from sixrooms.rogue.session.session import Session
from sixrooms.rogue.views.map_lines import HERO_STYLE, MONSTER_STYLE, STYLES, WISP, WISP_STYLE
from sixrooms.rogue.views.status import ALARM
from sixrooms.rogue.views.whole_level.figures import MARK

_MOVES = {
    "{move}": "move; so do the arrows and number pad",
    "{run}": "run; so does Shift with an arrow",
}
_DOES = {
    Command.DOWN: "walk to the stairs; on them, go down",
    Command.DOWN_HERE: "on the stairs, go down",
    Command.UP: "with the Amulet, go up the stairs",
    Command.EXPLORE: "explore",
    Command.LOOK: "look at what is in sight",
    Command.SURVEY: "list it, with directions",
    Command.FIGHT: "strike a monster beside you",
    Command.ATTACK: "go for the nearest enemy",
    Command.SHOOT: "shoot again, at the nearest in line",
    Command.REST: "rest and search; hold it to heal",
    Command.PACK: "your pack",
    Command.USE: "eat, drink, read, wear, zap",
    Command.THROW: "throw or shoot",
    Command.MESSAGES: "past messages",
    Command.QUIT: "quit; the game is kept",
}
_IN_THE_DELVE = {
    **dict.fromkeys((Command.UP, Command.SHOOT, Command.ATTACK), ""),
    Command.LOOK: "look: the whole rule of anything",
    Command.FIGHT: "go for the nearest enemy",
    Command.REST: "wait a turn",
    Command.PACK: "your pack, and your boons",
    Command.USE: "drink, read, throw, wield",
    Command.THROW: "throw a flask",
    Command.OWN_MOVE: "your own move, in a direction",
    Command.TAKE: "choose at a shrine or a shop",
}
_LEGEND_COL = 52


def help_screen(session: Session) -> Screen:
    rank = rank_in(session.game)
    title = "Keys and characters" + f", at rank {rank}" * (rank is not None)
    return Pager(title, partial(_help_lines, session), session.bindings)


def message_log(session: Session) -> Screen:
    entries = session.messages.log[::-1] or ["Nothing has happened yet."]
    return text_pager("Messages, the latest first", entries, session.bindings)


def _legend(game: Game, is_close_up: bool) -> list[tuple[str, Style, str]]:
    """What adventures add is listed where the level has it, and first."""
    codes = set("".join(game.stage.remembered))
    faces = [face for face in FACES.values() if face.note and face.code in codes]
    lacking = {
        ITEM_FACES[kind]
        for kind in (Kind.FOOD, Kind.WAND, Kind.RING, Kind.BOON, Kind.ARMOR)
        if kind not in game.rules.lexicon.names
    }
    lacking |= {SENSED_MAGIC} if ITEM_FACES[Kind.WAND] in lacking else set()
    faces += [
        face
        for face in FACES.values()
        if not face.note and face.tone != Tone.PLAIN and face not in lacking
    ]
    names = {"amulet": "prize"} if own_goal(game) else {}
    if is_close_up:
        from sixrooms.rogue.views.closeup.legend import legend  # Rogue has no use for it.

        return legend(game, {it: names.get(it.name, it.name) for it in faces if it.code in codes})
    return [
        (HERO, HERO_STYLE, "you"),
        (game.rules.lore.letters, MONSTER_STYLE, "monsters"),
        *[(MARK, ALARM, "hit next turn"), (WISP, WISP_STYLE, "a wisp")] * is_delve(game),
        ("- |", PLAIN, "walls"),
        (". #", PLAIN, "floor, hallway"),
        *((face.glyph, STYLES[face.tone], names.get(face.name, face.name)) for face in faces),
    ]


def _commands(session: Session) -> dict[Command, str]:
    game, does = session.game, dict(_DOES)
    if not session.recorder:
        does[Command.QUIT] = "quit"
    if is_delve(game):
        does |= _IN_THE_DELVE
    if own_goal(game):
        does |= {Command.UP: ""}
    return {command: does[command] for command in does if does[command]}


def _goal(game: Game) -> str:
    story, goal = game.story, own_goal(game)
    told = [] if story.goal else paragraphs(story.intro)
    return " ".join(filter(None, [goal, *told])) or game.rules.lore.goal


def _help_lines(session: Session, cols: int) -> list[Line]:
    game, bindings = session.game, session.bindings
    rows = [(bindings.fill(keys), does) for keys, does in _MOVES.items()]
    rows += [(bindings.labels(command), does) for command, does in _commands(session).items()]
    rows.insert(7, (bindings.fill("{zoom} {overview}"), "close up or not; the whole map"))
    if game.rules.has_save_points:
        rows[-2:-2] = [(bindings.fill("{keep} {reload}"), "keep a save point; reload (practice)")]
    if game.stage.terms.puzzle:
        rows[2:2] = [(bindings.fill("{undo} {restart}"), "undo a move; restart the level")]
    indent = max(len(label) for label, _ in rows) + 3
    keys = labelled(rows, indent, cols, margin=1)
    side_by_side = cols >= _LEGEND_COL + 20
    col = _LEGEND_COL if side_by_side else 1
    legend: list[Line] = [
        ((col, glyph, style), (col + 5, name, PLAIN))
        for glyph, style, name in _legend(game, session.view.is_close_up)
    ]
    if side_by_side:
        table = [left + right for left, right in zip_longest(keys, legend, fillvalue=())]
    else:
        table = [*keys, (), *legend]
    goal = paragraph(_goal(game), cols)
    if rank := game.options.rank:
        from sixrooms.rogue.views.cards.ranks import rules_in_force  # And so the Delve.

        table = [*paragraph(f"Rank {rank}: {rules_in_force(rank)}", cols), (), *table]
    return [*goal, (), *table] if own_goal(game) else [*table, *goal]
