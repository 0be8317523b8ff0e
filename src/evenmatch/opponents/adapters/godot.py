"""A running Godot game as a one-sided game, with a sub-env for each of its agents."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import Space, spaces
from gymnasium.envs.registration import EnvSpec

from evenmatch.core.errors import InputError
from evenmatch.opponents.adapters.framing import broken
from evenmatch.opponents.adapters.godot_link import ActionPart, GodotLink, ObservationPart, Seen, Stepped, WasReset
from evenmatch.opponents.adapters.host import Frame, HostGame, Lead
from evenmatch.opponents.adapters.spaces import describe


class GodotGame(HostGame):
    """The game at the other end of a `link`.

    The frame that says `done` may show the end of one round or the start of the next, and nothing tells which.
    So a round ends with the frame before it, and the action after it counts for nothing. Only the game can give the
    last step's lead, as `final_lead` in that frame's info.
    """

    def __init__(self, link: GodotLink, lead: Lead) -> None:
        game = link.greet()
        super().__init__(game.n_agents, lead)
        self._link, self._parts = link, game.action_space[0]
        kinds: Sequence[Sequence[object]] = game.observation_space, game.action_space, game.agent_policy_names
        if any(other != each[0] for each in kinds for other in each):
            raise InputError(
                "the game's agents differ in their spaces or policy names, and all would be trained as one opponent: "
                "set only the opponent's AIControllers to train"
            )
        self._action_space = _action_space(self._parts)
        self.headers = [describe(_observation_space(game.observation_space[0]), self._action_space, EnvSpec("godot"))]

    def _reset(self, seeds: list[int]) -> None:
        """A reset only flags the agents, who may take a step to obey. The game's own --env_seed seeds it."""
        self._link.ask(WasReset, {"type": "reset"})
        self._now = self._frames_in(self._act([np.zeros(self._action_space.shape or (), int)] * self.num_envs))

    def _step(self, actions: list[list[Any]]) -> tuple[Sequence[bool], Sequence[bool]]:
        reply = self._act(actions[0])
        agents = zip(self._now, self._frames_in(reply), reply.done, strict=True)
        self._now = [last if done else new for last, new, done in agents]
        for row, info in enumerate(reply.info or ()):
            if reply.done[row] and info.get("final_lead") is not None:
                self._told[row] = info["final_lead"]
        return reply.done, [False] * self.num_envs

    def _restart(self, rows: list[int]) -> None:
        for row in rows:
            self._now[row] = None

    def _act(self, actions: Sequence[Any]) -> Stepped:
        reply = self._link.ask(Stepped, {"type": "action", "action": [self._named(action) for action in actions]})
        for name, entries in (("obs", reply.obs), ("done", reply.done), ("info", reply.info or reply.obs)):
            if len(entries) != self.num_envs:
                raise broken(f"{name} has {len(entries)} entries, for {self.num_envs} agents")
        return reply

    def _named(self, action: Any) -> dict[str, Any]:
        if isinstance(self._action_space, spaces.MultiDiscrete):
            return dict(zip(self._parts, action.tolist(), strict=True))
        values = iter(action.astype(float).tolist())
        return {name: [next(values) for _ in range(part.size)] for name, part in self._parts.items()}

    def _frames_in(self, reply: Seen) -> list[Frame]:
        return list(zip(reply.obs, reply.info or [{}] * self.num_envs, strict=True))


def _observation_space(parts: dict[str, ObservationPart]) -> Space[Any]:
    if image := next((name for name in parts if "2d" in name), None):
        raise InputError(
            f"the observation {image!r} is an image: give the opponent the game's state, such as positions"
        )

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
