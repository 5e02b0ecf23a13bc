"""Runs a flow of 20 tasks for each shape that it is sent, and answers when the flow has ended.

Calling the flow in a process that is already up is Prefect's quickest way: a deployment would add a worker's
polling and a new process for every run.
"""

import shutil
import sys

from prefect import flow, task
from prefect.cache_policies import NO_CACHE
from prefect.futures import wait

FOLDER = sys.argv[1]


@task(cache_policy=NO_CACHE)
def copy(n: int) -> None:
    shutil.copyfile(f"{FOLDER}/in.csv", f"{FOLDER}/out/{n}.csv")


@flow
def chain() -> None:
    for n in range(20):
        copy(n)


@flow
def fan() -> None:
    wait(copy.map(range(20)))


for line in sys.stdin:
    {"chain": chain, "fan": fan}[line.strip()]()
    print("ended", flush=True)
