"""A screen takes keys and time, gives frames, and answers with what should be shown next."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from sixrooms.app.frame import Frame, Hint
from sixrooms.app.keys import Key

BUSY = 0.0  # The patience of a screen that has work to get on with.


class Screen(ABC):
    takes_text = False  # So that here the letter that quits is only a letter.

    @abstractmethod
    def frame(self, rows: int, cols: int) -> Frame: ...

    @abstractmethod
    def press(self, key: Key) -> "Answer": ...

    def tick(self, seconds: float) -> "Answer":
        """Time has passed. It may be less than the patience, since a key ends the wait."""
        return STAY

    @property
    def patience(self) -> float | None:
        """Seconds until it wants a tick; None if only a key changes it.

        While it is BUSY it gets many ticks between two frames, and should do little in each.
        """
        return None

    def enter(self) -> "Answer":
        """It has come to the top: it was opened, or the screens over it have closed."""
        return STAY

    def steers_by(self, key: Key) -> bool:
        """Such a key is taken even if it has been held since before this screen came to the top."""
        return False

    def buttons(self) -> Sequence[Hint]:
        """For a host with no keyboard, if a narrow frame's own hints would be too few."""
        return ()


class Activity(Screen):
    """A screen that can be quit, with all that is over it: a game, the editor, the home screen."""

    wants_key_releases = False

    def route(self, key: Key, top: Screen, is_held: bool) -> "Answer":
        """Sees each key before the top screen does, which may be this one. May raise HeldBack."""
        return top.press(key)

    def release(self, key: Key) -> None:
        """The key was let go. Only some terminals tell, and only while it is wanted."""

    def keep(self) -> bool:
        """Uses the store, just after a frame was painted. True if that frame is now out of date."""
        return False

    def interrupt(self) -> None:
        """The player cannot see the screen, or has been away from it."""

    def close(self, after_a_bug: bool) -> None:
        """Stores what is left, unless a bug may have spoilt it, and adds to the report."""


class HeldBack(Exception):
    """The key may be repeating by itself, and asks for what takes a press of its own."""


class Closes(Enum):
    NOTHING = auto()
    SCREEN = auto()
    ACTIVITY = auto()


class Answer(NamedTuple):
    closes: Closes
    opens: Screen | None


Deed = Callable[[], Answer]


def push(screen: Screen | None) -> Answer:
    return Answer(Closes.NOTHING, screen)


def replace(screen: Screen | None) -> Answer:
    return Answer(Closes.SCREEN, screen)


def leave_for(screen: Screen | None) -> Answer:
    return Answer(Closes.ACTIVITY, screen)


STAY = push(None)
DONE = replace(None)
LEAVE = leave_for(None)
