"""What the owner changes while a game is played, and who else cannot."""

import pytest
from hosted import KINDS, Visit
from needs import TOKEN
from owning import ITEMS, Quiz, on_postgresql_in_extras

from evenmatch import api

ARMS = ITEMS + '[arms.usual]\n[arms.fixed]\ncontroller = "fixed"\n'
CHANGES = [
    ("POST", "/v1/games/quiz/retire", {"item": "q1"}),
    ("POST", "/v1/games/quiz/tests/1/end", None),
    ("POST", "/v1/games/quiz/relearn", {"without": ["ada"]}),
    ("DELETE", "/v1/players?player=ada", None),
]


@pytest.fixture
def quiz(offer, monkeypatch):
    return Quiz(offer, monkeypatch)


def post(quiz, path, **body):
    return quiz.client.post(f"/v1/games/quiz/{path}", json=body, headers=quiz.client.owner)


def given(client, player, trials=8):
    visit = Visit(client, player)
    return {visit.due.get("item", visit.due["difficulty"]) for _ in range(trials) if visit.play(1) is not None}


@on_postgresql_in_extras
@pytest.mark.parametrize(
    ("text", "item", "others"),
    [
        (ITEMS, "q2", {"q1", "q3"}),
        (ITEMS + 'controller = "fixed"', "q2", {"q1", "q3"}),
        (KINDS["campaign"], 2, {1, "boss"}),
    ],
)
def test_a_retired_item_is_given_to_nobody_by_any_worker_until_it_is_brought_back(quiz, offer, text, item, others):
    quiz.restart(text)
    other_worker = offer(text)
    assert given(other_worker, "early") == {item, *others}
    assert [post(quiz, "retire", item=str(item)).status_code for _ in range(2)] == [200, 200]
    assert given(other_worker, "ada") == others
    quiz.restart(text)
    assert post(quiz, "relearn").status_code == 200
    assert given(quiz.client, "bo") == others
    assert [row["item"] for row in quiz.figures()["learned"]["listed"] if row.get("can_return")] == [item]
    post(quiz, "retire", item=item, retired=False)
    quiz.restart(text)
    assert given(quiz.client, "cy") == {item, *others}


def test_an_item_that_is_due_when_it_is_retired_is_replaced(quiz):
    quiz.restart(ITEMS)
    visit = Visit(quiz.client)
    post(quiz, "retire", item=visit.due["difficulty"])
    assert quiz.client.get(f"/v1/runs/{visit.id}").json()["difficulty"] != visit.due["difficulty"]


def test_a_game_keeps_an_item_and_its_file_has_the_last_word_on_one_that_it_lacks(quiz):
    quiz.restart(ITEMS)
    quiz.restart('items = ["q1", "q2"]')
    answers = [post(quiz, "retire", item=item) for item in ("q1", "q2", "q4")]
    answers.append(post(quiz, "retire", item="q3", retired=False))
    assert [answer.status_code for answer in answers] == [200, 409, 422, 409]
    with pytest.raises(ValueError, match="retired on the dashboard"):
        quiz.restart('items = ["q1"]')
    assert given(quiz.client, "ada") == {"q2"}
    quiz.restart('items = ["q2"]')
    assert post(quiz, "retire", item="q1", retired=False).status_code == 409


@on_postgresql_in_extras
def test_an_ended_test_stays_so_until_the_files_arms_change(quiz):
    quiz.restart(ARMS)
    for i in range(6):
        quiz.play(f"p{i}", 1)
    quiz.hours = 50
    assert [post(quiz, f"tests/{number}/end").status_code for number in (1, 1, 2)] == [204, 204, 422]
    ended = quiz.summary()["tests"]
    quiz.restart(ARMS)
    quiz.hours = 200
    assert quiz.play("newcomer", 1) is None
    visits = [Visit(quiz.client, f"p{i}") for i in range(6)]
    assert {quiz.client.get(f"/v1/runs/{visit.id}").json()["controller"] for visit in visits} == {"population"}
    assert (quiz.summary()["tests"], ended[0]["ended_at"] - ended[0]["began_at"]) == (ended, 50 * 3600)
    quiz.restart(ARMS + "[arms.third]")
    post(quiz, "tests/1/end")  # from a page that is out of date
    assert [test["ended_at"] is None for test in quiz.summary()["tests"]] == [False, True]


def test_a_simulated_copy_can_be_acted_on_and_the_real_game_stays_as_it_is(quiz, db, tmp_path):
    quiz.restart(ARMS)
    api.simulate(tmp_path / "quiz.toml", db=db, players=3, days=1)
    for method, path, body in CHANGES[:3]:
        body = {"without": ["simulated 1"]} if "relearn" in path else body
        path = path.replace("quiz", "quiz (simulated)")
        assert quiz.client.request(method, path, json=body, headers=quiz.client.owner).is_success
    assert (quiz.summary()["tests"][0]["ended_at"], given(quiz.client, "ada")) == (None, {"q1", "q2", "q3"})


@pytest.mark.parametrize(("method", "path", "body"), CHANGES)
def test_a_page_of_another_site_cannot_use_the_password_that_the_browser_keeps(
    serve, tmp_path, rows, method, path, body
):
    (tmp_path / "quiz.toml").write_text(f'name = "quiz"\n{ARMS}')
    client = serve(games=[tmp_path / "quiz.toml"], origins=["*"])
    Visit(client).play(1)

    def stored():
        return [rows(table) for table in ("games", "arm_tests", "beliefs")]

    def status(auth=("me", TOKEN), **headers):
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        return client.request(method, path, json=body, auth=auth, headers=headers).status_code

    before = stored()
    refused = status(origin="https://games.test"), status(origin="null"), status(sec_fetch_site="same-site")
    assert (*refused, status(auth=None), stored()) == (403, 403, 403, 401, before)
    assert status(origin="http://testserver", sec_fetch_site="same-origin") in (200, 204)
    assert stored() != before


def test_the_dashboard_cannot_be_framed(client):
    assert client.get("/dashboard", headers=client.owner).headers["content-security-policy"] == "frame-ancestors 'none'"
