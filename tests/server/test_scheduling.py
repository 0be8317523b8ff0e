import threading

from evenmatch.server.scheduling import Chore
from evenmatch.store import UnavailableError


def test_a_chore_that_is_asked_for_while_it_runs_is_done_once_more_for_all_who_asked():
    begun, go_on, turns = threading.Event(), threading.Event(), []

    def job():
        begun.set()
        turns.append(go_on.wait(60))

    chore = Chore(job, threading.Event())
    first = chore.ask()
    begun.wait(60)
    later = [chore.ask() for _ in range(100)]
    go_on.set()
    assert ({one.result(60) for one in (first, *later)}, turns) == ({True}, [True, True])


def test_a_chore_is_tried_again_until_the_server_stops_and_is_then_not_done():
    stopping, tries = threading.Event(), []

    def job():
        tries.append(stopping.set() if tries else None)
        raise UnavailableError("the disk is full")

    chore = Chore(job, stopping)
    assert (chore.ask().result(60), len(tries), chore.obstacle) == (False, 2, "the disk is full")


def test_a_chore_that_breaks_is_logged_and_not_done(caplog):
    assert not Chore(lambda: 1 / 0, threading.Event()).ask().result(60)
    assert "ZeroDivisionError" in caplog.text
