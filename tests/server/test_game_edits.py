"""Each edit to a hosted game's file takes effect at the next trial, in open runs too, or is refused by name."""

import csv
import io
import shutil

import pytest
from hosted import GAMES, Visit, learned, write_fit
from needs import ROOT, on_both_databases

import evenmatch
from evenmatch.core.band import Band
from evenmatch.registry import SHIPPED
from evenmatch.store.playing import stuck_beyond

FIXED, SCALE = 'controller = "fixed"\n', "scale = [0, 100]\n"


def read(visit):
    """As a game does after a crash."""
    visit.due = visit.client.get(f"/v1/runs/{visit.id}").json()
    return visit.due


@on_both_databases
def test_an_open_run_is_told_of_no_retired_item_and_a_trial_counts_for_the_item_that_was_handed_out(offer):
    client = offer(FIXED + 'items = ["old", "kept"]')
    playing, crashed, voiding = (Visit(client, name) for name in ("ada", "bo", "cy"))
    offer(FIXED + 'items = ["kept", "new"]')
    assert (read(crashed)["difficulty"], voiding.play(None)) == ("kept", "kept")
    assert (playing.play(1), crashed.play(0)) == ("new", "new")
    assert {row["item"]: row["mean_score"] for row in learned(client)} == {"old": 1, "kept": 0, "new": None}


def test_a_retry_is_told_what_is_due_after_an_edit(offer):
    client, body, key = offer(FIXED + "items = [1, 2]"), {"player": "bo", "game": "quiz"}, {"idempotency-key": "k"}
    visit, started = Visit(client), client.post("/v1/runs", json=body, headers=key).json()
    assert visit.send(1).json()["difficulty"] == 2
    offer("items = [3]")
    assert [client.get(f"/v1/runs/{run}").json()["difficulty"] for run in (visit.id, started["id"])] == [3, 3]
    assert (
        visit.send(1).json()["difficulty"] == client.post("/v1/runs", json=body, headers=key).json()["difficulty"] == 3
    )


def test_items_come_in_the_order_and_the_spelling_that_the_file_now_has(offer):
    visit = Visit(offer(FIXED + "items = [1, 2, 3]"))
    offer(FIXED + 'items = [3, "1", 2]')
    assert [visit.play(1), visit.play(1), visit.play(1)] == ["1", 2, 3]
    offer('items = ["2"]')
    assert visit.play(1) == "2"


@pytest.mark.parametrize(
    ("before", "after", "due"),
    [
        (FIXED + "start = 30", FIXED + "start = 0", 0),
        ("", FIXED + "start = 70", 70),
        ('controller = "elo"', FIXED, 50),
        (FIXED + "start = 5\n[arms.a]\nstart = 30", FIXED + "start = 5\n[arms.b]\nstart = 70", 5),
        (f"[arms.a]\n{FIXED}start = 30", f"[arms.a]\n{FIXED}start = 70", 70),
    ],
)
def test_a_new_start_controller_or_arm_reaches_an_open_run_on_a_worker_with_the_old_file(offer, before, after, due):
    playing, crashed = Visit(client := offer(SCALE + before)), Visit(client, "bo")
    playing.play(1)
    offer(SCALE + after)
    assert (playing.play(1), read(crashed)["difficulty"], crashed.due["controller"]) == (due, due, "fixed")


@pytest.mark.parametrize("name", ["auto", "rule2"])
def test_a_players_own_controller_takes_a_new_band_and_keeps_what_it_knew(offer, name):
    visit = Visit(offer(f'{SCALE}controller = "{name}"'))
    twin = evenmatch.controller(name, band=(0.3, 0.5), scale=(0, 100))
    for number, score in enumerate([1, 1, 0.6, 1, 0.6]):
        if number == 4:
            offer(f'{SCALE}controller = "{name}"\nband = [0.3, 0.5]')
        twin.tell(score, visit.due["difficulty"]), visit.play(score)
    assert visit.due["difficulty"] == pytest.approx(twin.ask())


def test_a_new_band_is_aimed_at_and_the_export_keeps_each_trials_own(offer):
    visit = Visit(client := offer(SCALE))
    before = visit.play(0.8)
    offer(SCALE + 'band = [0.1, 0.3]\ncontroller = "auto"')
    assert visit.play(0.8) > before + 15
    visit.play(0.2)
    exported = csv.DictReader(io.StringIO(client.get("/v1/export", headers=client.owner).text))
    expected = [("population", "[0.7, 0.9]")] * 2 + [("bayes-1", "[0.1, 0.3]")]
    assert [(row["controller"], row["band"]) for row in exported] == expected


def test_a_restart_with_no_edit_leaves_what_is_due(offer, clock):
    visits = [Visit(offer('controller = "random"\n' + GAMES["knobs"])), Visit(offer(GAMES["knobs"]), "bo")]
    due = [read(visit)["difficulty"] for visit in visits]
    offer(GAMES["knobs"])
    assert [read(visit)["difficulty"] for visit in visits] == due


@pytest.mark.parametrize(
    ("after", "named"),
    [
        ("scale = [1, 50]", "scale"),
        ("scale = [1, 100]\nlog = true", "log"),
        ("scale = [1, 100]\nchance = 0.5", "chance"),
    ],
)
def test_an_edit_that_would_make_the_learned_wrong_is_refused_by_name(offer, after, named):
    offer("scale = [1, 100]")
    with pytest.raises(ValueError, match=f"cannot change its {named}:"):
        offer(after)


