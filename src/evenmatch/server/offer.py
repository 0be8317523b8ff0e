"""The opponents and controllers that a server offers. A client can choose among these alone."""

from collections.abc import Mapping
from pathlib import Path

from evenmatch import registry
from evenmatch.core.errors import InputError, unknown
from evenmatch.games.fight.players import TrainedFighter
from evenmatch.runtime.opponent.agents import Agent
from evenmatch.runtime.policy import Policy


class Offer:
    """The owner's own policy files come first, so that the pages open with them."""

    def __init__(self, opponents: Mapping[str, Path], controllers: Mapping[str, Path]) -> None:
        for own, taken in (
            (opponents, registry.OPPONENTS),
            (controllers, (*registry.CONTROLLERS, *registry.VERSIONED_CONTROLLERS)),
        ):
            for name in own.keys() & set(taken):
                raise InputError(f"the name {name!r} is taken: write another before the file, as in mine={own[name]}")
        self.opponents: dict[str, Agent] = {
            **{name: TrainedFighter(name, Policy.load(path)) for name, path in opponents.items()},
            **{name: registry.agent(name) for name in registry.OPPONENTS},
        }
        self.controllers = {
            **{name: registry.ControllerFactory(path, name) for name, path in controllers.items()},
            **{name: registry.ControllerFactory(name) for name in registry.CONTROLLERS},
        }

    def opponent(self, name: str) -> Agent:
        if name not in self.opponents:
            raise unknown("opponent", name, self.opponents)
        return self.opponents[name]

    def controller(self, name: str) -> registry.ControllerFactory:
        if name in self.controllers:
            return self.controllers[name]
        if name in registry.VERSIONED_CONTROLLERS:
            return registry.ControllerFactory(name)
        raise unknown("controller", name, self.controllers)
