"""PettingZoo's two-sided `simple_push`, for `evenmatch train custom`. It needs `pip install mpe2`.

Our side, `agent_0`, knows which landmark is the goal. Its lead is how much nearer to the goal it is than
the other side, so a band such as 0.2:0.6 asks it to stay a little ahead, wherever the player goes.
"""

import numpy as np
from mpe2 import simple_push_v3
from pettingzoo import ParallelEnv


def make_env() -> ParallelEnv:
    return simple_push_v3.parallel_env(max_cycles=100, continuous_actions=True)


def lead(observation: np.ndarray, info: dict) -> float:
    goal, other = observation[2:4], observation[-2:]  # both as seen from our side
    return float(np.linalg.norm(goal - other) - np.linalg.norm(goal))