@on_both_databases
def test_a_fit_is_taken_up_at_once_by_a_game_with_no_trials(offer, tmp_path, rows):
    fitted, visit = write_fit(tmp_path), Visit(offer(FIXED + 'items = ["withdrawn", "q1"]'))
    client = offer('fit = "a.fit"')
    assert [row for row in learned(client) if not row["retired"]] == fitted.report()
    assert (read(visit)["controller"], visit.due["difficulty"][0], len(rows("beliefs"))) == ("population", "q", 11)


def test_a_played_game_refuses_another_fit_until_it_is_learned_again_from_it(offer, tmp_path, cli_json, db):
    fitted, visit = write_fit(tmp_path), Visit(offer('items = ["q1", "other"]'))
    visit.play(1, 1, difficulty="q1")
    for text, edit, trials in (('fit = "a.fit"', "been added", 12), ('items = ["q1"]', "been removed", 2)):
        with pytest.raises(ValueError, match=f"the fit of the game quiz has {edit}.*evenmatch relearn"):
            offer(text)
        assert cli_json("relearn", "quiz.toml", "--db", db) == {"game": "quiz", "trials": 2}
        assert {row["item"]: row["trials"] for row in learned(offer(text))}["q1"] == trials
    assert {row["item"]: row["trials"] for row in fitted.report()}["q1"] == 10


def test_a_fit_with_other_line_endings_is_the_same_fit(offer, tmp_path):
    write_fit(tmp_path), Visit(client := offer('fit = "a.fit"')).play(1)
    before = learned(client)
    (tmp_path / "a.fit").write_bytes((tmp_path / "a.fit").read_bytes() + b"\r\n")
    assert learned(offer('fit = "a.fit"')) == before


def test_a_released_game_plays_on_undescribed_is_learned_again_and_notices_a_new_fit(serve, offer, tmp_path, rows):
    shutil.copy(ROOT / "tests/stored/0.3/hosted.sqlite", tmp_path / "games.db")
    client, text = serve(), 'items = ["a", "b", "c", 4]'
    run = client.get(f"/v1/runs/{rows('runs')[0]['id']}").json()
    assert client.post(f"/v1/runs/{rows('runs')[0]['id']}/trials", json={"trial": run["trial"], "score": 1}).is_success
    answer = offer(text).post("/v1/games/quiz/relearn", json={}, headers=client.owner)
    assert answer.json()["trials"] == len([row for row in rows("trials") if row["score"] is not None])
    write_fit(tmp_path)
    with pytest.raises(ValueError, match="fit of the game quiz has been added"):
        offer('fit = "a.fit"')


def test_a_users_policy_plays_on_a_worker_that_lacks_it_and_a_fit_is_no_controller(serve, tmp_path):
    (file := tmp_path / "quiz.toml").write_text('name = "quiz"\ncontroller = "mine"')
    visit = Visit(serve(games=[file], controllers={"mine": SHIPPED / "ppo-1.policy"}))
    (twin := evenmatch.controller("ppo-1")).tell(1)
    assert visit.play(1, client=serve()) == pytest.approx(twin.ask())
    with pytest.raises(ValueError, match="give its file as the game's fit"):
        serve(games=[file], controllers={"mine": ROOT / "tests/stored/0.3/players.fit"})


@pytest.mark.parametrize("controller", ["fixed", "random"])
@pytest.mark.parametrize("kind", ["items", "knobs", "scale"])
def test_a_player_is_stuck_where_nothing_adapts_across_their_runs(offer, kind, controller):
    client = offer(f'controller = "{controller}"\n{GAMES[kind]}')
    Visit(client).play(0, 0), (again := Visit(client)).play(0), (other := Visit(client, "bo")).play(1, 0, 1)
    assert (again.due["at_limit"], other.due["at_limit"]) == ("easiest", None)


@pytest.mark.parametrize(
    ("scores", "band", "end"),
    [
        ([0] * 30, (0.7, 0.9), "easiest"),
        ([0] * 30, (0, 0.1), None),
        ([0] * 30, (0.9, 1), "easiest"),
        ([1] * 29, (0.7, 0.9), "hardest"),  # 0.9 ** 29 is 0.047, and 0.9 ** 28 is 0.052
        ([1] * 28, (0.7, 0.9), None),
        ([1, 1, 0, 1, 0] * 6, (0.7, 0.9), None),
    ],
)
def test_stuck_means_scores_that_the_band_would_give_one_time_in_twenty(scores, band, end):
    assert stuck_beyond(scores, Band(*band)) == end


@on_both_databases
@pytest.mark.extras
def test_a_bank_restocked_past_a_querys_limit_is_served_by_both_servers(offer, tmp_path):
    (tmp_path / "bank.csv").write_text("item\n" + "\n".join(f"n{number}" for number in range(66_000)))
    offer("items = [1]")
    visit = Visit(first := offer('items = "bank.csv"'))
    for client in (offer('items = "bank.csv"'), first, offer("items = [1]"), first):
        visit.play(1, client=client)
    assert visit.due["difficulty"] == 1
