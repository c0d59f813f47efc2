"""When the true rates are known, how much closer does smoothing get?"""

import numpy as np

rng = np.random.default_rng(9)
truth, views = rng.beta(4, 96, 2000), rng.integers(1, 200, 2000)
clicks = rng.binomial(views, truth)

guesses = {
    "raw": clicks / views,
    "add-one": (clicks + 1) / (views + 2),
    "smoothed": smooth_rates(clicks, views).rates,
}
errors = {}
for name, guess in guesses.items():
    errors[name] = np.sqrt(np.mean((guess - truth) ** 2))
print(f"raw rates:  error {errors['raw']:.4f}")
print(f"adding one: error {errors['add-one']:.4f}")
print(f"smoothed:   error {errors['smoothed']:.4f}")
