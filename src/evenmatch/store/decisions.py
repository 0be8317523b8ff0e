"""What an owner decides of a hosted game while it runs: that an item is retired, or a test is over.

These are kept in the game's stored settings, and outlast a restart with a file that still lists the item or the arms.
"""

from typing import Any

import sqlalchemy as sa

from evenmatch.core.errors import InputError
from evenmatch.runtime.population.banks import Items
from evenmatch.runtime.population.spaces import Space
from evenmatch.store import arm_tests
from evenmatch.store.models import StoredModel
from evenmatch.store.runs import ConflictError


def upheld(described: dict[str, Any], stored: dict[str, Any], offered: Space) -> dict[str, Any]:
    """Return the settings that a file has `described`, with the decisions among the `stored` ones that still stand.

    A test stays ended until the file's arms change, and an item stays retired for as long as the file has `offered` it.
    """
    settings = dict(described)
    if stored.get("retired") and isinstance(offered, Items):
        listed = {str(offered.ids[number]) for number in offered.model.in_use().tolist()}
        settings["retired"] = [item for item in stored["retired"] if item in listed]
    return _without_arms(settings) if stored.get("ended") == described["arms"] else settings


def _without_arms(settings: dict[str, Any]) -> dict[str, Any]:
    fresh = {name: state for name, state in settings["fresh"].items() if not name}
    return settings | {"arms": [], "fresh": fresh, "ended": settings["arms"]}


def end_test(connection: sa.Connection, model: StoredModel, number: int, at: float) -> None:
    """End a test, whose players go on by the game's own settings. To end it again changes nothing."""
    with model.opened(connection, True) as game:
        test = next((test for test in arm_tests.tests_of(connection, model.name) if test.number == number), None)
        if test and test.ended_at is None:
            _require_settings(model)
            model.new_edition(connection, game, [], arms=_without_arms(model.settings))
            arm_tests.offer(connection, model.name, {}, at)
    if test is None:
        raise InputError(f"the game {model.name} has no test {number}")


def retire(connection: sa.Connection, model: StoredModel, item: object, retired: bool) -> None:
    """Stop choosing an item, or with `retired` false choose it again. What was learned of it stays."""
    with model.opened(connection, True) as game:
        if not isinstance(bank := game.space, Items):
            raise InputError(f"the game {model.name} has no items")
        _require_settings(model)
        number, decided = bank.number(item), set(model.settings.get("retired", ()))
        name, in_use = str(bank.ids[number]), bank.model.in_use().tolist()
        if name not in decided and number not in in_use:
            raise ConflictError(f"the item {name} is retired by the game's file, which does not list it")
        if retired and in_use == [number]:
            raise ConflictError(f"the item {name} is the last in use, and a game needs one")
        bank.model.retire([number], retired)
        names = sorted(decided | {name} if retired else decided - {name})
        model.new_edition(connection, game, [number], arms=model.settings | {"retired": names})


def _require_settings(model: StoredModel) -> None:
    if not model.edition:
        raise ConflictError(
            f"start the server once with the file of the game {model.name}, which has not been upgraded"
        )
