"""Two flows of 20 tasks. `serve` waits for runs that are started through the server's API.

`call` runs the flow that each line of input names, in this process, and answers when it has ended.
"""

import os
import shutil
import sys

from prefect import flow, serve, task
from prefect.cache_policies import NO_CACHE
from prefect.futures import wait

FOLDER = os.environ["FOLDER"]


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


if __name__ == "__main__":
    if sys.argv[1] == "serve":
        serve(fan.to_deployment("steps"), chain.to_deployment("steps"), print_starting_message=False)
    else:
        for line in sys.stdin:
            {"chain": chain, "fan": fan}[line.strip()]()
            print("ended", flush=True)
