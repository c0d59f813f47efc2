"""The exercises' answers, each followed by the slips that get a reply."""

from sklearn.linear_model import Lasso, Ridge

ridge = Ridge(1, fit_intercept=False).fit([[1], [2], [3]], [2, 4, 6]).coef_[0]
least_squares = 2

feed = [[x] for x in (-2, -2, -1, -1, 0, 0, 1, 1, 2, 2)]
growth = [-5, -3, -3, -1, -1, 1, 1, 3, 3, 5]
lasso = Lasso(1 / (10 * 0.05)).fit(feed, growth).coef_[0]
