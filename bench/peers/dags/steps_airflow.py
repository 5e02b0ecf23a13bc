import os
import shutil

from airflow.sdk import DAG, chain, task


@task(do_xcom_push=False)
def copy(n: int) -> None:
    folder = os.environ["FOLDER"]
    shutil.copyfile(f"{folder}/in.csv", f"{folder}/out/{n}.csv")


with DAG("chain"):
    chain(*[copy(n) for n in range(20)])

with DAG("fan"):
    for n in range(20):
        copy(n)
