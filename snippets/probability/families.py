"""How does SciPy give a chance, a density and an area?"""

from scipy.stats import binom, norm

chance = binom.pmf(2, n=3, p=0.7)
print(f"2 black in 3 draws: {chance:.3f}")

bell = norm(0, 0.1)  # the mean and the standard deviation
density = bell.pdf(0)
area = bell.cdf(0.196) - bell.cdf(-0.196)
print(f"density at the centre: {density:.2f}")
print(f"area within 1.96 standard deviations: {area:.2f}")
