"""All live fights, advanced together in one batch for each version of the rules, ten times a second."""

import asyncio

import numpy as np

from evenmatch.core.arrays import tree_map
from evenmatch.games.fight import observation, rules
from evenmatch.games.fight.versions import ALL, Rules
from evenmatch.server.bout import Bout


class _Batch:
    """The fights that share one version of the rules. Row i is bout i's, with the opponent as `own`."""

    def __init__(self, version: Rules) -> None:
        self.bouts: list[Bout] = []
        self._fights = rules.start(0, False, np, version)

    def add(self, bout: Bout, fight: rules.Fight) -> None:
        self._fights = tree_map(lambda *rows: np.concatenate(rows), self._fights, fight)
        self.bouts.append(bout)

    def take(self, bout: Bout) -> rules.Fight:
        """Remove a bout, and return its fight."""
        row = self.bouts.index(bout)
        fight = tree_map(lambda rows: rows[[row]], self._fights)
        self._fights = tree_map(lambda rows: np.delete(rows, row, axis=0), self._fights)
        del self.bouts[row]
        return fight

    def tick(self) -> None:
        fights = self._fights
        seen, leads = observation.observe(fights), fights.lead.tolist()
        free = rules.is_free(fights.rules, fights.other)
        opponents = [bout.opponent.act(seen[row], leads[row]) for row, bout in enumerate(self.bouts)]
        players = [bout.keys.take(free[row]) for row, bout in enumerate(self.bouts)]
        self._fights = fights = rules.step(fights, np.array(opponents), np.array(players))
        over = fights.over
        for row, bout in enumerate(list(self.bouts)):
            bout.record(fights, row, players[row], opponents[row])
            if over[row]:
                self.take(bout)
                bout.frames.put_nowait(None)


class Arena:
    def __init__(self) -> None:
        self._batches = {version: _Batch(version) for version in ALL}
        self._paused: dict[Bout, rules.Fight] = {}
        self._clock: asyncio.Task[None] | None = None

    @property
    def bouts(self) -> list[Bout]:
        """Those that are running."""
        return [bout for batch in self._batches.values() for bout in batch.bouts]

    def join(self, bout: Bout) -> None:
        self._add(bout, rules.start(1, bout.stamina, np, bout.rules))

    def leave(self, bout: Bout) -> None:
        self._paused.pop(bout, None)
        if bout in self.bouts:
            self._batches[bout.rules].take(bout)

    def pause(self, bout: Bout) -> None:
        """Its row is put aside, so it costs no work until it resumes."""
        if bout in self.bouts:
            self._paused[bout] = self._batches[bout.rules].take(bout)
            bout.pause()

    def resume(self, bout: Bout) -> None:
        if bout in self._paused:
            self._add(bout, self._paused.pop(bout))
            bout.resume()

    def _add(self, bout: Bout, fight: rules.Fight) -> None:
        self._batches[bout.rules].add(bout, fight)
        if self._clock is None or self._clock.done():
            self._clock = asyncio.create_task(self._keep_time())

    async def _keep_time(self) -> None:
        now = asyncio.get_running_loop().time
        due = now()
        while self.bouts:
            self.tick()
            # After a stall, go on from now: catching up would land blows that nobody saw coming.
            due = max(due + 1 / rules.TICKS_PER_SECOND, now())
            await asyncio.sleep(due - now())

    def tick(self) -> None:
        for batch in self._batches.values():
            if batch.bouts:
                batch.tick()
