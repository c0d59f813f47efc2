"""An overcast day, with three strengths of prior."""

from sklearn.naive_bayes import CategoricalNB
from sklearn.preprocessing import OrdinalEncoder

played = ["OHHW", "RMHW", "RCNW", "OCNS", "SCNW", "RMNW", "SMNS", "OMHS", "OHNW"]
stayed_in = ["SHHW", "SHHS", "RCNS", "SMHW", "RMHS"]
y = [0] * len(played) + [1] * len(stayed_in)

encoder = OrdinalEncoder()  # turns letters into the numbers 0, 1, 2
X = encoder.fit_transform([list(day) for day in played + stayed_in])
today = encoder.transform([list("OCHS")])

stays_in = []
for alpha in (0.001, 1, 2):
    model = CategoricalNB(alpha=alpha).fit(X, y)
    stays_in.append(model.predict_proba(today)[0, 1])
    print(f"alpha = {alpha:<5}  stays in: {stays_in[-1]:.3f}")
