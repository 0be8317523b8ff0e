import pytest

from evenmatch.logs.columns import Columns
from evenmatch.store.play_logs import read_log


@pytest.fixture
def log_of(tmp_path):
    """Writes one file's content, or several by their names, and reads the folder."""

    def read(files, **flags):
        for name, content in files.items() if isinstance(files, dict) else [("log.csv", files)]:
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_log([str(tmp_path)], Columns(**flags), ())

    return read
