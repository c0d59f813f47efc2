"""Score each class by counting, and apply Bayes' rule."""

# Sunny, Overcast or Rainy; Hot, Mild or Cool; Humid or Normal; Strong or Weak wind.
played = ["OHHW", "RMHW", "RCNW", "OCNS", "SCNW", "RMNW", "SMNS", "OMHS", "OHNW"]
stayed_in = ["SHHW", "SHHS", "RCNS", "SMHW", "RMHS"]
today = "SCHS"

scores = []
for days in (played, stayed_in):
    score = len(days) / (len(played) + len(stayed_in))
    for feature in range(4):
        matches = sum(day[feature] == today[feature] for day in days)
        score *= matches / len(days)
    scores.append(score)
stays_in = scores[1] / sum(scores)
print(f"scores: {scores[0]:.4f} and {scores[1]:.4f}")
print(f"chance that she stays in: {stays_in:.3f}")
