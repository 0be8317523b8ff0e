"""The peer in benchmarks/service.py: a FastAPI route that makes one insert, and nothing else.

It has our server's settings, and takes its transaction as ours does, so both wait for the same disk.
"""

import sys

import sqlalchemy as sa
import uvicorn
from fastapi import FastAPI
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel

from evenmatch.server import running
from evenmatch.store import Database


class Played(BaseModel):
    trial: int
    score: float


app, database = FastAPI(), Database(sys.argv[1])
bare = sa.Table(
    "bare", sa.MetaData(), sa.Column("run", sa.Text), sa.Column("trial", sa.Integer), sa.Column("score", sa.Double)
)
INSERT = bare.insert()


def insert(row: dict) -> None:
    with database.writing() as connection:
        connection.execute(INSERT, row)


@app.post("/v1/runs/{run}/trials")
async def report(run: str, played: Played) -> dict[str, float]:
    await run_in_threadpool(insert, {"run": run, "trial": played.trial, "score": played.score})
    return {"difficulty": 0.5}


if __name__ == "__main__":
    with database.writing() as connection:
        bare.create(connection, checkfirst=True)
    listener = running.listen("127.0.0.1", 0)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
    uvicorn.Server(uvicorn.Config(app, **running.OPTIONS)).run([listener])
