"""A user's game as a host game for the learner."""

from evenmatch.core.arrays import Array
from evenmatch.learn.experience import Outcome
from evenmatch.opponents.custom import reward
from evenmatch.opponents.custom.batch import Batch, Transition
from evenmatch.opponents.custom.game import UsersGame
from evenmatch.policy import Header, Policy

_MOST_COPIES = 16


class HostGame:
    def __init__(self, game: UsersGame, header: Header, tables: int, seed: int) -> None:
        self._header = header
        self._copies: list[Policy] = []
        self._met, self._copy_every = 0, 1
        self._batch = Batch(game, header, tables, seed, self._copies)

    def meet(self, policy: Policy) -> None:
        """Keep a few frozen copies, evenly spread over the training so far."""
        if self._met % self._copy_every == 0:
            self._copies.append(policy)
        if len(self._copies) > _MOST_COPIES:
            del self._copies[1::2]
            self._copy_every *= 2
        self._met += 1

    def observe(self) -> tuple[Array, Array]:
        return self._batch.now.inputs(self._header), self._batch.now.mask

    def step(self, actions: Array) -> Transition:
        return self._batch.step(actions)

    def judge(self, records: Transition) -> tuple[Array, Outcome, Array]:
        before, after, terminated, truncated, valid = records
        return (
            after.inputs(self._header),
            reward.outcome(self._header, before, after.lead, terminated, truncated),
            valid,
        )

    def close(self) -> None:
        self._batch.close()
