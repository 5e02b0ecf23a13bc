import sys
from glob import glob

import pandas as pd

region = sys.argv[1]
sales = pd.concat(pd.read_csv(path) for path in sorted(glob("sales/*.csv")))
sales = sales[sales.region == region].merge(pd.read_csv("customers.csv"), left_on="customer_id", right_on="id", how="left")
sales["gross"] = sales.qty * sales.price
sales["net"] = sales.gross * (1 - sales.discount)
totals = sales.groupby(["sold_on", "segment"], as_index=False).agg(
    orders=("qty", "size"), gross=("gross", "sum"), net=("net", "sum")
)
totals.to_parquet(f"out/{region}.parquet")
