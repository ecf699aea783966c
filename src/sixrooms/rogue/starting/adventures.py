"""The adventures that we ship."""

import os
from functools import cache
from typing import NamedTuple

from sixrooms.files import asset_path
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.level.room import Story
from sixrooms.rogue.roomfile.tokens import comment_of
from sixrooms.rogue.starting.loading import load
from sixrooms.rogue.starting.recipes import Recipe, of_files


class Adventure(NamedTuple):
    name: str
    title: str
    about: str
    recipe: Recipe


def file_names() -> list[str]:
    """In the order to play them. A stored game of one has its file's name as its title."""
    return sorted(os.listdir(asset_path("adventures")))


def short_name(file_name: str) -> str:
    return file_name.removesuffix(".txt").partition("-")[2]


@cache
def adventure(file_name: str) -> Adventure:
    file = load(asset_path("adventures", file_name))
    title, about = (file.levels[0].story or Story()).title, comment_of(file.lines[0]).strip("# ")
    return Adventure(short_name(file_name), title, about, of_files([file], Options()))
