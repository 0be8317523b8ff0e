"""A running Godot game as a table, with one seat for each of its agents."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import Space, spaces

from evenmatch.core.errors import InputError
from evenmatch.opponents.custom.godot_link import ActionPart, Link, ObservationPart, Seen, Stepped, WasReset, broken
from evenmatch.opponents.custom.tables import Frame, Step


class GodotTable:
    """The frame that says `done` may show the end of one round or the start of the next, and nothing tells which.
    So a round ends with the frame before it, and the step after it is not valid."""

    name, ends_wait = "godot", True

    def __init__(self, link: Link) -> None:
        game = link.greet()
        self._link, self.seats, self._parts = link, game.n_agents, game.action_space[0]
        kinds: Sequence[Sequence[object]] = game.observation_space, game.action_space, game.agent_policy_names
        if any(other != each[0] for each in kinds for other in each):
            raise InputError(
                "the game's agents differ in their spaces or policy names, and all would be trained as one opponent: "
                "set only the opponent's AIControllers to train"
            )
        self.observation_space = _observation_space(game.observation_space[0])
        self.action_space = _action_space(self._parts)
        self._latest: list[Frame] = []
        self._ended = [False] * self.seats

    def reset(self, seed: int | None) -> list[Frame]:
        """A reset only flags the agents, who may take a step to obey. The game's own --env_seed seeds it."""
        self._link.ask(WasReset, {"type": "reset"})
        self._latest = self._frames(self._act([np.zeros(self.action_space.shape or (), int)] * self.seats))
        self._ended = [False] * self.seats
        return self._latest

    def step(self, actions: Sequence[Any]) -> list[Step]:
        reply = self._act(actions)
        seats = zip(self._latest, self._frames(reply), reply.done, self._ended, strict=True)
        steps = [Step(last if done else new, done, False, not ended) for last, new, done, ended in seats]
        self._latest, self._ended = [step.after for step in steps], reply.done
        return steps

    def restart(self, ended: Sequence[bool]) -> list[Frame]:
        return self._latest

    def close(self) -> None:
        """The game can connect only once, so the link stays open for whoever made it."""

    def _act(self, actions: Sequence[Any]) -> Stepped:
        reply = self._link.ask(Stepped, {"type": "action", "action": [self._named(action) for action in actions]})
        for name, entries in (("obs", reply.obs), ("done", reply.done), ("info", reply.info or reply.obs)):
            if len(entries) != self.seats:
                raise broken(f"{name} has {len(entries)} entries, for {self.seats} agents")
        return reply

    def _named(self, action: Any) -> dict[str, Any]:
        if isinstance(self.action_space, spaces.MultiDiscrete):
            return dict(zip(self._parts, action.tolist(), strict=True))
        values = iter(action.astype(float).tolist())
        return {name: [next(values) for _ in range(part.size)] for name, part in self._parts.items()}

    def _frames(self, reply: Seen) -> list[Frame]:
        return list(map(Frame, reply.obs, reply.info or [{}] * self.seats))


def _observation_space(parts: dict[str, ObservationPart]) -> Space[Any]:
    for name in (name for name in parts if "2d" in name):
        raise InputError(f"the observation {name!r} is an image: give the opponent the game's state, such as positions")

    def space(part: ObservationPart) -> Space[Any]:
        return spaces.Box(-np.inf, np.inf, part.size) if part.space == "box" else spaces.Discrete(part.size[0])

    return spaces.Dict([(name, space(part)) for name, part in parts.items()])


def _action_space(parts: dict[str, ActionPart]) -> Space[Any]:
    kinds, sizes = {part.action_type for part in parts.values()}, [part.size for part in parts.values()]
    if len(kinds) > 1:
        raise InputError(
            "the game mixes discrete and continuous actions: make them all of one kind. A button can be a continuous "
            "action that counts as pressed above 0"
        )
    return spaces.MultiDiscrete(sizes) if kinds == {"discrete"} else spaces.Box(-1, 1, (sum(sizes),))
