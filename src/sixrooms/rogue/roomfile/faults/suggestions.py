"""The nearest sensible word to one that is not known."""

from collections.abc import Iterable

_LONGEST = 30


def suggestion(written: str, choices: Iterable[str], likeness: float = 0.7) -> str:
    """One that is spelt much the same, has its letters in another order, or holds it whole."""
    import difflib  # Only a slip is worth the import.

    word = written.lower()[:_LONGEST]
    spelt = {choice.lower()[:_LONGEST]: choice for choice in choices}
    nearest = (
        [it for it in spelt if sorted(it) == sorted(word)]
        or difflib.get_close_matches(word, spelt, 1, likeness)
        or difflib.get_close_matches(word, (it for it in spelt if it[:2] == word[:2]), 1, 0.6)
        or [it for it in spelt if word in it.replace("-", " ").split() and len(word) > 2]
    )
    return f"did you mean {spelt[nearest[0]]}?" if nearest and word else ""
