"""What if 100 items had the top slot, where the true rate is five times as high?"""

import numpy as np
import pandas as pd

rng = np.random.default_rng(9)
log = pd.DataFrame({"slot": ["top"] * 100 + ["lower"] * 2000})
log["views"] = np.where(log["slot"] == "top", 20, 100)
log["clicks"] = rng.binomial(log["views"], np.where(log["slot"] == "top", 0.2, 0.04))

log["together"] = smooth_rates(log["clicks"], log["views"]).rates
for _, rows in log.groupby("slot"):
    log.loc[rows.index, "apart"] = smooth_rates(rows["clicks"], rows["views"]).rates
means = log.groupby("slot")[["together", "apart"]].mean()
print(means.round(3))
