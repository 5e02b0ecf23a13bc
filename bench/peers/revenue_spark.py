# Usage: revenue_spark.py REGION [ADDRESS], where ADDRESS is that of a Connect server or a master.
import os
import sys

os.environ.update(JAVA_HOME=f"{sys.prefix}/lib/jvm", SPARK_LOCAL_IP="127.0.0.1", PYSPARK_PYTHON=sys.executable)
os.environ["PATH"] = f"{sys.prefix}/bin:{os.environ['PATH']}"

from pyspark.sql import SparkSession, functions as F

address = sys.argv[2] if len(sys.argv) > 2 else "local[*]"
builder = SparkSession.builder.config("spark.sql.shuffle.partitions", os.cpu_count())
if address.startswith("sc:"):
    spark = builder.remote(address).getOrCreate()
else:
    spark = builder.master(address).config("spark.ui.enabled", "false").getOrCreate()
sales = spark.read.csv(
    os.path.abspath("sales"),
    header=True,
    schema="sold_on DATE, region STRING, customer_id LONG, sku STRING, qty INT, price DECIMAL(9,2), note STRING",
)
customers = spark.read.csv(
    os.path.abspath("customers.csv"), header=True, schema="id LONG, segment STRING, discount DECIMAL(9,2)"
)
(
    sales.where(F.col("region") == sys.argv[1])
    .join(F.broadcast(customers), F.col("customer_id") == F.col("id"), "left")
    .withColumn("gross", F.col("qty") * F.col("price"))
    .withColumn("net", F.col("gross") * (1 - F.col("discount")))
    .groupBy("sold_on", "segment")
    .agg(F.count("*").alias("orders"), F.sum("gross").alias("gross"), F.sum("net").alias("net"))
    .write.parquet(os.path.abspath("out"), mode="overwrite")
)
spark.stop()
