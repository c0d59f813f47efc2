"""Ridge for 30 patients, if a feature's effect is about 15."""

import pandas as pd
from sklearn.datasets import load_diabetes
from sklearn.linear_model import LinearRegression, Ridge

patients = load_diabetes(as_frame=True, scaled=False).frame.head(30)
X, y = patients[["age", "bmi", "bp"]], patients["target"]
X = (X - X.mean()) / X.std()

residuals = y - LinearRegression().fit(X, y).predict(X)
noise_sd = (sum(residuals**2) / (30 - 4)) ** 0.5  # 30 rows, less 4 fitted weights
alpha = ridge_alpha(noise_sd, prior_sd=15)
model = Ridge(alpha).fit(X, y)
print(f"noise_sd = {noise_sd:.2f}, alpha = {alpha:.1f}")
print(pd.Series(model.coef_, X.columns).round(1).to_string())
