"""How well does one Poisson rate describe deaths by horse kick?"""

import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import poisson

# von Bortkiewicz (1898): corps-years with 0, 1, 2, 3 and 4 deaths
deaths = np.arange(5)
observed = np.array([109, 65, 22, 3, 1])

rate = np.average(deaths, weights=observed)  # the MLE is the mean
expected = observed.sum() * poisson.pmf(deaths, rate)
print(f"rate: {rate:.2f}")
print("expected:", expected.round(1))

fig, ax = plt.subplots(figsize=(5, 2.8), layout="constrained")
ax.bar(deaths, observed, color="gray", alpha=0.4)
ax.plot(deaths, expected, "o", color="#0072B2")
ax.text(1.15, expected[1] + 6, f"Poisson, at rate {rate:.2f}", color="#0072B2")
ax.set(xlabel="deaths in a year", ylabel="number of records")
plt.show()
