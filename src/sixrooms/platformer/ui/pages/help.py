"""The help, which any key but an arrow closes."""

from sixrooms.app.frame import Frame
from sixrooms.app.keys import Key
from sixrooms.app.menus import Pages
from sixrooms.platformer.ui.controls import Controls
from sixrooms.platformer.ui.pages.page import Page
from sixrooms.platformer.ui.views.legend import help_lines


class Help(Page):
    def __init__(self, behind: Page, controls: Controls) -> None:
        self._controls = controls
        self._behind = behind
        self._text = Pages("How to play")

    def frame(self, rows: int, cols: int, unicode: bool) -> Frame:
        frame = self._text.frame(help_lines(self._controls, unicode, cols), rows, cols)
        frame.put_hints([("Esc", "back"), ("arrows", "scroll"), self._controls.hint("quit")])
        return frame

    def press(self, key: Key) -> Page:
        return self if self._text.scroll(self._controls.arrow(key)) else self._behind
