"""Is a new review more like the bad ones or the good ones?"""

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB

reviews = [
    "just plain boring",
    "entirely predictable and lacks energy",
    "no surprises and very few laughs",
    "very powerful",
    "the most fun film of the summer",
]
is_good = [0, 0, 0, 1, 1]

counter = CountVectorizer()  # a row for each review, a column for each word
model = MultinomialNB(alpha=1).fit(counter.fit_transform(reviews), is_good)
new = counter.transform(["predictable with no fun"])
bad, good = np.exp(model.predict_joint_log_proba(new)[0])
print(f"bad: {bad:.6f}\ngood: {good:.6f}")
