"""Ridge or lasso for the diabetes data, and what does each believe?"""

# %% data
import matplotlib.pyplot as plt
import numpy as np
from sklearn.datasets import load_diabetes
from sklearn.linear_model import (
    Lasso,
    LassoLarsCV,
    LinearRegression,
    Ridge,
    RidgeCV,
    lars_path,
)
from sklearn.model_selection import KFold, ShuffleSplit, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

data = load_diabetes()
X, y, names = data.data, data.target, np.array(data.feature_names)
correlation = np.corrcoef(X[:, 4], X[:, 5])[0, 1]
print(f"{len(y)} patients; features:", *names)
print(f"correlation of s1 and s2: {correlation:.2f}")

# %% path
_, entered, path = lars_path(X, y - y.mean(), method="lasso")
size = np.abs(path).sum(axis=0)
order = np.argsort((path != 0).argmax(axis=1))
print("order of entry:", *names[order])
print(f"sum of |w| with no penalty: {size[-1]:.0f}")

fig, ax = plt.subplots(figsize=(5, 3.4), layout="constrained")
ax.plot(size, path.T, color="gray", lw=1)
for j, side in [(2, "bottom"), (3, "top"), (4, "center"), (5, "top"), (8, "bottom")]:
    ax.plot(size, path[j], color="#009E73")
    ax.text(size[-1] + 40, path[j, -1], names[j], color="#009E73", va=side)
ax.set(xlabel="total size of the weights", ylabel="weight")
ax.set(xlim=(0, 3900), xticks=range(0, 4000, 1000))
plt.show()

# %% compare
models = {
    "least squares": LinearRegression(),
    "ridge": RidgeCV(np.geomspace(0.01, 1000, 30)),
    "lasso": LassoLarsCV(),
}
errors = {}
for rows in (30, 350):
    splits = ShuffleSplit(20, train_size=rows, test_size=92, random_state=0)
    for name, model in models.items():
        pipeline = make_pipeline(StandardScaler(), model)
        scoring = "neg_root_mean_squared_error"
        scores = cross_val_score(pipeline, X, y, cv=splits, scoring=scoring)
        errors[f"{name} {rows}"] = -scores.mean()
    plain, ridge, lasso = (errors[f"{name} {rows}"] for name in models)
    print(f"error with {rows} patients:")
    print(f"  least squares {plain:.1f}, ridge {ridge:.1f}, lasso {lasso:.1f}")

# %% priors
Z = StandardScaler().fit_transform(X)
residuals = y - LinearRegression().fit(Z, y).predict(Z)
sigma = np.sqrt(residuals @ residuals / (len(y) - Z.shape[1] - 1))
tau = sigma / np.sqrt(models["ridge"].fit(Z, y).alpha_)
print(f"noise {sigma:.0f}; Gaussian tau {tau:.0f}")
scales = []
for seed in range(5):
    lasso = LassoLarsCV(cv=KFold(5, shuffle=True, random_state=seed)).fit(Z, y)
    scales.append(sigma**2 / (len(y) * lasso.alpha_) if lasso.alpha_ else np.inf)
print("Laplace scale:", *(f"{s:.0f}" for s in scales))

# %% stability
rng = np.random.default_rng(11)
refit = Lasso(alpha=1, max_iter=10_000)
print("set to zero:", *names[refit.fit(Z, y).coef_ == 0])
outcomes = []
for drawn in rng.integers(len(y), size=(200, len(y))):
    with_noise = np.column_stack([Z, rng.normal(size=len(y))])
    outcomes.append(refit.fit(with_noise[drawn], y[drawn]).coef_ != 0)
*kept, noise_kept = np.mean(outcomes, axis=0)
for name, share in zip([*names, "noise"], [*kept, noise_kept], strict=True):
    print(f"{name:>5} kept in {share:.0%}")

# %% strong
survivors = names[Lasso(alpha=10).fit(Z, y).coef_ != 0]
how_many = len(survivors)
print(f"{how_many} kept:", *survivors)

# %% twice
twice = np.column_stack([Z, Z[:, 2]])
once_weight = Ridge(alpha=1).fit(Z, y).coef_[2]
twin_weights = Ridge(alpha=1).fit(twice, y).coef_[[2, -1]]
print(f"bmi once: {once_weight:.1f}; twice: {twin_weights.round(1)}")
