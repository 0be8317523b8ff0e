"""The limit for a Python game: its own stepping, on all cores. The time taken to choose actions is left out."""

import os
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any

import trained
from pettingzoo import AECEnv, ParallelEnv

SECONDS = 4


def on_one_core(game: str) -> float:
    """The opponent's decisions a second, in random play. Where sides take turns, each has its reply."""
    env, spent, decisions, over = trained.maker(game)(), 0.0, 0.0, True

    def timed(call: Callable[..., Any], *arguments: Any) -> Any:
        nonlocal spent
        began = time.perf_counter()
        result = call(*arguments)
        spent += time.perf_counter() - began
        return result

    env.reset(seed=0)
    until = time.perf_counter() + SECONDS
    while time.perf_counter() < until:
        if over:
            timed(env.reset)
        if isinstance(env, AECEnv):
            mask = timed(env.observe, mover := env.agent_selection)["action_mask"]
            timed(env.step, env.action_space(mover).sample(mask))
            over, decisions = any(env.terminations.values()), decisions + 1 / len(env.possible_agents)
        elif isinstance(env, ParallelEnv):
            timed(env.step, {side: env.action_space(side).sample().tolist() for side in env.agents})
            over, decisions = not env.agents, decisions + 1
        else:
            over, decisions = any(timed(env.step, env.action_space.sample())[2:4]), decisions + 1
    return decisions / spent


def on_all_cores(game: str) -> float:
    cores = os.cpu_count() or 1
    with ProcessPoolExecutor(cores, get_context("spawn")) as pool:
        return sum(pool.map(on_one_core, [game] * cores))
