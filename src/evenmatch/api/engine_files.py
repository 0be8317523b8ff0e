"""Copying out the source files that a game in another language includes."""

from importlib import resources
from pathlib import Path

from evenmatch.api.arguments import PathLike
from evenmatch.core.errors import InputError, unknown
from evenmatch.core.files import make_folder, replace_file, require_writable

_LANGUAGES = ("javascript", "csharp", "godot")


def copy_engine_files(language: str, out: PathLike = ".") -> list[Path]:
    """Copy out the controller and the handicap as source files, for a game with no Python.

    They are the controller `bayes`, the handicap, and a client of the service where there is one.

    Args:
        language: Your game's language: "javascript", "csharp" or "godot".
        out: The folder to put the files in.

    Returns:
        The files' paths.

    Raises:
        InputError: If a different file of one of their names is there already. None is then copied.
    """
    if language not in _LANGUAGES:
        raise unknown("language", language, _LANGUAGES)
    shipped = resources.files("evenmatch_engines") / language
    files = {Path(out, file.name): file.read_bytes() for file in sorted(shipped.iterdir(), key=str)}
    make_folder(Path(out))
    for path, text in files.items():
        require_writable(path)
        if path.exists() and path.read_bytes() != text:
            raise InputError(f"{path} differs from this release's: move it away first, or give another --out")
    for path, text in files.items():
        replace_file(path, text)
    return list(files)
