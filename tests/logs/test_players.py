import gzip

import pytest

TRIALS = "level,score\n1,1\n2,0\n"


def with_column(name, people=("ann", "bob", "cy")):
    return f"{name},level,score\n" + "".join(f"{one},{level},1\n" for level in (1, 2, 3) for one in people)


def players(log):
    return log.trials["player"].unique(maintain_order=True).to_list()


@pytest.mark.parametrize("name", ["pupil", "ID", "Name", "Learner ID", "subject_nr", "Anon Student Id", "ppt"])
def test_a_player_column_with_a_less_usual_name_is_found(log_of, capsys, name):
    log = log_of(with_column(name))
    assert players(log) == ["ann", "bob", "cy"]
    assert repr(name) in capsys.readouterr().err


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (with_column("Schüler"), "could be the column 'Schüler'"),
        ({"a.csv": with_column("who", "12"), "b.csv": with_column("who", "34")}, "could be the column 'who'"),
        (with_column("pupil,child", ["a,x", "b,y"]), "'pupil' or 'child'"),
        (with_column("subject,pupil", ["maths,ann", "art,bob"]), "'subject' or 'pupil'"),
        ({"ann.csv": with_column("id"), "bob.csv": with_column("id")}, "could be the column 'id'"),
        ({f"{one}/{day}.csv": TRIALS for one in ("ann", "bob") for day in "12"}, "--player-column folder"),
    ],
    ids=range(6),
)
def test_an_unclear_player_is_asked_for(log_of, files, message):
    with pytest.raises(ValueError, match=message):
        log_of(files)
    assert len(players(log_of(files, player_per_file=True))) == (len(files) if isinstance(files, dict) else 1)


@pytest.mark.parametrize(
    "content", ["id,level,score\n1,1,1\n2,1,0\n3,2,1\n", with_column("block"), with_column("pupil", ["3.1", "3.4"])]
)
def test_a_rows_number_a_block_or_a_measure_is_no_player(log_of, content):
    assert len(players(log_of(content))) == 1


def test_a_bids_folder_gives_each_persons_trials(log_of):
    files = {
        f"sub-{one}/ses-{day}/beh/sub-{one}_ses-{day}_task-x_beh.tsv.gz": gzip.compress(TRIALS.encode())
        for one in ("ann", "bob")
        for day in "12"
    }
    others = {"participants.tsv": "participant_id\nsub-ann\n", "task-x_beh.json": "{}", "derivatives/all.csv": TRIALS}
    log = log_of(files | others)
    assert (players(log), len(log.trials)) == (["sub-ann", "sub-bob"], 8)


def test_a_subfolder_for_each_person(log_of):
    files = {f"raw/{one}/{day}.csv": TRIALS for one in ("P01", "P02") for day in "12"}
    others = {"README.txt": "Our study.", "demographics.csv": "id,age\n1,20\n", "raw/.git/x.csv": "?"}
    assert players(log_of(files | others)) == ["P01", "P02"]


def test_subfolders_with_any_names_can_be_the_players(log_of):
    files = {f"{one}/{day}.csv": TRIALS for one in ("ann", "bob") for day in "12"}
    assert players(log_of(files, player="folder")) == ["ann", "bob"]


def test_a_folder_with_its_own_log_leaves_its_backups_unread(log_of, capsys):
    assert len(log_of({"log.csv": TRIALS, "old/log.csv": TRIALS}).trials) == 2
    assert "old, were not read" in capsys.readouterr().err


@pytest.mark.parametrize("other", ["user_pseudo_id", "device_id", "Gerät"])
@pytest.mark.parametrize("nobody", ["", "null"])
def test_an_id_that_few_players_have_is_not_chosen_over_a_full_one(log_of, other, nobody):
    content = with_column(f"user_id,{other}", ["ann,d1", f"{nobody},d2", f"{nobody},d3"])
    with pytest.raises(ValueError, match=f"'user_id' or '{other}'"):
        log_of(content)
    assert players(log_of(content, player=other)) == ["d1", "d2", "d3"]


@pytest.mark.parametrize("nobody", ["0", "anonymous", "(not set)"])
def test_players_who_did_not_sign_in_are_not_pooled(log_of, nobody):
    with pytest.raises(ValueError, match="'user_id' or 'device_id'"):
        log_of(with_column("user_id,device_id", ["ann,d1", f"{nobody},d2", f"{nobody},d3"]))


def test_a_full_id_is_chosen_though_it_starts_at_zero(log_of):
    assert players(log_of(with_column("user_id,device_id", ["0,d1", "1,d2", "1,d3"]))) == ["0", "1"]
