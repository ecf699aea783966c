"""The stack of screens. A host gives it keys and time, and takes frames from it."""

from sixrooms.app import keys
from sixrooms.app.frame import Frame
from sixrooms.app.keys import Key
from sixrooms.app.screen import BUSY, STAY, Activity, Answer, Closes, HeldBack, Screen, push


class App:
    def __init__(self, first: Screen) -> None:
        self.is_open = True
        self.top = first  # Once all have closed, it is the last that was shown.
        self._screens: list[Screen] = []
        self._activities: list[Activity] = []
        self._hold_is_over = True  # The key that is down opened a screen, or ran the command.
        self._open(first)

    @property
    def patience(self) -> float | None:
        return self.top.patience if self.is_open else None

    @property
    def wants_key_releases(self) -> bool:
        return bool(self._activities) and self._activities[-1].wants_key_releases

    def frame(self, rows: int, cols: int) -> Frame:
        return self.top.frame(rows, cols)

    def press(self, key: Key, is_held: bool = False) -> bool:
        """False if it was refused for being held: no key answers the question that it brought."""
        is_named = len(key) > 1
        if is_named and key.startswith(keys.RELEASED):
            if self._activities:
                self._activities[-1].release(key.removeprefix(keys.RELEASED))
            return True
        if is_held and self._hold_is_over and not self.top.steers_by(key):
            return False
        if is_named and key.startswith(keys.ALT) and not isinstance(self.top, Activity):
            self.press(keys.ESCAPE)  # More likely Esc, and a key close behind.
            return not self._screens or self.press(key.removeprefix(keys.ALT))
        top, activities, self._hold_is_over = self.top, self._activities, False
        try:
            answer = activities[-1].route(key, top, is_held) if activities else top.press(key)
        except HeldBack:
            self._hold_is_over = True
            return False
        if answer is not STAY:
            self._follow(answer)
        return True

    def tick(self, seconds: float) -> None:
        if self.patience is not None:
            self._follow(self.top.tick(seconds))

    def type(self, text: str) -> None:
        """Each character is a key, but for line ends, and its work is done before the next."""
        for character in text:
            if self._screens and character not in "\r\n":
                self.press(keys.from_character(character))
                while self.is_open and self.top.patience == BUSY:
                    self.tick(0)

    def show(self, screen: Screen) -> None:
        """Over the top screen, though no key asked for it."""
        self._follow(push(screen))

    def keep(self) -> bool:
        """True if the last frame is now out of date."""
        return bool(self._activities) and self._activities[-1].keep()

    def interrupt(self) -> None:
        if self._activities:
            self._activities[-1].interrupt()

    def close(self, after_a_bug: bool = False) -> None:
        while self._screens:
            self._close_top(after_a_bug)

    def _follow(self, answer: Answer) -> None:
        if answer == STAY:
            return
        self._hold_is_over = True
        if answer.closes is not Closes.NOTHING:
            closed = self._close_top()
            while answer.closes is Closes.ACTIVITY and self._screens:
                if isinstance(closed, Activity):
                    break
                closed = self._close_top()
        if answer.opens:
            self._open(answer.opens)
        elif self._screens:
            self.top = self._screens[-1]
            self._follow(self.top.enter())

    def _open(self, screen: Screen) -> None:
        self._screens.append(screen)
        self.top, self.is_open = screen, True
        if isinstance(screen, Activity):
            self._activities.append(screen)
        self._follow(screen.enter())

    def _close_top(self, after_a_bug: bool = False) -> Screen:
        screen = self._screens.pop()
        self.is_open = bool(self._screens)
        if isinstance(screen, Activity):
            self._activities.pop().close(after_a_bug)
        return screen
