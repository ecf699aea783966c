"""The list of a file's comments."""

from functools import partial

from sixrooms.app.screen import Screen
from sixrooms.app.text import printable, shortened
from sixrooms.app.widgets.menu import Entry, SearchedMenu
from sixrooms.rogue.editor.screens.asking import option
from sixrooms.rogue.editor.screens.texts.writing import Writing
from sixrooms.rogue.editor.state import EditorState
from sixrooms.rogue.editor.text.comments import Comment, comment_above, comments_in, with_comment

_NOTE = "A comment is for whoever reads the file. Players never see it."


def comment_list(state: EditorState) -> Screen:
    def entry(comment: Comment) -> Entry:
        text = printable(" ".join(comment.text.split())) or "#"
        opened = partial(_write, state, f"The comment on line {comment.lines.start}", comment)
        return option(shortened(text, 60), f"line {comment.lines.start}", opened)._replace(
            detail=text
        )

    draft = state.layout.draft
    found = comments_in(state.layout, range(1, len(draft.lines) + 1))
    return SearchedMenu("Comments", [room_comment(state), *map(entry, found)])


def room_comment(state: EditorState) -> Entry:
    comment = comment_above(state.layout, state.site.line)
    title = f"The comment above room {state.spot.room + 1}"
    return option("comment on the room", _NOTE, partial(_write, state, title, comment))


def _write(state: EditorState, title: str, comment: Comment) -> Screen:
    written = partial(with_comment, state.layout, comment)
    return Writing(state, title, _NOTE, comment.text, written)
