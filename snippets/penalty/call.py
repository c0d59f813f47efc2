"""Ridge for 30 patients, if a feature's effect is about 15 and the noise 55."""

import pandas as pd
from sklearn.datasets import load_diabetes
from sklearn.linear_model import Ridge

patients = load_diabetes(as_frame=True, scaled=False).frame.head(30)
X, y = patients[["age", "bmi", "bp"]], patients["target"]
X = (X - X.mean()) / X.std()

alpha = ridge_alpha(noise_sd=55, prior_sd=15)
model = Ridge(alpha).fit(X, y)
print(f"alpha = {alpha:.1f}")
print(pd.Series(model.coef_, X.columns).round(1).to_string())
