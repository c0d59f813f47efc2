"""What if everyone who complained has left?"""

import pandas as pd

customers = pd.DataFrame(
    {
        "years": [1, 4, 2, 5, 3, 1, 6, 2],
        "complained": [1, 1, 1, 0, 0, 0, 0, 0],
        "left": ["yes", "yes", "yes", "yes", "no", "no", "no", "no"],
    }
)
X, y = customers[["years", "complained"]], customers["left"] == "yes"
try:
    fit_logistic(X, y)
except ValueError as error:
    print(error, end="\n\n")
model = fit_logistic(X, y, prior_sd=2.5)
print(model.table.round(2))
