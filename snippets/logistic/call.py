"""Whose diabetes progresses fast?"""

from sklearn.datasets import load_diabetes

patients = load_diabetes(as_frame=True, scaled=False).frame
X, y = patients[["age", "bmi", "bp"]], patients["target"] > 200

model = fit_logistic(X, y)
odds = model.odds_ratios()
print(model.table.round(3), end="\n\n")
print(odds.round(2), end="\n\n")
print("chances:", model.predict(X.head(3)).round(2).tolist())
