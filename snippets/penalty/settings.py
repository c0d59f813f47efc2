"""Three more settings, each from a prior."""

from sklearn.linear_model import Lasso, LogisticRegression

lasso = Lasso(lasso_alpha(noise_sd=2, prior_scale=0.5, n=1000))
decay = weight_decay(prior_sd=0.5, n=1000)
C = logistic_c(prior_sd=0.5)
logistic = LogisticRegression(alpha=1 / C)
print(f"Lasso: alpha = {lasso.alpha:g}")
print(f"SGD or Adam: weight_decay = {decay:g}")
print(f"LogisticRegression: C = {C:g}, alpha = {logistic.alpha:g}")
