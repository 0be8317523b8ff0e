"""The league: first a side that only wins, then the balancing opponent, against a ladder made of its snapshots.

The winner plays a pool of its own snapshots and of exploiters, each drawn more often the more it beats the winner:
the prioritised fictitious self-play of Vinyals et al. (2019). Without the league, there is only the last stage.
"""

from dataclasses import astuple, dataclass, replace
from typing import Any, NamedTuple

import jax
import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.band import Band
from evenmatch.learn.config import PPOConfig
from evenmatch.learn.experience import Experience
from evenmatch.learn.training import Rollouts, Trainer
from evenmatch.learn.update import Teacher
from evenmatch.opponents import ladder, plateau
from evenmatch.opponents.environment import BALANCING, EXPLOITER, LEAGUE, SELF, SELF_PLAY, Stage, Task, player_names
from evenmatch.opponents.game import OPPONENT, PLAYER
from evenmatch.opponents.handicapped import valuing_policy
from evenmatch.runtime.opponent.inputs import network_inputs, out_of_reach
from evenmatch.runtime.opponent.time_step import Goal, TimeStep
from evenmatch.runtime.policy import Header, Policy
from evenmatch.runtime.policy.header import BAND_INPUTS
from evenmatch.runtime.policy.policy import Layers

_TRIAL_BLOCKS = 2
"""In these, the first slots stay untrained, to see whether the learner is any better than that on the other side."""
_UNTRAINED_SLOTS = 2
_DRAWN_SLOTS = ladder.SLOTS - 2
"""In a mirrored game, the slots that are not drawn from the pool hold the winner as it is now."""
_SNAPSHOTS = 60
"""About so many are taken in a training."""
_SKIPPED = 2
"""The planned updates that are passed over after each one, in a stage that has stopped learning. It is not cut off,
since its learning rate must still fall."""
_KEPT = 0.9
"""The share of what is known of a player that is kept at each update, so that it follows the learner."""


@dataclass
class Rating:
    """The lead that the learner has lately gained and lost against one player, in lead scales."""

    won: float = 0
    lost: float = 0

    @property
    def learners_share(self) -> float:
        return (self.won + 0.5) / (self.won + self.lost + 1)

    def add(self, gains: Array) -> None:
        self.won = _KEPT * self.won + float(gains[gains > 0].sum())
        self.lost = _KEPT * self.lost - float(gains[gains < 0].sum())


class Snapshot(NamedTuple):
    """A frozen copy of the learner of one side."""

    policy: Policy
    side: int
    rating: Rating
    taken: int = 0
    """After which update."""


def priorities(ratings: list[Rating]) -> Array:
    """Return the chance of drawing each snapshot, which rises as the square of its share against the learner."""
    weights = np.array([(1 - rating.learners_share) ** 2 + 0.002 for rating in ratings])
    return weights / weights.sum()


def ignoring_the_band(policy: Policy) -> Layers:
    """Return its layers, with the band out of reach whatever they are fed. Band inputs are not standardised."""
    header, far = policy.header, out_of_reach(policy.header)
    (weights, bias), *later = policy.layers
    fixed = network_inputs(header, TimeStep(np.zeros(len(header.observations)), 0.0), Goal(far, far))
    return [(weights * ~np.isin(header.inputs, BAND_INPUTS)[:, None], bias + fixed @ weights), *later]


