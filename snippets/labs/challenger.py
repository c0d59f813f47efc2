"""What did 23 flights say about a launch at 31 °F?"""

# %% data
import matplotlib.pyplot as plt
import numpy as np
from scipy.optimize import brentq, minimize, minimize_scalar
from scipy.special import expit, log_expit
from scipy.stats import chi2

damaged = [53, 57, 58, 63, 70, 70, 75]
intact = [66, 67, 67, 67, 68, 69, 70, 70, 72, 73, 75, 76, 76, 78, 79, 81]
x = np.array(damaged + intact)
y = np.repeat([1, 0], [len(damaged), len(intact)])
launch = 31

cold = x < 65
print(f"below 65 F: {y[cold].sum()} of {cold.sum()} flights damaged")
print(f"above 65 F: {y[~cold].sum()} of {(~cold).sum()} flights damaged")


# %% fit
def log_likelihood(w: np.ndarray, x: np.ndarray, y: np.ndarray) -> float:
    return log_expit((2 * y - 1) * (w[0] + w[1] * x)).sum()


def fit(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    return minimize(lambda w: -log_likelihood(w, x, y), [0, 0], jac="3-point").x


w = fit(x, y)
risk, usual_risk = expit(w @ [1, launch]), expit(w @ [1, 70])
print(f"intercept {w[0]:.4f}, slope {w[1]:.4f}")
print(f"risk at {launch} F: {risk:.4f}; at 70 F: {usual_risk:.2f}")


# %% profile
def profile(score: float, at: float) -> float:
    def loss(slope: float) -> float:
        return -log_likelihood(np.array([score, slope]), x - at, y)

    return minimize_scalar(loss).fun


def interval(at: float) -> np.ndarray:
    best = w @ [1, at]
    limit = profile(best, at) + chi2.ppf(0.95, 1) / 2
    ends = [brentq(lambda s: profile(s, at) - limit, best, best + d) for d in (-40, 40)]
    return expit(ends)


low, high = interval(launch)
print(f"95% interval at {launch} F: {low:.2f} to {high:.2f}")

grid = np.linspace(30, 85, 23)
fig, ax = plt.subplots(figsize=(5, 3), layout="constrained")
band = np.array([interval(at) for at in grid])
ax.fill_between(grid, band[:, 0], band[:, 1], color="#0072B2", alpha=0.2, lw=0)
ax.plot(grid, expit(w[0] + w[1] * grid), color="#0072B2")
ax.plot(x, y, "o", color="gray", alpha=0.6)
ax.axvline(launch, color="gray", ls=":")
ax.set(xlabel="launch temperature (°F)", ylabel="chance of damage")
plt.show()

# %% shapes
risks, fits = [], []
for floor in (launch, 53, 58):
    flattened = np.maximum(x, floor)
    other = fit(flattened, y)
    fits.append(log_likelihood(other, flattened, y))
    risks.append(expit(other @ [1, floor]))
    print(f"flat below {floor} F: log-likelihood {fits[-1]:.2f}, risk {risks[-1]:.4f}")

# %% without
warm = fit(x[~cold], y[~cold])
warm_risk = expit(warm @ [1, launch])
print(f"warm flights only: slope {warm[1]:.3f}, risk {warm_risk:.2f}")

# %% coldest
coldest_risk = expit(w @ [1, 53])
print(f"risk at 53 F: {coldest_risk:.3f}; 95% interval {interval(53).round(2)}")

# %% prior
tau = 0.1
shrunk = minimize(
    lambda w: w[1] ** 2 / (2 * tau**2) - log_likelihood(w, x, y), w, jac="3-point"
).x
shrunk_risk = expit(shrunk @ [1, launch])
print(f"with the prior: slope {shrunk[1]:.3f}, risk {shrunk_risk:.3f}")
