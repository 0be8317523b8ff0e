"""Taking part in a study by its routes, and reading what comes of it."""

import csv
import html
import io
import re
from pathlib import Path

METHODS = "".join(f'[[methods]]\nname = "secret {c}"\ncontroller = "{c}"\n' for c in ("auto", "rule2", "fixed"))
OWN_PAGE = {"task": '"https://lab.test/task?lang=en"', "trials": 2, "order": '"counterbalanced"'}
REDIRECT = '"https://recruit.test/done?id={participant}"'


def take_part(client, participant, scores=(0.2, 0.9), **more):
    """Gives each step in turn, before doing it."""
    step = client.call("consent", participant=participant, **more)
    me = {"participant": participant, "key": step.get("key"), **more}
    while True:
        yield step
        if step["step"] == "instructions":
            step = client.call("instructed", **me)
        elif step["step"] == "task":
            trial = step["played"] + 1
            client.post(f"/v1/runs/{step['run']}/trials", json={"trial": trial, "score": scores[trial - 1]})
            step = client.call("arrive", **me)
        elif step["step"] == "questionnaire":
            step = client.call("answers", block=step["block"], values=[4] + [1] * 13, **me)
        else:
            return


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def exported(path):
    return list(csv.DictReader(io.StringIO(Path(path).read_bytes().decode("utf-8-sig"), newline="")))


def report_text(path):
    """Without its images."""
    return html.unescape(re.sub(r'src="data:[^"]*"', "", Path(path).read_text(encoding="utf-8")))


def report_table(path, heading):
    """The rows, by their first cell, of the report's first table that has this heading."""
    for table in re.findall(r"<table>(.*?)</table>", report_text(path), re.DOTALL):
        headings, *rows = (re.findall(r"<t[dh][^>]*>(.*?)</t[dh]>", row) for row in table.split("</tr>")[:-1])
        if heading in headings:
            return {row[0]: dict(zip(headings, row, strict=True)) for row in rows}
    raise LookupError(heading)
