"""Five near-identical visits by each of 30 patients, and labels that are pure noise."""

import numpy as np
from sklearn.model_selection import GroupKFold, TimeSeriesSplit

rng = np.random.default_rng(1)
patient = np.repeat(range(30), 5)
X = rng.normal(size=(30, 20))[patient] + rng.normal(0, 0.1, (150, 20))
y = rng.choice(["yes", "no"], 30)[patient]

ways = {
    "shuffled": 5,
    "by patient": list(GroupKFold(3).split(X, y, groups=patient)),
    "by time": TimeSeriesSplit(2),  # the rows must be in order of time
}
chosen = {}
for name, cv in ways.items():
    chosen[name] = logistic_by_cross_validation(X, y, cv).setting
print(f"shuffled:   C = {chosen['shuffled']:.2g}")
print(f"by patient: C = {chosen['by patient']:.2g}")
print(f"by time:    C = {chosen['by time']:.2g}")
