import collections
import itertools
import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from needs import AWKWARD, TOKEN, new_protocol, on_both_databases
from studies import METHODS, REDIRECT, exported, take_part

from evenmatch import registry
from evenmatch.research.study.files import read_toml
from evenmatch.research.study.ordering import balanced_orders
from evenmatch.research.study.questionnaire import Questionnaire, components
from evenmatch.server.study import pilot_code
from evenmatch.store import tables


def orders(rows):
    by_key = collections.defaultdict(tuple)
    for block in sorted(rows("blocks"), key=lambda block: block["block"]):
        by_key[block["key"]] += (block["method"],)
    return {person["participant"]: by_key[person["key"]] for person in rows("participants") if not person["pilot"]}


@on_both_databases
def test_a_participant_goes_through_blind_and_is_redirected_only_at_the_end(study, db, cli):
    client = study(redirect=REDIRECT)
    assert "lacks your participant id" in client.call("arrive")["message"]
    assert client.call("arrive", participant=AWKWARD)["step"] == "consent"
    steps = list(take_part(client, AWKWARD))
    assert [step["step"] for step in steps] == ["instructions", *["task", "task", "questionnaire"] * 3, "done"]
    assert steps[-1]["redirect"].startswith("https://recruit.test/done?id=%3DZo%C3%AB%20%22")
    assert not any("recruit.test" in str(step) for step in steps[:-1])
    assert not re.search("secret|auto|bayes|rule2|fixed", "".join(client.heard))
    assert client.post(f"/v1/runs/{steps[1]['run']}/trials", json={"trial": 3, "score": 1}).status_code == 409
    assert client.call("consent", participant=AWKWARD, key=steps[0]["key"]) == steps[-1]

    assert cli("study", "export", "memory.toml", "--db", db, "--out", "tables")[0] == 0
    trials, answers = exported("tables/trials.csv"), exported("tables/answers.csv")
    assert {row["participant"] for row in trials} == {f"'{AWKWARD}"}
    assert {(row["method"], row["difficulty"]) for row in trials if row["method"] == "secret rule2"} == {
        ("secret rule2", "0.5"),
        ("secret rule2", "0.4"),
    }
    assert {row["value"] for row in answers if row["component"] == "immersion"} == {"2.5"}
    assert client.get("/researcher").status_code == client.get("/researcher/trials.csv").status_code == 401
    page = client.get("/researcher", auth=("me", TOKEN)).text
    assert "&lt;b&gt;x" in page
    assert '"complete">1<' in page


@on_both_databases
def test_counterbalancing_ignores_pilots_and_gives_a_drop_outs_order_again_within_the_cap(study, rows, monkeypatch):
    client = study(max_participants=6.0)
    assert "not valid" in client.call("consent", participant="pilot", pilot="1")["message"]
    client.call("consent", participant="pilot", pilot=pilot_code(TOKEN))
    twice = sorted([*range(8)] * 2)
    with ThreadPoolExecutor(8) as pool:
        steps = list(pool.map(lambda n: client.call("consent", participant=f"p{n}", key=f"{n:032}")["step"], twice))
    assert collections.Counter(steps) == {"instructions": 12, "closed": 4}
    assert len(set(orders(rows).values())) == len(orders(rows)) == 6
    silent, *others = orders(rows)
    for person in rows("participants"):
        if person["participant"] in others:
            list(take_part(client, person["participant"], key=person["key"]))
    monkeypatch.setattr(tables, "now", lambda now=tables.now: now() + timedelta(minutes=31))
    assert '"dropped out">1<' in client.get("/researcher", headers=client.owner).text
    client.call("consent", participant="late")
    assert orders(rows)["late"] == orders(rows)[silent]


@on_both_databases
def test_withdrawing_deletes_everything_and_the_id_cannot_enrol_again(study, rows, tmp_path):
    client = study()
    step = list(itertools.islice(take_part(client, "the-leaver"), 6))[-1]
    client.call("withdraw", key=step["key"])
    assert [rows(table) for table in ("participants", "blocks", "runs", "trials")] == [[]] * 4
    assert not any(b"the-leaver" in file.read_bytes() for file in tmp_path.iterdir())
    assert "withdrawn" in client.call("consent", participant="the-leaver")["message"]


