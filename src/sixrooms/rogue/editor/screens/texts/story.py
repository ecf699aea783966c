"""The ways to a story's pages: a room's events, what is said in them, and the file's monsters."""

from functools import partial

from sixrooms.app.screen import Screen
from sixrooms.app.text import printable, shortened
from sixrooms.app.widgets.menu import Entry, SearchedMenu
from sixrooms.errors import Refusal
from sixrooms.rogue.editor import phrases
from sixrooms.rogue.editor.level_view import LevelView
from sixrooms.rogue.editor.phrases import Goes, Phrase
from sixrooms.rogue.editor.screens.asking import ask, option
from sixrooms.rogue.editor.screens.texts.scripting import Scripting
from sixrooms.rogue.editor.screens.texts.writing import Writing
from sixrooms.rogue.editor.specimens import specimens
from sixrooms.rogue.editor.state import EditorState
from sixrooms.rogue.editor.text import script
from sixrooms.rogue.editor.text.script import Passage, Speech
from sixrooms.rogue.level.designs import Design
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.roomfile.outline import keyword_of
from sixrooms.rogue.roomfile.story.writing import cue_line
from sixrooms.rogue.roomfile.texts import plain_text
from sixrooms.rogue.views.map_lines import MONSTER_STYLE

PARAGRAPHS = "Each line is a paragraph."

_NEW_PARTS = (("hp", "6"), ("bite", "2"))


def events(view: LevelView) -> Screen:
    state = view.state

    def offered(line: str) -> list[Phrase]:
        every = phrases.event_phrases(state.layout, state.spot.level)
        whens = [it for it in every if it.goes is Goes.NEW_LINE]
        return [*every[len(whens) :], *whens] if keyword_of(line) == "on" else whens

    title = f"Events of {state.site.room.name or f'room {state.spot.room + 1}'}"
    return Scripting(
        view, title, script.events_of(state.layout, state.site), phrases.EVENT_AID, offered
    )


def event_options(view: LevelView) -> list[Entry]:
    state = view.state
    speeches = script.speeches_in(state.layout, [state.site])
    return [
        option(
            "events of the room",
            "What happens here, and when. E opens them.",
            partial(events, view),
        ),
        *(_speech_option(state, speech) for speech in speeches),
    ]


def talk_options(state: EditorState, person: str) -> list[Entry]:
    speeches = script.speeches_in(state.layout, state.preview.sites)
    own = [_speech_option(state, it) for it in speeches if script.is_talk_with(it.cue, person)]
    return own or [option("speech", "They say nothing yet.", partial(first_speech, state, person))]


def first_speech(state: EditorState, person: str) -> Screen:
    written = partial(script.with_first_speech, state.layout, state.site, person)
    note = f"{PARAGRAPHS} Afterwards, E adds conditions, gifts and questions."
    return Writing(state, f"What does {person} say?", note, "", written)


def monsters(view: LevelView) -> Screen:
    options = monster_options(view)
    return SearchedMenu("The file's monsters", options) if options[1:] else _ask_for_a_name(view)


def monster_options(view: LevelView) -> list[Entry]:
    layout = view.state.layout
    new = option("a new monster", "A kind of this file's own.", partial(_ask_for_a_name, view))
    return [
        new,
        *(
            option(
                f"edit the {design.name}",
                layout.draft.line(line).strip(),
                partial(monster, view, line),
                design.letter,
                MONSTER_STYLE,
            )
            for line, design in sorted(layout.file.designs.items())
        ),
    ]


def monster(view: LevelView, line: int) -> Screen:
    """The one that is declared on that line."""
    state = view.state
    passage = script.declaration_at(state.layout, line)
    assert passage

    def offered(line: str) -> list[Phrase]:
        return phrases.monster_phrases(state.layout, keyword_of(line) == "attack")

    aid, outcome = phrases.monster_aid(state.layout), partial(_described, state, passage)
    return Scripting(view, "A monster of this file's own", passage, aid, offered, outcome)


def _described(state: EditorState, passage: Passage) -> str:
    design = state.layout.file.designs.get(passage.first)
    kinds = (it for it in specimens(state.layout.story) if it.thing.kind is Kind.MONSTER)
    found = design and next((it for it in kinds if it.thing.name == design.name), None)
    return f"{found.glyph} {found.thing.name}: {found.note}" if found else ""


def _ask_for_a_name(view: LevelView) -> Screen:
    state = view.state

    def declare(typed: str) -> Screen:
        name = plain_text(typed).lower()
        if not (letters := [char for char in name if char.isalpha()]):
            raise Refusal("It needs a name, such as wight.")
        if any(design.name == name for design in state.layout.story.monsters):
            raise Refusal(f"The file has a {name} already.")
        taken = state.layout.file.meanings.lexicon.letters.values()
        cases = (case for char in letters for case in (char, char.upper()))
        letter = next((it for it in cases if it not in taken), letters[0])
        draft, line = script.with_design(state.layout, Design(name, letter, parts=_NEW_PARTS))
        state.change(draft)
        return monster(view, line)

    return ask(view, "What is the new kind of monster called?", "", declare)


def _speech_option(state: EditorState, speech: Speech) -> Entry:
    page, when = script.to_page(speech.text), cue_line(speech.cue._replace(deeds=())).rstrip(": ")
    start = shortened(printable(" ".join(page.split())), 30)
    written = partial(script.with_speech, state.layout, speech)
    opened = partial(Writing, state, f"What is said {when}", PARAGRAPHS, page, written)
    return option(f'"{start}"', when, opened)
