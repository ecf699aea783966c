"""Every ship's portrait. No two share a shape, so colour is never needed to tell them apart."""

from typing import NamedTuple

from sixrooms.app.frame import Colour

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


def portrait(
    colour: Colour, pixels: str, small_pixels: str, letters: str, small_letters: str
) -> Art:
    return Art(colour, *map(_picture, (pixels, small_pixels, letters, small_letters)))


SHIP = portrait(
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
    "drone": portrait(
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
    "leader": portrait(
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
    "weaver": portrait(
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
    "diver": portrait(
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
    "gunner": portrait(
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
    "boss": portrait(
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
