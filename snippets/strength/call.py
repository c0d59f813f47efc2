"""How strong a ridge penalty do 60 patients call for?"""

from sklearn.datasets import load_diabetes

patients = load_diabetes(as_frame=True, scaled=False).frame
X, y = patients[["age", "bmi", "bp", "s5"]], patients["target"]

left_out = ridge_by_leave_one_out(X.head(60), y.head(60))
evidence = ridge_by_evidence(X.head(60), y.head(60))
print(f"leave-one-out: alpha {left_out.setting:.1f}, tau {left_out.prior_sd:.0f}")
print(f"evidence:      alpha {evidence.setting:.1f}, tau {evidence.prior_sd:.0f}")
print(evidence.table.round(1))
print("new patients:", evidence.model.predict(X.tail(3)).round())