def test_answers_come_after_the_trials_and_are_checked_and_kept(study, rows):
    client = study()
    steps = take_part(client, "Ann")
    key = next(steps)["key"]
    assert "come after" in client.call("answers", key=key, block=1, values=[0] * 14)["detail"]
    next(step for step in steps if step["step"] == "questionnaire")
    assert "14 items" in client.call("answers", key=key, block=1, values=[0])["detail"]
    assert "0..4" in client.call("answers", key=key, block=1, values=[5] * 14)["detail"]
    sent = [client.call("answers", key=key, block=1, values=[value] * 14) for value in (2, 2, 3)]
    assert [(step["block"], "notice" in step) for step in sent] == [(2, False), (2, False), (2, True)]
    assert '"answer":3' not in str(rows("blocks"))


def test_a_study_under_way_keeps_its_design_and_its_controllers_version(study, serve, rows, tmp_path, monkeypatch):
    study().call("consent", participant="Ann")
    monkeypatch.setitem(registry.CONTROLLER_ALIASES, "auto", "elo")
    path = tmp_path / "memory.toml"
    path.write_text(path.read_text().replace("A memory game", "A new title"))
    serve(protocol=path).post("/play/study/consent", json={"participant": "Bob"})
    assert collections.Counter(run["controller"] for run in rows("runs")) == {"bayes-1": 2, "rule2": 2, "fixed": 2}
    path.write_text(path.read_text().replace("trials = 2", "trials = 3"))
    with pytest.raises(ValueError, match="differs in trials"):
        serve(protocol=path)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"trials": "2\ntrails = 2"}, "did you mean 'trials'"),
        ({"methods": METHODS + "order = 'random'"}, "move it above"),
        ({"max_participants": -1}, "greater than or equal to 1"),
        ({"trials": 2.5}, "valid integer"),
        ({"methods": METHODS * 2}, "a name of its own"),
        ({"band": "[0.5, 0.6]"}, "the method RL: ppo-1 was trained for the band"),
        ({"task": '"fight"'}, "takes opponent"),
        ({"task": '"recal"'}, "does not exist"),
        ({"task": '"memory-geq.toml"'}, "a folder of its own"),
        ({"task": '"https://lab.test"'}, "rule1 is for the memory game"),
        ({"redirect": '"javascript:alert(1)"'}, "https://"),
        ({"questionnaire": '"memory-geq.toml"'}, "items 1 text: paste"),
    ],
)
def test_a_bad_protocol_is_explained_before_anything_is_stored(cli, tmp_path, settings, message):
    code, _, err = cli("study", "run", new_protocol(tmp_path, **settings), "--port", 0)
    assert (code, message in err) == (2, True), err
    assert len(list(tmp_path.iterdir())) == 3


@pytest.mark.parametrize("count", [2, 3, 4, 5, 6])
def test_each_method_has_each_place_and_follows_each_other_equally_often(count):
    design = balanced_orders("abcdef"[:count])
    places = collections.Counter(item for order in design for item in enumerate(order))
    follows = collections.Counter(pair for order in design for pair in itertools.pairwise(order))
    assert (len(places), len(follows)) == (count**2, count * (count - 1))
    assert len(set(places.values())) == len(set(follows.values())) == 1


def test_the_geq_form_scores_seven_components_of_two_items_and_an_item_can_be_reversed(tmp_path):
    form = new_protocol(tmp_path).with_name("memory-geq.toml")
    form.write_text(
        form.read_text().replace('text = ""', 'text = "x"').replace('" },  # 2\n', '", reverse = true },\n')
    )
    answers = read_toml(form, Questionnaire).scored([0, 1, 0, 4, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0])
    assert set(collections.Counter(answer["component"] for answer in answers).values()) == {2}
    assert {name: value for name, value in components(answers).items() if value} == {"immersion": 2, "competence": 3.5}
