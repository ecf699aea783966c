"""A file's map, with the rows and columns of each room numbered as the file counts them."""

from collections.abc import Sequence

from sixrooms.rogue.level.geometry import Rect


def with_rulers(picture: Sequence[str], rooms: Sequence[Rect]) -> list[str]:
    """Lines go in above each row of rooms, and a margin before each column of them."""
    lefts = sorted({room.left for room in rooms}, reverse=True)
    digits = len(str(max(room.bottom - room.top for room in rooms)))

    def with_margins(text: str, numbers: dict[int, int]) -> str:
        for left in lefts:
            text = f"{text[:left]:{left}}{numbers.get(left, ''):>{digits}} {text[left:]}"
        return text.rstrip()

    lines = []
    for row, text in enumerate(picture):
        starting = [room for room in rooms if room.top == row]
        lines += [with_margins(line, {}) for line in _column_numbers(starting)]
        crossed = (room for room in rooms if room.top <= row <= room.bottom)
        lines.append(with_margins(text, {room.left: row - room.top for room in crossed}))
    return lines


def _column_numbers(rooms: Sequence[Rect]) -> list[str]:
    """The tens, each written where it begins, and then the ones."""
    tens = ones = ""
    for room in rooms:
        cols = range(room.right - room.left + 1)
        tens = (
            tens.ljust(room.left) + "".join(f"{col // 10 or '':<10}" for col in cols[::10]).rstrip()
        )
        ones = ones.ljust(room.left) + "".join(str(col % 10) for col in cols)
    return [line for line in (tens, ones) if line.strip()]
