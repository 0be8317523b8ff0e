"""The manual: its code runs, its links lead somewhere, and its figures are written by the benchmarks."""

import ast
import re
import subprocess
import sys

import pytest
import results
from manual import blocks, follow, is_quick, pages
from needs import ROOT

PAGES = pages(ROOT)
# The Godot guide needs scenes, so kits/test_godot_example.py follows it.
WITH_CODE = [page for page in PAGES if blocks(page) and page != ROOT / "docs/guides/godot.md"]


@pytest.mark.parametrize(
    "page",
    [pytest.param(page, marks=() if is_quick(blocks(page)) else pytest.mark.extras) for page in WITH_CODE],
    ids=lambda page: page.relative_to(ROOT).as_posix(),
)
def test_a_page_runs_as_written(page, tmp_path):
    follow(page, tmp_path)


@pytest.mark.extras
def test_every_example_passes_mypy(tmp_path):
    for page in PAGES:
        for number, (language, code) in enumerate(blocks(page)):
            if language == "python":
                name = re.sub(r"\W", "_", page.relative_to(ROOT).as_posix())
                (tmp_path / f"{name}_{number}.py").write_text(code, encoding="utf-8")
    # The examples' own games, and packages with no annotations, are taken on trust.
    command = [sys.executable, "-m", "mypy", "--check-untyped-defs", "--ignore-missing-imports", "."]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_a_page_links_only_to_files_and_headings_that_exist(page):
    for file, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if heading:
            titles = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            assert heading in [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles], file


def parts_of_benchmarks():
    for file in (*ROOT.glob("benchmarks/*.py"), ROOT / "benchmarks/speed/__main__.py"):
        command = "make bench PARTS=" if file.stem == "__main__" else f"python benchmarks/{file.name} "
        for call in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call) and ast.unparse(call.func) in ("main", "results.main"):
                yield from (command + part.id for part in call.args)


def test_each_part_of_a_benchmark_has_written_its_block_of_the_results():
    written = re.findall(r"(?s)<!-- ([^\n]*) -->\n(.*?)<!-- end -->", results.PAGE.read_text(encoding="utf-8"))
    assert sorted(command for command, _ in written) == sorted(parts_of_benchmarks())
    assert [command for command, figures in written if f"*Measured by `{command}`" not in figures] == []


def test_a_benchmark_replaces_its_own_block_alone_and_only_once_it_has_finished(tmp_path):
    page, other = tmp_path / "results.md", "Method.\n<!-- b -->\nkept\n<!-- end -->\n"
    page.write_text(before := f"<!-- a -->\n{'old ' * 100}\n<!-- end -->\n{other}")
    with pytest.raises(ZeroDivisionError), results.block("a", page):
        results.row(1 / 0)
    assert page.read_text() == before
    with results.block("a", page):
        results.table("Name", "Miss")
        results.row(r"\1", 0.126)
    measured = f"*Measured by `a`, on {results.machine()}.*"
    assert (
        page.read_text()
        == f"<!-- a -->\n\n| Name | Miss |\n|---|---|\n| \\1 | 0.13 |\n\n{measured}\n\n<!-- end -->\n{other}"
    )