class League(Trainer):
    """The trainer of an opponent. It plans each update's stage, and keeps the pool of snapshots."""

    def __init__(
        self, rollouts: Rollouts, task: Task, players_side: Header | None, config: PPOConfig, widens: bool
    ) -> None:
        """If it `widens`, the policy will take any band that the lead reached in training."""
        super().__init__(rollouts, task.header, config)
        self._task, self._widens, self._reach = task, widens, 0.0
        self._headers = task.header, task.header_for(players_side)
        self._in_band: dict[str, list[float]] = {}
        self._pool: list[Snapshot] = []
        self._slots = [0] * ladder.SLOTS  # The index in the pool of each one's snapshot.
        self._self_play = Rating()
        self._winning, self._balancing = plateau.Plateau(), plateau.Plateau()
        # In a mirrored game, a policy that learned one side can play the other. Equal spaces do not promise that.
        self._mirrored = self._headers[PLAYER] is task.header
        self._trial_blocks = 0 if task.header.spaces.get("any_side") else _TRIAL_BLOCKS
        if task.has(LEAGUE):
            self.learners.append(self.new_learner(self._headers[PLAYER], task.header.seed + 1))
            self._add_snapshot(PLAYER)
        if task.has(LEAGUE) or task.has(SELF):
            self._add_snapshot(OPPONENT)

    def _add_snapshot(self, side: int, number: int = 0) -> None:
        self._pool.append(Snapshot(self.learners[side].network.policy(self._headers[side]), side, Rating(), number))

    def _block(self, number: int) -> int:
        return (number - 1) * len(self._task.schedule) // (self._task.winning * self.config.updates)

    def _stage(self, number: int) -> Stage:
        schedule, block = self._task.schedule, self._block(number)
        if self._task.has(LEAGUE) and self.config.move_value_weight:  # There is no band to learn afterwards.
            block = min(block, len(schedule) - 1)
        elif not self._task.has(LEAGUE) or block >= len(schedule) or number >= self.config.updates:
            return BALANCING
        by_turns = block == _TRIAL_BLOCKS or (block > _TRIAL_BLOCKS and block % 2 == 1)
        return EXPLOITER if (schedule[block] == "E" if self._mirrored else by_turns) else SELF_PLAY

    def plan(self, number: int) -> tuple[int, Header, Stage, dict[str, ladder.Weights]]:
        stage, own = self._stage(number), [one.policy for one in self._pool if one.side == OPPONENT]
        pool = {}
        if stage == EXPLOITER:
            pool["league"] = ladder.stacked([own[-1]] * ladder.SLOTS)
        elif self._task.has(LEAGUE):
            drawn = [self._pool[i].policy for i in self._slots[: _DRAWN_SLOTS if self._mirrored else None]]
            best = super().policy() if stage == SELF_PLAY else own[-1]
            pool["league"] = ladder.stacked(drawn + [best] * (ladder.SLOTS - len(drawn)))
        if stage.side == OPPONENT and self._task.has(SELF):
            chosen = own[self._rng(number // ladder.SLOTS).integers(len(own))]
            pool["self"] = ladder.stacked([super().policy() if self._task.has(LEAGUE) else chosen])
        return stage.side, self._headers[stage.side], stage, pool

    def rate(self, number: int) -> float:
        """The learning rate falls to nothing before the balancing too, which leaves the winner at its best."""
        done, turn = (number - 1) / self.config.updates, float(self._task.winning) * self._task.has(LEAGUE)
        return 1 - done / turn if done < turn else (1 - done) / (1 - turn) / (2 if turn else 1)

    def teacher(self, number: int) -> Teacher | None:
        """The winner teaches, since inside a band a point is worth little, and how to win one would be forgotten."""
        if not self._task.has(LEAGUE) or self._stage(number) != BALANCING:
            return None
        winner = next(one.policy for one in reversed(self._pool) if one.side == OPPONENT)
        return ignoring_the_band(winner), winner.moments

    def _rng(self, number: int) -> np.random.Generator:
        return np.random.default_rng([self.header.seed, number, 2])

    def review(self, number: int, experience: Experience) -> dict[str, Any]:
        stage = self._stage(number)
        (player, usual, lead, gain), in_band, valid = jax.device_get(
            (experience.outcome.notes, experience.outcome.in_band, experience.valid)
        )
        self._reach = max(self._reach, float(np.abs(lead).max()))
        figures: dict[str, Any] = {"stage": stage.name if self._task.has(LEAGUE) else ""}
        if self.config.move_value_weight:
            figures["in_band"] = None
        elif stage == BALANCING and (counted := valid & usual).any():
            figures["in_band"] = float(in_band[counted].mean())
            figures["in_band_by_player"] = self._shares_in_band(player[counted], in_band[counted])
            self._balancing.add_steps(float(in_band[counted].sum()), float((~in_band[counted]).sum()))
        if stage == SELF_PLAY:
            self._record(number, player[valid], gain[valid] / self.header.lead_scale)
        if self._task.hurries and (self._balancing if stage == BALANCING else self._winning).reached:
            ahead = number + _SKIPPED + 1
            self.skipped += _SKIPPED * (ahead < self.config.updates and self._stage(ahead) == stage)
        if self._pool:
            self._renew(number, stage)
        return figures

    def _shares_in_band(self, player: Array, in_band: Array) -> dict[str, float]:
        for i, name in enumerate(names := player_names(self._task)):
            inside, steps = self._in_band.get(name, (0, 0))
            own = in_band[player == i]
            self._in_band[name] = [_KEPT * inside + int(own.sum()), _KEPT * steps + len(own)]
        return {name: self._in_band[name][0] / self._in_band[name][1] for name in names if self._in_band[name][1]}

    def _record(self, number: int, player: Array, gain: Array) -> None:
        won = lost = 0.0
        for slot, index in enumerate(self._slots):
            itself, met, gains = self._mirrored and slot >= _DRAWN_SLOTS, self._pool[index], gain[player == slot]
            if ladder.SPARRING[slot] == 1:
                (self._self_play if itself else met.rating).add(gains)
                if self._mirrored and not itself and 1 <= (number - met.taken) / plateau.WINDOW <= 3:
                    won, lost = won + float(gains[gains > 0].sum()), lost - float(gains[gains < 0].sum())
        self._winning.add_duels(won, lost)

    def _renew(self, number: int, stage: Stage) -> None:
        """Add a snapshot if one is due, and give one slot to another. The rest stay, so that rounds have one player."""
        on_trial = self._block(number + 1) < self._trial_blocks
        if self._mirrored and self._block(number) < self._trial_blocks and not on_trial:
            itself, untrained = self._self_play.learners_share, self._pool[0].rating.learners_share
            self._mirrored = itself < max((0.5 + untrained) / 2, 0.6)
        following, period = self._stage(number + 1), max(self.config.updates // _SNAPSHOTS, 1)
        due = {SELF_PLAY: True, EXPLOITER: not self._mirrored, BALANCING: not self._task.has(LEAGUE)}[stage]
        if following != stage or (due and number % period == 0):
            self._add_snapshot(stage.side, number)
        if following == EXPLOITER != stage and self._mirrored:
            self.learners[PLAYER] = self.learners[OPPONENT]
        fit = [i for i, one in enumerate(self._pool) if self._mirrored or one.side == PLAYER]
        if self._task.has(LEAGUE) and not (on_trial and number % ladder.SLOTS < _UNTRAINED_SLOTS):
            chances = priorities([self._pool[i].rating for i in fit])
            self._slots[number % ladder.SLOTS] = int(self._rng(number).choice(fit, p=chances))

    def policy(self) -> Policy:
        policy, limits = super().policy(), self.header.band_limits
        if self.config.move_value_weight:
            return valuing_policy(policy, jax.device_get(self.learners[OPPONENT].network.critic[-1]))
        if self._task.reward is None:  # It needed a strength only to spar.
            return replace(policy, header=replace(policy.header, lateness=None))
        if not (self._widens and limits):
            return policy
        reached = Band(min(limits.low, -self._reach), max(limits.high, self._reach))
        return replace(policy, header=replace(policy.header, band_limits=reached))

    def memory(self) -> tuple[dict[str, Any], list[bytes]]:
        known = {"slots": self._slots, "mirrored": bool(self._mirrored), "reach": self._reach, "in_band": self._in_band}
        ratings = [[one.side, astuple(one.rating), one.taken] for one in self._pool]
        known |= {"pool": ratings, "self_play": astuple(self._self_play), "skipped": self.skipped}
        known["plateaus"] = astuple(self._winning), astuple(self._balancing)
        return known, [one.policy.to_bytes() for one in self._pool]

    def recall(self, known: dict[str, Any], files: list[bytes]) -> None:
        self._slots, self._mirrored, self._reach = known["slots"], known["mirrored"], known["reach"]
        self._in_band, self._self_play = known["in_band"], Rating(*known["self_play"])
        policies = (Policy.from_bytes(file, "in the checkpoint") for file in files)
        self._pool = [
            Snapshot(policy, side, Rating(*rating), *taken)
            for policy, (side, rating, *taken) in zip(policies, known["pool"], strict=True)
        ]
        self.skipped = known.get("skipped", 0)
        self._winning, self._balancing = (plateau.Plateau(*sums) for sums in known.get("plateaus", [[], []]))
