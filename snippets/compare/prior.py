"""Can a page that nobody has seen beat one that signs up 1 in 100?"""

old, unseen = (100, 10_000), (0, 0)
uniform = compare_rates(old, unseen)
informed = compare_rates(old, unseen, a=2, b=198)  # such pages get about 1%
print(f"uniform prior:  p_better {uniform.p_better:.2f}")
print(f"informed prior: p_better {informed.p_better:.2f}")
