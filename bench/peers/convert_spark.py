# Usage: convert_spark.py ADDRESS, of a Connect server.
import os
import sys

from pyspark.sql import SparkSession

spark = SparkSession.builder.remote(sys.argv[1]).getOrCreate()
spark.read.csv(
    os.path.abspath("sales"),
    header=True,
    schema="sold_on DATE, region STRING, customer_id LONG, sku STRING, qty LONG, price DECIMAL(18,2), note STRING",
).write.parquet(os.path.abspath("out/parts"))
spark.stop()
