"""Having a hosted game learned again from its stored trials."""

import itertools

import numpy as np
import pytest
from hosted import GAMES, Visit, learned, write_fit
from needs import AWKWARD, on_both_databases
from owning import on_postgresql_in_extras

import evenmatch
from evenmatch.server.game_file import load_game
from evenmatch.store import relearning
from evenmatch.store.relearning import Relearning
from evenmatch.store.runs import ConflictError


def relearn(client, **chosen):
    return client.post("/v1/games/quiz/relearn", json=chosen, headers=client.owner)


def job(client, tmp_path, after_a_step):
    return Relearning(client.app.state.database, load_game(tmp_path / "quiz.toml", None), after_a_step)


def beliefs(rows):
    """Each player's, from the slot that is in use."""
    column = ("belief", "other_belief")[rows("games")[0]["slot"]]
    return {row["player"]: row[column] and bytes(row[column]) for row in rows("beliefs")}


@pytest.mark.parametrize("kind", GAMES)
def test_with_nobody_left_out_it_learns_what_it_did_as_it_was_played(offer, rows, kind, small_pages):
    client, rng = offer(GAMES[kind]), np.random.default_rng(0)
    visits = [Visit(client, name) for name in ("ada", AWKWARD, "idle")]
    for visit in visits[:2] * 5:
        visit.play(float(rng.random() < 0.6), None, seconds=3, **({"cause": "speed"} if kind == "knobs" else {}))
    before = learned(client), beliefs(rows)
    assert relearn(client).json() == {"game": "quiz", "trials": 10}
    assert (learned(client), beliefs(rows)) == before


@on_postgresql_in_extras
def test_those_left_out_teach_nothing_then_or_later_until_they_are_readmitted(offer, tmp_path, db, clock):
    write_fit(tmp_path)
    client, twin = offer('fit = "a.fit"'), evenmatch.population(fit=tmp_path / "a.fit")
    bot, known = Visit(client, "bot"), Visit(client, "p3")
    for item in ("q0", "q5", "q0"):
        bot.play(0, difficulty=item), known.play(1, difficulty=item)
        twin.controller("p3").tell(1, item, at=clock[0])
    skewed = learned(client)
    assert evenmatch.api.relearn(tmp_path / "quiz.toml", db=db, without=["bot"])["trials"] == 3
    assert learned(client) == twin.report() != skewed
    bot.play(0), relearn(client)
    assert learned(client) == twin.report()
    assert relearn(client, readmit=["bot"]).json()["trials"] == 7


@on_both_databases
def test_players_play_join_and_are_deleted_and_items_are_added_while_it_goes_on(offer, tmp_path, rows, small_pages):
    write_fit(tmp_path)
    client = offer('fit = "a.fit"')
    client.headers.update(client.owner)  # so that no trial is beyond an address's bound
    visit, steps = Visit(client), itertools.count()
    visit.play(1, 0, 1, 1), Visit(client, "gone").play(0, 1)
    client.delete("/v1/players?player=p1", headers=client.owner)

    def meanwhile():
        if (step := next(steps)) == 3:
            client.delete("/v1/players?player=gone", headers=client.owner)
            Visit(offer('fit = "a.fit"\nitems = ["q2", "new"]'), "late").play(1, difficulty="new")
        visit.play(step % 2)

    job(client, tmp_path, meanwhile).relearn()
    report = learned(client)
    assert sum(row["trials"] for row in report) == 80 + 4 + next(steps) + 1
    assert ({row["item"] for row in report if not row["retired"]}, visit.play(1) in ("q2", "new")) == (
        {"q2", "new"},
        True,
    )
    assert {name for name, belief in beliefs(rows).items() if belief} == {
        "ada",
        "late",
        "p0",
        *(f"p{i}" for i in range(2, 10)),
    }


@on_postgresql_in_extras
def test_a_job_that_stops_changes_nothing_and_only_one_goes_on_at_a_time(
    offer, tmp_path, rows, small_pages, monkeypatch
):
    Visit(client := offer()).play(*[1, 0, 1] * 3)
    before = learned(client), beliefs(rows)

    def meanwhile():
        assert (relearn(client).status_code, (learned(client), beliefs(rows))) == (409, before)
        monkeypatch.setattr(relearning, "_ABANDONED_SECONDS", 0)
        assert relearn(client).json()["trials"] == 9

    with pytest.raises(ConflictError, match="taken over"):
        job(client, tmp_path, meanwhile).relearn()
    assert (learned(client), beliefs(rows)) == before


def test_a_bad_request_is_refused_by_name_and_leaves_nobody_out(offer, cli, db, tmp_path):
    Visit(client := offer()).play(1)
    assert client.post("/v1/games/quiz/relearn", json={}).status_code == 401
    assert client.post("/v1/games/quizz/relearn", json={}, headers=client.owner).status_code == 404
    assert "has no player 'nobody'" in relearn(client, without=["ada", "nobody"]).json()["detail"]
    assert "both" in relearn(client, without=["ada"], readmit=["ada"]).json()["detail"]
    assert relearn(client).json()["trials"] == 1
    (tmp_path / "other.toml").write_text('name = "other"')
    for arguments, message in (
        (["quiz.toml"], "there is no database"),
        (["other.toml", "--db", db], "no game 'other'"),
    ):
        code, _, error = cli("relearn", *arguments)
        assert (code, message in error) == (2, True)
    with pytest.raises(ValueError, match="must be a list"):
        evenmatch.api.relearn(tmp_path / "quiz.toml", db=db, without="ada")


@pytest.mark.parametrize("time", [None, "time"])
def test_a_fit_of_the_games_own_export_counts_no_trial_twice(offer, tmp_path, db, time):
    (visit := Visit(client := offer("items = [1]"))).play(1, 0, 1)
    (tmp_path / "export.csv").write_bytes(client.get("/v1/export", headers=client.owner).content)
    evenmatch.fit(tmp_path / "export.csv", item="difficulty", time=time, out=tmp_path / "a.fit")
    Visit(client, "bo").play(1)
    (tmp_path / "quiz.toml").write_text('name = "quiz"\nfit = "a.fit"')
    assert evenmatch.api.relearn(tmp_path / "quiz.toml", db=db)["trials"] == 1
    visit.play(0)
    assert "restart it" in relearn(client).json()["detail"]
    assert relearn(offer('fit = "a.fit"')).json()["trials"] == 2


def test_it_keeps_each_items_trials_and_retirement_after_the_file_has_changed_their_order(offer):
    (visit := Visit(offer('items = ["a", "b", "c"]'))).play(0, 0, difficulty="a")
    visit.play(1, difficulty="c")
    relearn(client := offer('items = ["d", "c"]')).raise_for_status()
    found = {row["item"]: (row["trials"], row["retired"]) for row in learned(visit.client)}
    assert found == {"a": (2, True), "b": (0, True), "c": (1, False), "d": (0, False)}
    assert {visit.play(1), visit.play(1, client=client)} <= {"c", "d"}
