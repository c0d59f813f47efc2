"""What share of each channel's visitors signs up?"""

import pandas as pd

visits = pd.DataFrame(
    {"signups": [0, 7, 437], "visitors": [12, 10, 980]},
    index=["ads", "email", "search"],
)
rate = estimate_rate(visits["signups"], visits["visitors"])
print(rate.table.round(3))
