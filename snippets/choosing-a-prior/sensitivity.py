"""Would another prior change the conclusion?"""

from scipy.optimize import brentq
from scipy.stats import beta

priors = [(0.5, 2), (0.485, 20), (0.485, 100), (0.485, 200)]  # mean, and a + b


def summary(k: int, n: int, mean: float, size: int) -> list[float]:
    posterior = beta(k + mean * size, n - k + (1 - mean) * size)

    def quantile(chance: float) -> float:
        return brentq(lambda p: posterior.cdf(p) - chance, 0, 1)

    return [quantile(0.5), quantile(0.025), quantile(0.975)]


for k, n in [(437, 980), (2, 10)]:
    print(f"{k} of {n}")
    for mean, size in priors:
        median, low, high = summary(k, n, mean, size)
        print(f"  a + b = {size:>3}: {median:.3f} [{low:.3f}, {high:.3f}]")
