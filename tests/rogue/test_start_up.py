"""What is imported before the first frame."""

import subprocess
import sys

import pytest

_BEFORE_THE_FIRST_FRAME = """
import sys
from sixrooms.rogue.start_up import hasten_imports
hasten_imports()
import sixrooms.rogue.commands.play, sixrooms.rogue.classic.rules
"""


def printed_after_start_up(source: str) -> str:
    argv = [sys.executable, "-c", _BEFORE_THE_FIRST_FRAME + source]
    return subprocess.check_output(argv, text=True).strip()


@pytest.mark.skipif(sys.version_info[:2] in ((3, 12), (3, 13)), reason="dataclasses need it there")
def test_no_class_of_the_state_brings_in_inspect():
    assert printed_after_start_up("print('inspect' in sys.modules)") == "False"


def test_dataclasses_keep_all_their_powers_and_others_get_the_real_modules():
    source = """
from dataclasses import asdict, make_dataclass
Bag = make_dataclass("Bag", [("things", set)])
import copy, inspect
print(Bag.__doc__, asdict(Bag({1})), "deepcopy" in vars(copy), "signature" in vars(inspect))
"""
    assert printed_after_start_up(source) == "Bag(things: set) {'things': {1}} True True"
