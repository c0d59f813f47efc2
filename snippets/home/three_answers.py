"""After ten heads in a row, how often will the coin land heads?"""

import matplotlib.pyplot as plt

heads, tosses = 10, 10
imagined_heads, imagined_tosses = 4, 8  # what other coins have taught you

by_tosses = heads / tosses
by_experience = imagined_heads / imagined_tosses
by_both = (heads + imagined_heads) / (tosses + imagined_tosses)
print(f"tosses {by_tosses:.0%}, experience {by_experience:.0%}, both {by_both:.0%}")

fig, ax = plt.subplots(figsize=(5, 2.9), layout="constrained")
rows = [
    (2, by_tosses, "#0072B2", "going by your ten tosses"),
    (1, by_experience, "#D55E00", "going by other coins"),
    (0, by_both, "#009E73", "going by both"),
]
for row, share, colour, label in rows:
    ax.barh(row, share, height=0.35, color=colour)
    ax.text(0.01, row + 0.27, label, color=colour)
    ax.text(share + 0.01, row, f"{share:.0%}", va="center")
ax.set_xticks([0, 0.5, 1], ["never", "half the time", "always"])
ax.set(xlim=(0, 1.16), ylim=(-0.4, 2.6), yticks=[])
plt.show()
