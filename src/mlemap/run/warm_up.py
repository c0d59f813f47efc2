"""pool.py has the server that workers fork from import this, so each finds its caches filled."""

import gc

from mlemap.run.program import Program
from mlemap.run.worker import execute

SAMPLE = """
import matplotlib.pyplot as plt
fig, ax = plt.subplots(layout="constrained")
ax.semilogx([1, 100], [0, 1])
"""

execute(Program("sample", SAMPLE))
gc.freeze()  # or each worker's garbage collector would copy all the libraries' memory
