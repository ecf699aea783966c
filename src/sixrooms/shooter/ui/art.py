"""Every ship's portrait. No two share a shape, so colour is never needed to tell them apart."""

from typing import NamedTuple

from sixrooms.shooter.mission import EnemyType
from sixrooms.terminal.frame import Colour

Picture = tuple[str, ...]


class Art(NamedTuple):
    """Pixels are half a cell high. The small forms are for windows much under 80x24."""

    colour: Colour
    pixels: Picture
    small_pixels: Picture
    letters: Picture
    small_letters: Picture


def _picture(text: str) -> Picture:
    """One word for each row, with dots for what is see-through."""
    return tuple(row.replace(".", " ") for row in text.split())


def _art(colour: Colour, pixels: str, small_pixels: str, letters: str, small_letters: str) -> Art:
    return Art(colour, *map(_picture, (pixels, small_pixels, letters, small_letters)))


SHIP = _art(
    Colour.CYAN,
    """
    ...#...
    ..###..
    #.###.#
    #######
    ##.#.##
    """,
    ".#. ### #.#",
    r"""
    ...A...
    |=/#\=|
    """,
    "/A\\",
)

ENEMIES = {
    EnemyType.DRONE: _art(
        Colour.GREEN,
        """
        #...#
        #####
        .###.
        ..#..
        """,
        "### .#.",
        r"""
        \===/
        .\v/.
        """,
        r"\v/",
    ),
    EnemyType.LEADER: _art(
        Colour.YELLOW,
        """
        #..#..#
        #######
        ##.#.##
        .#####.
        ...#...
        """,
        "#.#.# ##### .###.",
        r"""
        |\_W_/|
        .\\@//.
        """,
        r"\\W//",
    ),
    EnemyType.WEAVER: _art(
        Colour.MAGENTA,
        """
        ..###..
        ##.#.##
        .#####.
        """,
        ".#. #.# .#.",
        """
        ..___..
        (=0=0=)
        """,
        "(0)",
    ),
    EnemyType.DIVER: _art(
        Colour.RED,
        """
        #.#
        ###
        ###
        .#.
        .#.
        """,
        "#.# .#. .#.",
        r"""
        }H{
        .V.
        """,
        "}V{",
    ),
    EnemyType.GUNNER: _art(
        Colour.BLUE,
        """
        #.....#
        #.###.#
        ###.###
        #.###.#
        #..#..#
        """,
        "#...# ##### #.#.#",
        """
        |.___.|
        |=[X]=|
        !..!..!
        """,
        "|=X=|",
    ),
    EnemyType.BOSS: _art(
        Colour.MAGENTA,
        """
        ##.....#######.....##
        ###..###########..###
        #######..###..#######
        ########..#..########
        .###################.
        .##.###.#####.###.##.
        .#...#...###...#...#.
        .#...#...###...#...#.
        ..........#..........
        """,
        """
        #..#####..#
        ####.#.####
        .#########.
        .#.#.#.#.#.
        .....#.....
        """,
        r"""
        |\....._______...../|
        |#\___/#(@#@)#\___/#|
        \###################/
        .!.\#/..\###/..\#/.!.
        ....!.....V.....!....
        """,
        r"""
        |\_(@#@)_/|
        .!.!.V.!.!.
        """,
    ),
}

LOGO = _picture(
    """
    .#####..##..##...####....####...######..######..#####.
    ##......##..##..##..##..##..##....##....##......##..##
    ##......##..##..##..##..##..##....##....##......##..##
    .####...######..##..##..##..##....##....#####...#####.
    ....##..##..##..##..##..##..##....##....##......##.##.
    ....##..##..##..##..##..##..##....##....##......##..##
    #####...##..##...####....####.....##....######..##..##
    """
)
