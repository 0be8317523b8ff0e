import pytest

from evenmatch.logs.items import read_items


@pytest.fixture
def items_of(tmp_path):
    def read(text, written="utf-8", encoding=None):
        (path := tmp_path / "bank.csv").write_text(text, written)
        return read_items(path, encoding)

    return read


@pytest.mark.parametrize(
    "text",
    [
        "q1\nq2\nq10\n",
        "Questions\nq1\nq2\nq10\n",
        "item\nq1\nq2\nq10\nTotal\n",
        "question,points\nq1,1\nq2,2\nq10,3\nTotal,6\n",
        "Our quiz\n\ntopic;id;points\na;q1;1\na;q2;1\nb;q10;0,5\n;Grand total:;2,5\n;Average;0,8\n",
        "```csv\nid,text\nq1,a\nq2,b\nq10,c\n```\n",
    ],
)
def test_every_item_is_read_and_nothing_else(items_of, text):
    assert list(items_of(text)) == ["q1", "q2", "q10"]


@pytest.mark.parametrize("text", ["word\nmean\ntotal\n", "id,german\nmean,Mittel\ntotal,gesamt\n"])
def test_a_word_to_learn_is_no_total(items_of, text):
    assert items_of(text) == ["mean", "total"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("apple\npear\n", "'apple', which could be a heading or an item"),
        ("q1,1\nq2,2\n", "needs a header"),
        ("id,points\nq1,1\nSubtotal,1\nq2,2\n", "line 3: id 'Subtotal' seems to be a total"),
    ],
)
def test_a_table_whose_heading_is_unclear_is_asked_about(items_of, text, message):
    with pytest.raises(ValueError, match=message):
        items_of(text)


def test_the_games_own_setting_is_named_for_another_encoding(items_of):
    with pytest.raises(ValueError, match=r"line 2: .*setting `encoding`"):
        items_of("item\ncafé\n", "cp1252")
    assert items_of("item\ncafé\n", "cp1252", "cp1252") == ["café"]


def test_a_list_keeps_marks_that_could_be_separators_or_comments(items_of):
    assert items_of("item\nx = 1;\nq2\n") == ["x = 1;", "q2"]
    assert items_of("#1\n#2\n") == ["#1", "#2"]
