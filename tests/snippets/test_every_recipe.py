"""What holds for all recipes: they are safe to paste, and lose no meaning on the way in."""

import ast
import copy
import re

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy.stats import binom

from support import RECIPES, ROOT, SNIPPETS, python, snippet, source
from sweeps import CASES, sweep

pytestmark = pytest.mark.filterwarnings("error")

PAIRED = {  # functions whose first two arguments are columns that belong together
    "rate": ["estimate_rate"],
    "smoothing": ["smooth_rates"],
    "penalty": ["ridge_alpha", "weight_decay"],
}
REGRESSIONS = {
    "logistic": ["fit_logistic"],
    "strength": ["ridge_by_leave_one_out", "ridge_by_evidence", "logistic_by_cross_validation"],
}


def each(functions):
    found = [(recipe, name) for recipe, names in functions.items() for name in names]
    return pytest.mark.parametrize("function", found, indirect=True, ids=lambda pair: pair[1])


@pytest.fixture
def function(request):
    recipe, name = request.param
    return getattr(snippet(f"recipes/{recipe}"), name)


@pytest.fixture
def patients():
    rng = np.random.default_rng(0)
    X = pd.DataFrame(rng.normal([50, 200], [10, 30], (60, 2)), columns=["age", "dose"])
    X.index += 100
    return X, X.age + rng.normal(0, 10, 60) > 50


@pytest.mark.parametrize("name", RECIPES)
def test_a_quick_sweep_finds_nothing_wrong(name):
    assert set(CASES) == {recipe.split("/")[1] for recipe in RECIPES}
    outcomes = sweep(name.split("/")[1], range(40))
    assert (len(outcomes["right"]), outcomes["refused"], outcomes["wrong"]) == (40, {}, {})


@pytest.mark.parametrize("name", RECIPES)
def test_pasting_leaves_the_readers_variables_alone(name):
    theirs = "X y x n k a b p w df data clicks views successes trials log_likelihood result model"
    theirs += " rate beta gamma norm logit stats counts cost positive checked inverse labels"
    before = {variable: object() for variable in theirs.split()}
    notebook = before | {"__name__": "__main__"}
    exec(source(name), notebook)
    assert {variable: notebook[variable] for variable in before} == before
    _, *statements = ast.parse(source(name)).body
    for node in statements:
        is_private = isinstance(node, ast.Assign) and node.targets[0].id.startswith("_")
        definitions = ast.Import | ast.ImportFrom | ast.FunctionDef | ast.ClassDef
        assert is_private or isinstance(node, definitions), ast.unparse(node)


def test_recipes_can_share_a_notebook():
    """Each file stands alone, so a helper recurs; its copies must be the same."""
    definitions = {}
    for name in RECIPES:
        for node in ast.parse(source(name)).body:
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                definitions.setdefault(node.name, set()).add(ast.unparse(node))
    assert [name for name, versions in definitions.items() if len(versions) > 1] == []


SPOILED = {
    "masked": lambda x: np.ma.array(x, mask=np.arange(len(x)) == 1),
    "NaT": lambda x: pd.to_timedelta(pd.Series([None, *x[1:]]), unit="D"),
    "durations": lambda x: pd.to_timedelta(pd.Series(x), unit="D"),
    "dates": lambda x: pd.to_datetime(pd.Series(x), unit="D", utc=True),
    "NA": lambda x: pd.Series([None, *x[1:]], dtype="Float64"),
    "NA in a list": lambda x: [pd.NA, *x[1:]],
    "text": lambda x: ["many", *x[1:]],
}


@each(PAIRED)
@pytest.mark.parametrize("spoil", SPOILED.values(), ids=SPOILED)
def test_a_spoiled_column_is_refused_by_name(function, spoil):
    first, second = function.__code__.co_varnames[:2]
    with pytest.raises(ValueError, match=f"^{first} "):
        function(spoil([1, 5, 9]), [10, 60, 100])
    with pytest.raises(ValueError, match=f"^{second} "):
        function([1, 5, 9], spoil([10, 60, 100]))


@pytest.mark.parametrize("spoil", SPOILED.values(), ids=SPOILED)
def test_a_spoiled_arm_is_refused_by_name(spoil):
    with pytest.raises(ValueError, match="^variant "):
        snippet("recipes/compare").compare_rates((1, 2), spoil([3, 10]))


@pytest.mark.parametrize("value", [np.ma.masked, pd.NA, pd.NaT, "5%", None, [0.1, 0.2]])
def test_a_spoiled_number_is_refused_by_name(value):
    with pytest.raises(ValueError, match="^high "):
        snippet("recipes/belief").beta_from_belief(0.01, value)


@pytest.mark.parametrize("spoil", SPOILED.values(), ids=SPOILED)
def test_a_spoiled_start_is_refused_by_name(spoil):
    with pytest.raises(ValueError, match="^start "):
        snippet("recipes/custom").fit(lambda p: -(p**2), spoil([1, 2]))


@each(REGRESSIONS)
@pytest.mark.parametrize("spoil", SPOILED.values(), ids=SPOILED)
def test_a_spoiled_feature_is_refused_by_name(function, spoil, patients):
    X, y = (part.reset_index(drop=True) for part in patients)
    with pytest.raises(ValueError, match="^X column 'dose' "):
        function(X.assign(dose=spoil(X.dose.tolist())), y)
    with pytest.raises(ValueError, match="^X column 0 "):
        function(spoil(X.dose.tolist()), y)
    with pytest.raises(ValueError, match="^y "):
        function(X, spoil((1.0 * y).tolist()))


