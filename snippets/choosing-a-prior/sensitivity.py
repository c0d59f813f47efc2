"""Would another prior change the conclusion?"""

from scipy.stats import beta

usual = 0.485

for girls, births in [(437, 980), (2, 10)]:
    print(f"{girls} of {births}")
    for strength in (2, 20, 200):
        a, b = usual * strength, (1 - usual) * strength
        posterior = beta(girls + a, births - girls + b)
        mean, rarer = posterior.mean(), posterior.cdf(usual)
        print(f"  a + b = {strength:>3}: mean {mean:.3f}, rarer {rarer:.2f}")
