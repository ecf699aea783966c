"""The pack of bytecode that a checkout's launcher reads."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support.programs import ROOT

_WRITE = "import sixrooms.rogue.grammar; packed.write_pack('pack')"
_READ = """
packed.use_pack('pack')
from sixrooms.rogue import grammar
print(grammar.one('eel'), grammar.__loader__.__module__ == packed.__name__)
"""


def run(checkout, source):
    argv = [sys.executable, "-B", "-S", "-c", f"from sixrooms import packed\n{source}"]
    return subprocess.check_output(argv, cwd=checkout, text=True).strip()


@pytest.fixture
def checkout(tmp_path):
    package = tmp_path / "checkout" / "sixrooms"
    (package / "rogue").mkdir(parents=True)
    for name in "__init__.py", "packed.py", "rogue/__init__.py", "rogue/grammar.py":
        shutil.copy2(ROOT / "src" / "sixrooms" / name, package / name)
    run(package.parent, _WRITE)
    return package.parent


def test_a_module_comes_from_the_pack(checkout):
    assert run(checkout, _READ) == "an eel True"


def test_a_module_that_has_changed_comes_from_its_source(checkout):
    source = checkout / "sixrooms" / "rogue" / "grammar.py"
    source.write_text(source.read_text().replace("'an'", "'AN'"))
    assert run(checkout, _READ) == "AN eel False"


def test_a_copy_of_the_checkout_does_not_run_the_code_of_the_original(checkout):
    assert run(shutil.copytree(checkout, checkout.with_name("copy")), _READ) == "an eel False"


@pytest.mark.parametrize("spoil", [os.remove, lambda path: os.truncate(path, 500)])
def test_a_pack_that_is_missing_or_cut_short_is_passed_over(checkout, spoil):
    spoil(checkout / "pack")
    assert run(checkout, _READ) == "an eel False"
