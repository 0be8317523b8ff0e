"""Running a grid's cells, on this machine or on a Ray cluster. A finished cell is kept until the code changes.

A cell is plain JSON data, and its result comes back as data too, so workers need no disk in common.
"""

import contextlib
import hashlib
import json
import os
import sys
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import as_completed
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any, TypeAlias

import loky

from evenmatch.core import cluster
from evenmatch.core.errors import InputError
from evenmatch.core.files import replace_file
from evenmatch.core.processes import process_pool

Cell: TypeAlias = dict[str, Any]
Work: TypeAlias = Callable[[Cell], dict[str, Any]]
"""A module's function, from a cell to its result. That is plain JSON too, but for any `policy`: a file's bytes."""

PACKAGE = Path(__file__).parents[2]


def _digest_of_the_code() -> str:
    """Hash evenmatch's source, since a result from other rules or another learner must not be ranked with new ones."""
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(PACKAGE.rglob("*.py")))).hexdigest()


def _on_one_core(work: Work, cell: Cell, release: str) -> dict[str, Any]:
    """In a worker, do one cell. JAX gets one device and one thread on every machine, since those decide the result."""
    cluster.require_release(release)
    os.environ.update(JAX_NUM_CPU_DEVICES="1", XLA_FLAGS="--xla_cpu_multi_thread_eigen=false", OMP_NUM_THREADS="1")
    return work(cell)


def _locally(work: Work, cells: dict[str, Cell]) -> Generator[tuple[str, dict[str, Any]]]:
    pool = process_pool(min(loky.cpu_count(), len(cells)))
    try:
        jobs = {pool.submit(_on_one_core, work, cell, version("evenmatch")): key for key, cell in cells.items()}
        for job in as_completed(jobs):
            yield jobs[job], job.result()
    except loky.BrokenProcessPool as error:
        raise InputError(f"a worker died ({error}). Finished cells are kept: run the same command again") from None
    finally:
        pool.shutdown(kill_workers=True)


def _on_ray(work: Work, cells: dict[str, Cell], address: str) -> Generator[tuple[str, dict[str, Any]]]:
    with cluster.joined(address) as ray:
        try:
            task = ray.remote(num_cpus=1, max_retries=cluster.RETRIES)(_on_one_core)
            jobs = {task.remote(work, cell, version("evenmatch")): key for key, cell in cells.items()}
            while jobs:
                (job,), _ = ray.wait(list(jobs))
                yield jobs.pop(job), ray.get(job)
        except ray.exceptions.RayError as error:
            raise InputError(f"a cell failed on the cluster: {cluster.last_line(error)}") from None


@dataclass(frozen=True)
class Runner:
    """Runs cells, here or on the cluster at `ray_address`, and keeps each one's result in `folder` as it ends."""

    folder: Path
    ray_address: str | None = None

    def __call__(self, work: Work, cells: Sequence[Cell]) -> list[dict[str, Any]]:
        """Do the cells that are not yet done. Return each, joined with its result, in which `policy` is a path."""
        code = _digest_of_the_code()
        keys = [
            hashlib.sha256(json.dumps([code, work.__name__, cell], sort_keys=True).encode()).hexdigest()[:16]
            for cell in cells
        ]
        files = {key: self.folder / "cells" / f"{key}.json" for key in keys}
        (self.folder / "cells").mkdir(exist_ok=True)
        due = {key: cell for key, cell in zip(keys, cells, strict=True) if not files[key].exists()}
        print(f"{len(files) - len(due)} of {len(files)} cells are done already.", file=sys.stderr, flush=True)
        if due:
            results = _on_ray(work, due, self.ray_address) if self.ray_address else _locally(work, due)
            with contextlib.closing(results):
                for done, (key, result) in enumerate(results, len(files) - len(due) + 1):
                    if "policy" in result:
                        replace_file(files[key].with_suffix(".policy"), result.pop("policy"))
                    replace_file(files[key], json.dumps(due[key] | result).encode())
                    print(f"Cell {done} of {len(files)} is done.", file=sys.stderr, flush=True)
        return [_stored(files[key]) for key in keys]


def _stored(file: Path) -> dict[str, Any]:
    try:
        result = json.loads(file.read_bytes())
    except ValueError:
        raise InputError(f"{file} is damaged: delete it, and its cell will be run again") from None
    policy = file.with_suffix(".policy")
    return result | ({"policy": str(policy)} if policy.exists() else {})
