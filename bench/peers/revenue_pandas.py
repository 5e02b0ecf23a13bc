import sys
from glob import glob

import pandas as pd

region = sys.argv[1]
used = ["sold_on", "region", "customer_id", "qty", "price"]
days = (pd.read_csv(path, usecols=used, engine="pyarrow") for path in sorted(glob("sales/*.csv")))
sales = pd.concat(day[day.region == region] for day in days)
sales = sales.merge(pd.read_csv("customers.csv"), left_on="customer_id", right_on="id", how="left")
sales["gross"] = sales.qty * sales.price
sales["net"] = sales.gross * (1 - sales.discount)
totals = sales.groupby(["sold_on", "segment"], as_index=False).agg(
    orders=("qty", "size"), gross=("gross", "sum"), net=("net", "sum")
)
totals.to_parquet(f"out/{region}.parquet")
