"""Troubled disks, for root too. Each gives words to put before a command."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest

_WITHOUT_ROOTS_POWERS = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"]


@contextmanager
def read_only(directory):
    prefix = _WITHOUT_ROOTS_POWERS if os.geteuid() == 0 else []
    if prefix and not shutil.which(prefix[0]):
        pytest.skip("root needs setpriv to be kept from writing")
    for path in [directory, *directory.rglob("*")]:
        path.chmod(path.stat().st_mode & ~0o222)
    try:
        if subprocess.run([*prefix, "test", "!", "-w", directory]).returncode:
            pytest.skip("root cannot give up its right to write here")
        yield prefix
    finally:
        for path in [directory, *directory.rglob("*")]:
            path.chmod(path.stat().st_mode | 0o200)


@contextmanager
def full_disk(_directory):
    """Files can be made, but not a byte can be written to them."""
    yield ["sh", "-c", 'ulimit -f 0; exec "$@"', "sh"]
