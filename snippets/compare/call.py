"""Does page B get more sign-ups than page A?"""

import pandas as pd

test = pd.DataFrame({"signups": [140, 21], "visitors": [510, 48]}, index=["A", "B"])
result = compare_rates(control=test.loc["A"], variant=test.loc["B"])
print(result.table.round(4).to_string())
