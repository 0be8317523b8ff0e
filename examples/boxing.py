"""Atari Boxing, read from RAM, for `evenmatch train custom`. It needs `pip install ale-py`."""

import ale_py
import gymnasium
import numpy as np

KNOCKOUT = 0xC0


def make_env() -> gymnasium.Env:
    ale_py.ALEInterface.setLoggerMode(ale_py.LoggerMode.Error)
    return gymnasium.make("ALE/Boxing-v5", obs_type="ram")


def points(byte: int) -> int:
    """The console keeps a score as two decimal digits in one byte."""
    return 100 if byte == KNOCKOUT else 10 * (byte >> 4) + (byte & 15)


def lead(ram: np.ndarray, info: dict) -> int:
    """Our boxer's points, less the console's."""
    return points(int(ram[18])) - points(int(ram[19]))
