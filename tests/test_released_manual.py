"""A program that follows a released manual keeps working, but for the upgrade steps that CHANGELOG.md gives.

tools/store_manual.py writes a release's sample, which is never edited. To break one of its examples or remove one of
its names, write the upgrade step in CHANGELOG.md, and list it here.
"""

import ast
import json
import re
import shlex
from typing import NamedTuple

import pytest
from manual import blocks, is_quick, offered_names, pages, run_blocks
from needs import ROOT

RELEASES = {path.stem: json.loads(path.read_bytes()) for path in sorted(ROOT.glob("tests/stored/manual-*.json"))}


class Upgrade(NamedTuple):
    where: str
    """A page of the manual, a command, or evenmatch.api."""
    old: str
    new: str
    changelog: str
    """Words of the step in CHANGELOG.md."""


UPGRADES = [
    Upgrade("evenmatch study analyze", "--seed", "", "Nothing in it is random now, so leave out `--seed`."),
]


def upgraded(where, text):
    for step in UPGRADES:
        if step.where == where:
            text = text.replace(step.old, step.new)
    return text


def steps_of(page_blocks):
    """(language, code) for each block, or each line of a shell's block."""
    for language, code in page_blocks:
        if language == "sh":
            lines = (shlex.split(line, comments=True) for line in code.replace("\\\n", "").splitlines())
            yield from ((language, shlex.join(words)) for words in lines if words)
        else:
            yield language, code


def gist(language, code):
    """What two steps share if they do the same, whatever their comments say."""
    return language, ast.dump(ast.parse(code)) if language == "python" else code


def still_to_run(page_blocks, already_run):
    """The steps that are not among those `already_run`, with the earlier steps whose files or server they use."""
    chosen, needed = [], set()
    for language, code in reversed([*steps_of(page_blocks)]):
        uses = set(re.findall(r"[\w-]+\.(?:policy|fit|toml)\b", code))
        if code.startswith(("curl", "evenmatch serve")):
            uses.add("the server")
        if gist(language, code) not in already_run or uses & needed:
            chosen.insert(0, (language, code))
            needed |= uses
    return chosen


def released_examples():
    """For each released page, what test_manual.py does not run already, as a part of today's manual."""
    today = {gist(*step) for page in pages(ROOT) for step in steps_of(blocks(page))}
    for release, sample in RELEASES.items():
        for page, page_blocks in sample["pages"].items():
            if steps := still_to_run([(language, upgraded(page, code)) for language, code in page_blocks], today):
                yield pytest.param(steps, id=f"{release}/{page}", marks=() if is_quick(steps) else pytest.mark.extras)


@pytest.mark.parametrize("steps", list(released_examples()))
def test_a_released_example_still_runs(steps, tmp_path):
    run_blocks(steps, tmp_path)


@pytest.mark.parametrize("release", RELEASES)
def test_the_flags_and_calls_that_a_released_manual_names_are_still_there(release):
    offered = offered_names()
    promised = [(owner, upgraded(owner, names)) for owner, names in RELEASES[release]["names"].items()]
    assert [(owner, name) for owner, names in promised for name in names.split() if name not in offered[owner]] == []


@pytest.mark.parametrize("step", UPGRADES, ids=lambda step: step.old)
def test_each_upgrade_is_in_the_changelog_and_changes_something(step):
    changelog = (ROOT / "CHANGELOG.md").read_text(encoding="utf-8")
    assert step.changelog in "".join(re.findall(r"(?s)### Upgrading\n(.*?)(?:\n##|\Z)", changelog))
    texts = [sample["names"].get(step.where, "") for sample in RELEASES.values()]
    texts += [code for sample in RELEASES.values() for _, code in sample["pages"].get(step.where, ())]
    assert any(step.old in text for text in texts)


def test_a_changed_step_is_run_with_the_steps_that_it_needs_and_no_others():
    lines = ["evenmatch fit a.csv --out a.fit", "evenmatch evaluate task", "evenmatch train task --population a.fit"]
    released = [("sh", "\n".join(lines)), ("python", "print(1)  # as it was")]
    today = {gist("sh", lines[0]), gist("sh", lines[1]), gist("python", "print(1)  # reworded")}
    assert still_to_run(released, today) == [("sh", lines[0]), ("sh", lines[2])]


def test_an_example_that_no_longer_works_fails(tmp_path):
    with pytest.raises(AssertionError, match="no_such_call"):
        run_blocks([("python", "import evenmatch\nevenmatch.no_such_call()")], tmp_path)
