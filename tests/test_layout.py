"""Rules about the source as a whole, beside the layers that the import contract checks."""

import ast
import collections
import subprocess
import sys

from needs import ROOT

SOURCE = ROOT / "src/evenmatch"
IMPORT_THE_RUNTIME = """
import importlib, pkgutil, sys
before = set(sys.modules)
import evenmatch.runtime
for module in pkgutil.walk_packages(evenmatch.runtime.__path__, "evenmatch.runtime."):
    importlib.import_module(module.name)
loaded = (name for name in set(sys.modules) - before if getattr(sys.modules[name], "__file__", None))
print(*sorted({name.partition(".")[0] for name in loaded} - sys.stdlib_module_names))
"""


def test_the_runtime_needs_numpy_alone():
    loaded = subprocess.check_output([sys.executable, "-c", IMPORT_THE_RUNTIME], text=True)
    assert loaded.split() == ["evenmatch", "numpy"]


def test_a_class_name_has_one_meaning():
    files = collections.defaultdict(list)
    for path in SOURCE.rglob("*.py"):
        for node in ast.parse(path.read_text(encoding="utf-8")).body:
            if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                files[node.name].append(path.relative_to(SOURCE).as_posix())
    assert {name: paths for name, paths in files.items() if len(paths) > 1} == {}
