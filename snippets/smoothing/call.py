"""Which product really gets clicked most?"""

import pandas as pd

shop = pd.DataFrame(
    {"clicks": [0, 1, 3, 40, 12, 0], "views": [2, 1, 50, 200, 300, 0]},
    index=["mug", "pen", "lamp", "desk", "rug", "vase"],
)
smoothed = smooth_rates(shop["clicks"], shop["views"])
shop["raw"] = shop["clicks"] / shop["views"]
shop["smoothed"] = smoothed.rates
print(f"prior: Beta({smoothed.a:.1f}, {smoothed.b:.1f})")
print(shop.round(3))
