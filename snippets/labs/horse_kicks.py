"""Are deaths by horse kick Poisson, or do they vary more than that?"""

# %% data
import matplotlib.pyplot as plt
import numpy as np
from scipy.optimize import minimize_scalar
from scipy.stats import chisquare, nbinom, poisson

deaths = np.arange(5)
observed = np.array([144, 91, 32, 11, 2])
x = np.repeat(deaths, observed)
rate = x.mean()
print(f"{len(x)} records: mean {rate:.3f}, variance {x.var():.3f}")


# %% fit
def log_likelihood(extra: float) -> float:
    return nbinom.logpmf(x, 1 / extra, 1 / (1 + extra * rate)).sum()


extra = minimize_scalar(lambda e: -log_likelihood(e), bounds=(1e-6, 5)).x
gain = log_likelihood(extra) - poisson.logpmf(x, rate).sum()
wider = nbinom(1 / extra, 1 / (1 + extra * rate))
print(f"extra dispersion {extra:.3f}, gain in log-likelihood {gain:.2f}")

fig, ax = plt.subplots(figsize=(5, 3), layout="constrained")
ax.bar(deaths, observed, color="gray", alpha=0.4)
expected = len(x) * poisson.pmf(deaths, rate)
ax.plot(deaths - 0.15, expected, "o", color="#0072B2", label="Poisson")
expected = len(x) * wider.pmf(deaths)
ax.plot(deaths + 0.15, expected, "x", color="black", label="negative binomial")
ax.set(xlabel="deaths in a year", ylabel="number of records")
ax.legend()
plt.show()


# %% check
def gain_of(sample: np.ndarray) -> float:
    values, times = np.unique_counts(sample)
    mean, extras = sample.mean(), np.arange(0.01, 1, 0.01)[:, None]
    wide = nbinom.logpmf(values, 1 / extras, 1 / (1 + extras * mean)) @ times
    return max(wide.max() - poisson.logpmf(values, mean) @ times, 0)


rng = np.random.default_rng(10)
gains = np.array([gain_of(sample) for sample in rng.poisson(rate, (2000, len(x)))])
p_value = np.mean(gains >= gain)
print(f"{p_value:.0%} of Poisson samples gain {gain:.2f} or more")

fig, ax = plt.subplots(figsize=(5, 2.6), layout="constrained")
levels = np.linspace(0.001, 3, 100)
ax.plot(levels, [np.mean(gains >= level) for level in levels], color="#0072B2")
ax.axvline(gain, color="black")
ax.set(xlabel="gain in log-likelihood", ylabel="chance of reaching it", ylim=(0, 0.5))
plt.show()

# %% power
spread_out = wider.rvs((1000, len(x)), random_state=rng)
threshold = np.quantile(gains, 0.95)
power = np.mean([gain_of(sample) > threshold for sample in spread_out])
print(f"chance of detecting this much dispersion: {power:.0%}")

# %% corps
totals = np.array([16, 16, 12, 12, 8, 11, 17, 12, 7, 13, 15, 25, 24, 8])
corps_p_value = chisquare(totals).pvalue
print(f"totals from {totals.min()} to {totals.max()}; p-value {corps_p_value:.3f}")

# %% tail
four_or_more = len(x) * (1 - poisson.cdf(3, rate))
print(f"expected records with four deaths or more: {four_or_more:.2f}")

# %% more
larger_gain = 4 * gain
chance_gains = [gain_of(sample) for sample in rng.poisson(rate, (4000, 4 * len(x)))]
larger_p_value = np.mean(np.array(chance_gains) >= larger_gain)
print(f"gain {larger_gain:.1f}; p-value {larger_p_value:.2f}")
