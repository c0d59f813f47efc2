"""Leave-one-out by hand: predict each patient from the other 59."""

import numpy as np
from sklearn.datasets import load_diabetes
from sklearn.linear_model import Ridge
from sklearn.model_selection import LeaveOneOut, cross_val_predict
from sklearn.preprocessing import scale

patients = load_diabetes(as_frame=True, scaled=False).frame.head(60)
X, y = scale(patients[["age", "bmi", "bp", "s5"]]), patients["target"].to_numpy()

errors = {}
for alpha in [0.1, 1, 3, 10, 100]:
    predictions = cross_val_predict(Ridge(alpha), X, y, cv=LeaveOneOut())
    errors[alpha] = np.mean((y - predictions) ** 2)
    print(f"alpha {alpha:>3}: mean squared error {errors[alpha]:.0f}")
