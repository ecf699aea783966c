from sixrooms.store.schema import FORMAT_VERSION
from tests.rogue.saves.shape import shape
from tests.support.programs import ROOT


def test_what_is_stored_changes_only_with_a_new_format_version():
    recorded = ROOT / "tests" / "fixtures" / f"format-{FORMAT_VERSION}.txt"
    assert shape() == recorded.read_text(), "see 'Changing the format' in docs/storage.md"
