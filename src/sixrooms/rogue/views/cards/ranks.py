"""A hero's ranks as a row of tiles, and their rules in words."""

from sixrooms.app.frame import BOLD, DIM, Colour, Frame, Line, Style
from sixrooms.rogue.book.book import RANK_RULES, TOP_RANK, Book

_WON = Style(Colour.YELLOW, reverse=True, ink=16, paper=178)
_OPEN = Style(bold=True, reverse=True, ink=16, paper=252)
_SHUT = Style(dim=True, ink=245, paper=236)
_PRACTICE = Style(Colour.RED, bold=True)
_TILE_COLS = 4


def rank_tile(book: Book, hero: str, rank: int) -> tuple[str, Style]:
    if rank in book.ranks_won(hero):
        return f" {rank}♦", _WON
    return f" {rank} ", _OPEN if rank <= book.highest_open(hero) else _SHUT


def rank_track(book: Book, hero: str, chosen: int, cols: int) -> Line:
    frame, left = Frame(1, cols), (cols - _TILE_COLS * (TOP_RANK + 1)) // 2
    frame.put(0, left - 6, "Rank", BOLD)
    for rank in range(TOP_RANK + 1):
        frame.put(0, left + rank * _TILE_COLS, *rank_tile(book, hero, rank))
    frame.put(0, left + chosen * _TILE_COLS - 1, "►", BOLD)
    frame.put(0, left + (chosen + 1) * _TILE_COLS - 1, "◄", BOLD)
    right = left + _TILE_COLS * (TOP_RANK + 1) + 1
    if chosen > book.highest_open(hero):
        frame.put(0, right, "not open: practice", _PRACTICE)
    elif chosen < TOP_RANK and chosen not in book.ranks_won(hero):
        frame.put(0, right, f"a win opens rank {chosen + 1}", DIM)
    return frame.lines[0]


def rank_rule(rank: int) -> str:
    below = "rule of rank 1" if rank == 2 else f"rules of ranks 1 to {rank - 1}"
    return RANK_RULES[rank] + f" Plus the {below}." * (rank > 1)


def rules_in_force(rank: int) -> str:
    return " ".join(RANK_RULES[1 : rank + 1])
