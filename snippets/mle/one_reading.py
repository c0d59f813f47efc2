"""Which Gaussian fits a single reading best?"""

from scipy.stats import norm

reading = 9.6
for sigma in (1, 0.01, 0.0001):
    likelihood = norm(reading, sigma).pdf(reading)
    print(f"sigma = {sigma:<6} likelihood {likelihood:.1f}")