@each(REGRESSIONS)
def test_masks_and_categories_in_a_table_are_refused(function, patients):
    X, y = patients
    with pytest.raises(ValueError, match="^X column 1 has missing"):
        function(np.ma.masked_greater(X.to_numpy(), 240), y)
    with pytest.raises(ValueError, match="^X column 'ward' holds categories"):
        function(X.assign(ward=pd.Categorical(np.arange(60) % 3)), y)


@each(PAIRED)
def test_columns_are_never_paired_wrongly(function):
    k, n = pd.Series({"a": 1, "b": 50, "c": 9}), pd.Series({"c": 100, "b": 60, "a": 1000})
    with pytest.raises(ValueError, match=r"differ in their index.*\.reindex\("):
        function(k, n)
    with pytest.raises(ValueError, match="shape|same length"):
        function(k.to_frame(), n.loc[k.index])
    expected = np.hstack(function([1, 50, 9], [1000, 60, 100]))
    assert np.hstack(function(k, n.loc[k.index])) == approx(expected)
    assert np.hstack(function(["１", "50", " 9"], (1000, 60, 100))) == approx(expected)


@each(REGRESSIONS)
def test_rows_are_never_paired_wrongly(function, patients):
    X, y = patients
    shuffled = X.sample(frac=1, random_state=0)
    with pytest.raises(ValueError, match=r"^X and y differ in their index"):
        function(shuffled, y)
    expected = function(X, y).table.to_numpy()
    assert function(shuffled, y.loc[shuffled.index]).table.to_numpy() == approx(expected)


@each(REGRESSIONS)
def test_predictions_match_columns_by_name(function, patients):
    def predictor(X):
        result = function(X, y)
        model = getattr(result, "model", result)
        predict = getattr(model, "predict_proba", model.predict)
        return lambda rows: np.asarray(predict(rows))

    X, y = patients
    for table in (X, X.set_axis([1, 0], axis=1)):
        predict = predictor(table)
        for rows in (table.iloc[:, ::-1], table.assign(extra="text"), table.to_numpy()):
            assert predict(rows) == approx(predict(table))
    predict = predictor(X)
    backwards = X.iloc[:, ::-1]
    assert predict(backwards.to_dict("records")) == approx(predict(X))
    assert predict(backwards.iloc[3]) == approx(predict(X.iloc[[3]]))
    with pytest.raises(ValueError, match="^X lacks"):
        predict([{"age": 50, "mg": 200}])
    with pytest.raises(ValueError, match="^X lacks"):
        predictor(X.age)(X.dose)
    for rows in (X[["age"]], X.rename(columns={"dose": "mg"}), X.age, X.assign(dose=pd.NA)):
        with pytest.raises(ValueError, match="^X "):
            predict(rows)
    one_column = predictor(X.age)
    for rows in (X.age, X.age.tolist(), X[["age"]], X.age.to_numpy()[:, None]):
        assert one_column(rows) == approx(predictor(X[["age"]])(X))


def test_results_keep_their_labels_and_their_fields(patients):
    k, n = pd.Series({"ads": 1, "email": 5}), [10, 20]
    results = [
        (snippet("recipes/rate").estimate_rate(k, n), "mle map mean low high", "email"),
        (snippet("recipes/smoothing").smooth_rates(k, n), "rates a b", "email"),
        (
            snippet("recipes/compare").compare_rates(k, n),
            "p_better difference low high loss",
            "loss",
        ),
        (
            snippet("recipes/strength").ridge_by_evidence(*patients),
            "setting prior_sd model",
            "dose",
        ),
        (snippet("recipes/custom").fit(lambda p: -(p**2), k), "estimate se", "email"),
    ]
    model = snippet("recipes/logistic").fit_logistic(*patients)
    assert model.coef[0] == model.table.coef["age"]
    results.append((model, "intercept coef intercept_se coef_se", "dose"))
    for result, fields, label in results:
        assert result._fields == tuple(fields.split())
        assert copy.copy(result).table.index[-1] == label
        assert re.search(f"^{label} +-?\\d", str(result), re.MULTILINE)


def test_no_snippet_trusts_the_beta_quantile():
    """SciPy 1.17 and 1.18 get it wrong at a shape of 1000, and readers change the counts."""
    quantile = r"(beta|posterior)\S*\.(ppf|isf|interval|median)\(|betainc+inv\("
    assert [name for name in SNIPPETS if re.search(quantile, source(name))] == ["recipes/rate"]


def test_a_chapters_interval_holds_at_that_shape(tmp_path):
    edited = source("beyond-the-mode/placenta").replace("= 437, 980", "= 999, 10090")
    (tmp_path / "edited.py").write_text(edited + "print(inside[0], inside[-1])", "utf-8")
    ends = np.array(python(tmp_path / "edited.py", cwd=ROOT).stdout.split()[-2:], float)
    assert binom.sf(999, 10091, ends) == approx([0.025, 0.975], abs=3e-4)  # its grid's step
