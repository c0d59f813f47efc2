"""Twenty confidence intervals around one truth, beside one credible interval."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import beta, binomtest

truth, births = 0.45, 980
girls = np.random.default_rng(18).binomial(births, truth, 20)
intervals = [binomtest(k, births).proportion_ci(method="wilson") for k in girls]
caught = [low <= truth <= high for low, high in intervals]
posterior = beta(438, 544)
p = np.linspace(0.38, 0.52, 141)
middle = p[np.abs(posterior.cdf(p) - 0.5) <= 0.475]

fig, (left, right) = plt.subplots(
    1, 2, sharex=True, figsize=(5, 3), layout="constrained"
)
for study, (interval, is_caught) in enumerate(zip(intervals, caught, strict=True)):
    style = (
        {"color": "#0072B2", "lw": 1.5} if is_caught else {"color": "#D55E00", "lw": 3}
    )
    left.plot(interval, [study, study], **style)
left.vlines(truth, -1, 20, color="black", lw=1)
left.text(truth, 20.5, "truth", ha="center")
right.plot(p, posterior.pdf(p), "-.", color="#009E73")
right.fill_between(middle, posterior.pdf(middle), color="#009E73", alpha=0.25, lw=0)
right.text(0.446, 6, "95%", ha="center")
left.set(title="confidence", ylabel="studies", ylim=(-1, 23))
right.set(title="credible", ylabel="posterior density", ylim=(0, 29))
for ax in (left, right):
    ax.set(xlabel="share of girls", yticks=[])
plt.show()
