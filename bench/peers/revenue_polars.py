import sys

import polars as pl

SALES = {
    "sold_on": pl.Date,
    "region": pl.String,
    "customer_id": pl.Int64,
    "sku": pl.String,
    "qty": pl.Int32,
    "price": pl.Float64,
    "note": pl.String,
}

for region in sys.argv[1:]:
    (
        pl.scan_csv("sales/*.csv", schema=SALES)
        .filter(pl.col("region") == region)
        .join(pl.scan_csv("customers.csv"), left_on="customer_id", right_on="id", how="left")
        .with_columns(gross=pl.col("qty") * pl.col("price"))
        .with_columns(net=pl.col("gross") * (1 - pl.col("discount")))
        .group_by("sold_on", "segment")
        .agg(pl.len().alias("orders"), pl.sum("gross"), pl.sum("net"))
        .sink_parquet(f"out/{region}.parquet")
    )
