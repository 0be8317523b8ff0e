import shutil
from pathlib import Path

import pytest
from needs import require

RUNNERS = Path(__file__).with_name("runners")


@pytest.fixture(scope="session")
def node():
    """Gives the command that runs one of the JavaScript runners."""
    return lambda runner: [require(shutil.which("node"), "node"), RUNNERS / runner]
