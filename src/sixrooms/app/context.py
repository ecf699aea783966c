"""What a screen is handed: the store, the settings, and what it may know of its host."""

import time
from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from sixrooms.app.settings import Settings, read_settings
from sixrooms.store.store import Store


class Words(NamedTuple):
    text: str
    is_result: bool = False  # A result goes to stdout, and anything else to stderr.
    is_heading: bool = False


class Report:
    """What is printed once the screen has been given back."""

    def __init__(self) -> None:
        self._topics: dict[Hashable, Sequence[Words]] = {}

    def add(self, topic: Hashable, *words: Words) -> None:
        """Replaces what was said of that topic before."""
        self._topics.pop(topic, None)
        self._topics[topic] = words

    def __iter__(self) -> Iterator[Words]:
        """Headings are left out unless there are several."""
        words = [each for words in self._topics.values() for each in words]
        has_several = sum(each.is_heading for each in words) > 1
        for each in words:
            if each.is_heading and has_several:
                yield Words("")
            if has_several or not each.is_heading:
                yield each


class Context:
    def __init__(
        self,
        store: Store,
        settings: Settings | None = None,
        is_watched: bool = True,
        wants_json: bool = False,
    ) -> None:
        self.store = store
        if settings:
            self.settings = settings
        self.is_watched = is_watched  # If nobody watches, nothing is animated or asked twice.
        self.wants_json = wants_json
        self.report = Report()
        # The host keeps these two up to date.
        self.has_unicode = True
        self.tells_releases = False

    @cached_property
    def settings(self) -> Settings:
        """Finding the user's folder is slow, so a first frame does well to go without them."""
        return read_settings()

    def today(self) -> str:
        """The date in UTC."""
        return time.strftime("%Y-%m-%d", time.gmtime(time.time()))
