import pytest

from tests.rogue.editor.editing import Edited


@pytest.fixture
def edit(write):
    return lambda text, *typing: Edited(write(text)).press(*typing)
