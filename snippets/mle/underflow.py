"""Why does code add logarithms instead of multiplying probabilities?"""

import numpy as np

black, red = 1400, 600
p = np.linspace(0.01, 0.99, 99)

product = p**black * (1 - p) ** red
by_product = p[product.argmax()]
print(f"product: best score {product.max()}, at {by_product:.2f}")

log_sum = black * np.log(p) + red * np.log(1 - p)
by_logs = p[log_sum.argmax()]
print(f"logarithms: best score {log_sum.max():.0f}, at {by_logs:.2f}")
